import { graphql, type ResultOf } from '@/api/graphql';

export const PrintFields = graphql(`
  fragment PrintFields on GenerationJob {
    id
    title
    game
    eachDeck
    seed
    format
    status
    progress
    error
    cardCount
    sheetCount
    checks
    downloadUrl
    keyUrl
  }
`);

export type Print = ResultOf<typeof PrintFields>;

export const RepeatMutation = graphql(`
  mutation PrintRepeat($id: ID!, $print: PrintInput) {
    generationJobRepeat(id: $id, print: $print) {
      id
    }
  }
`);

export const CancelMutation = graphql(`
  mutation PrintCancel($id: ID!) {
    generationJobCancel(id: $id) {
      id
    }
  }
`);

export function isUnderWay({ status }: Pick<Print, 'status'>): boolean {
  return status === 'QUEUED' || status === 'RUNNING';
}
