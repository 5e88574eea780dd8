import { graphql, type ResultOf, type VariablesOf } from '@/api/graphql';

const FaceParts = graphql(`
  fragment ImportFaceParts on ImportFace {
    text
    html
    hint
    hasPicture
    thumbnail
  }
`);

const CardParts = graphql(
  `
    fragment ImportCardParts on ImportCard {
      row
      isUnclear
      front {
        ...ImportFaceParts
      }
      back {
        ...ImportFaceParts
      }
      inDeck {
        front {
          ...ImportFaceParts
        }
        back {
          ...ImportFaceParts
        }
      }
    }
  `,
  [FaceParts],
);

export const PreviewImport = graphql(
  `
    query PreviewImport($input: DeckImportInput!, $first: Int!) {
      importPreview(input: $input) {
        kind
        encoding
        columnSeparator
        rowSeparator
        sheet
        sheets
        problem
        addedCount
        updatedCount
        repeatCount
        previewToken
        decks {
          title
          cardCount
          frontLanguage
          backLanguage
          proposedFrontLanguage
          proposedBackLanguage
          cards {
            ...ImportCardParts
          }
        }
        layout {
          hasHeader
          headerRow
          frontColumn
          backColumn
          frontHintColumn
          backHintColumn
          sectionColumn
          sideBySide
          sections
          rowCount
          columns {
            index
            name
          }
          rows {
            number
            cells {
              text
              html
              picture
            }
          }
        }
        added: cards(outcome: NEW, first: $first) {
          ...ImportCardParts
        }
        changed: cards(outcome: CHANGED, first: $first) {
          ...ImportCardParts
        }
        rival {
          description
          input
          keep
          cards {
            ...ImportCardParts
          }
        }
        warnings {
          code
          message
          fixes {
            label
            input
          }
        }
        skippedRows {
          firstRow
          lastRow
          reason
          text
        }
      }
    }
  `,
  [CardParts],
);

export const ImportDeck = graphql(`
  mutation ImportDeck($input: DeckImportInput!) {
    deckImport(input: $input) {
      addedCount
      updatedCount
      decks {
        id
      }
      warnings {
        code
        message
      }
    }
  }
`);

export const CreateEmptyDeck = graphql(`
  mutation CreateEmptyDeck($input: DeckCreateInput!) {
    deckCreate(input: $input) {
      id
    }
  }
`);

export const DeckToAddTo = graphql(`
  query DeckToAddTo($id: ID!) {
    deck(id: $id) {
      id
      title
      frontLanguage
      backLanguage
    }
  }
`);

export const CollectionToAddTo = graphql(`
  query CollectionToAddTo($id: ID!) {
    collection(id: $id) {
      id
      viewerCanManage
    }
  }
`);

export type ImportInput = VariablesOf<typeof ImportDeck>['input'];
export type Preview = ResultOf<typeof PreviewImport>['importPreview'];
export type Layout = NonNullable<Preview['layout']>;
export type PreviewedDeck = Preview['decks'][number];
export type PreviewedCard = ResultOf<typeof CardParts>;
export type DeckToFill = NonNullable<ResultOf<typeof DeckToAddTo>['deck']>;
export type Languages = Pick<ImportInput, 'frontLanguage' | 'backLanguage'>;

/** Where the teacher has overruled a guess. */
export type Choices = Pick<
  ImportInput,
  | 'hasHeader'
  | 'headerRow'
  | 'rowsTaken'
  | 'rowsLeftOut'
  | 'sectionColumn'
  | 'sideBySide'
  | 'deckEach'
  | 'convertTex'
  | 'frontColumn'
  | 'backColumn'
  | 'frontsOnly'
  | 'frontHintColumn'
  | 'backHintColumn'
  | 'columnSeparator'
  | 'rowSeparator'
  | 'encoding'
  | 'sheet'
>;
