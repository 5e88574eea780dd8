import { graphql, type ResultOf } from '@/api/graphql';

export const SourceQuery = graphql(`
  query DecksToPrint($deckIds: [ID!]!) {
    printSource(deckIds: $deckIds) {
      title
      version
      decks {
        id
        title
        cardCount
        frontLanguage
        backLanguage
        viewerCanEdit
      }
    }
  }
`);

export const GameFields = graphql(`
  fragment GameFields on GameDescription {
    game
    options
    group
    isCut
    hasBacks
    isShuffled
    mayKeepClashes
    heeds
    canFill
    takesLink
    hasRules
    sharesCuts
    questionSides
    sizes {
      size
      needs
    }
  }
`);

const RangeFields = graphql(`
  fragment RangeFields on Range {
    minValue: min
    maxValue: max
  }
`);

export const EquipmentQuery = graphql(
  `
    query PrintEquipment($games: [GameInput!]!) {
      printRules {
        defaults
        ranges {
          cardWidth {
            ...RangeFields
          }
          cardHeight {
            ...RangeFields
          }
          gutter {
            ...RangeFields
          }
          margin {
            ...RangeFields
          }
          bleed {
            ...RangeFields
          }
          backOffsetX {
            ...RangeFields
          }
          backOffsetY {
            ...RangeFields
          }
          fontSize {
            ...RangeFields
          }
        }
        limits {
          printedCards
          sets
          bingoCards
          seedLength
          phraseLength
          puzzleWords
          testQuestions
          testVersions
        }
        games(inputs: $games) {
          ...GameFields
        }
      }
      cardSizes {
        size
        width
        height
      }
      printers {
        id
        name
        schoolId
        backOffsetX
        backOffsetY
        duplex
      }
      schools {
        id
        name
        viewerRole
      }
    }
  `,
  [GameFields, RangeFields],
);

export type Source = ResultOf<typeof SourceQuery>['printSource'];
export type Equipment = ResultOf<typeof EquipmentQuery>;
export type GameDescription = ResultOf<typeof GameFields>;
export type Printer = Equipment['printers'][number];
