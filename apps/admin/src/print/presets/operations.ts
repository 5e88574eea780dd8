import { graphql, type ResultOf } from '@/api/graphql';

export const PresetsQuery = graphql(`
  query PrintPresets {
    printPresets {
      id
      name
      schoolId
      input
    }
  }
`);

export type Preset = ResultOf<typeof PresetsQuery>['printPresets'][number];

export const CreateMutation = graphql(`
  mutation PrintPresetCreate($schoolId: ID, $name: String!, $input: PrintPresetInput!) {
    printPresetCreate(schoolId: $schoolId, name: $name, input: $input) {
      id
    }
  }
`);

export const ReplaceMutation = graphql(`
  mutation PrintPresetReplace($id: ID!, $input: PrintPresetInput!) {
    printPresetReplace(id: $id, input: $input) {
      id
    }
  }
`);

export const DeleteMutation = graphql(`
  mutation PrintPresetDelete($id: ID!) {
    printPresetDelete(id: $id)
  }
`);
