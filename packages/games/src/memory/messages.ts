import { defineMessages } from '@deckwright/deck';

export const { say, catalogue } = defineMessages('memory', {
  name: 'memory',
  pairCount: 'The number of pairs must be a whole number, {least, number} or more.',
  mixedTiles:
    'Rows {rows} have the same thing on a front and on a back, so memory would have two right answers.',
  makes:
    '{pairs, plural, one {# pair} other {# pairs}} on {tiles, plural, one {# tile} other {# tiles}}',
  needsPairs: '{more, plural, one {# more pair gives} other {# more pairs give}} a first game',
  checkedPairs:
    '{tiles, plural, one {# tile} other {# tiles}} make {pairs, plural, one {# pair} other {# pairs}}.',
  checkedOnlyPartners:
    '{tiles, plural, one {# tile} other {# tiles}} make {pairs, plural, one {# pair} other {# pairs}}, and no tile matches any but its partner.',
  checkedSets: 'Each of the {sets, number} sets holds whole pairs, and is a game by itself.',
  checkedKey: 'The key lists every pair once.',
  rulesTitle: 'Memory',
  players: 'For 2 to 4 players',
  ruleLayOut: 'Mix the tiles, and lay them face down in rows.',
  ruleTurn:
    '{backs, select, TWO_PATTERNS {Take turns. Turn over one tile of each pattern, for all to see.} other {Take turns. Turn over two tiles, for all to see.}}',
  rulePair: 'If they go together, keep them and play again. If not, turn them back.',
  ruleWin: 'When no tiles are left, the player with the most pairs wins.',
  keyHeading: 'Memory: the pairs',
  keyHeadingOfSet: 'Memory: the pairs of set {set, number}',
  keyAdvice: 'Each line is one pair.',
});
