import { defineMessages } from '@deckwright/deck';

export const { say, catalogue } = defineMessages('jigsaw', {
  name: 'jigsaw',
  pairCount: 'The number of pairs must be a whole number, from {least, number} to {most, number}.',
  sameEdges: 'Rows {rows} have a side in common, so a jigsaw would fit together in two ways.',
  makes:
    '{pairs, plural, one {# pair} other {# pairs}} on {pieces, plural, one {# piece} other {# pieces}}',
  needsPairs: '{more, plural, one {# more pair gives} other {# more pairs give}} a first jigsaw',
  leftOutNoRoom:
    '{count, plural, one {# card is} other {# cards are}} left out because a jigsaw holds at most {most, number} pairs: {rows}.',
  leftOutTwoWays:
    '{count, plural, one {# card is} other {# cards are}} left out because the deck has a second right answer for an edge: {rows}.',
  noDecoys:
    'The outer edges are blank, because no card is left to make false edges. Use fewer pairs, or more cards.',
  usePairs: 'Use {count, number} pairs',
  checkedPairs:
    'All {pieces, number} pieces fit together, and each of the {pairs, number} joins is a pair.',
  checkedOneWay: 'No edge matches any but its partner, so the pieces fit in one way only.',
  checkedDecoys:
    '{count, plural, one {# false edge is} other {# false edges are}} on the outside, and none matches another edge.',
  checkedKey: 'The key shows the pieces as they fit.',
  keyHeading: 'Jigsaw: the answer',
  keyAdvice: 'The finished jigsaw. Pupils may have it turned another way up.',
  keyAdviceWithDecoys: 'The finished jigsaw. The outer edges match nothing.',
  keyAdviceWithNumbers: 'The finished jigsaw. Each number is a pair in the list that follows.',
  pairsHeading: 'Jigsaw: the pairs',
  pairsAdvice: 'Each line is two edges that touch.',
  rulesTitle: 'Jigsaw',
  players: 'For 1 to 3 players, working together',
  ruleLayOut: 'Spread out the pieces, face up.',
  ruleMatch: 'Find two edges that go together, and put them side by side.',
  ruleOutside:
    '{decoys, select, yes {Take care: some edges match nothing. They go on the outside.} other {Blank edges go on the outside.}}',
  ruleFinish: 'You have finished when all the pieces make one shape, and every join is a pair.',
});
