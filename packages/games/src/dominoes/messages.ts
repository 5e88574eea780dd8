import { defineMessages } from '@deckwright/deck';

export const { say, catalogue } = defineMessages('dominoes', {
  name: 'dominoes',
  makes: 'A loop of {count, plural, one {# tile} other {# tiles}}',
  rulesTitle: 'Dominoes',
  players: 'For 2 to 4 players',
  ruleLoopStart: 'Put any tile in the middle, and share out the rest.',
  ruleLineStart: 'Put the start tile in the middle, and share out the rest.',
  ruleMatch: 'Take turns to add a tile. A framed end goes against the plain end that answers it.',
  rulePass: 'If no tile of yours fits, miss your turn. The first to use all their tiles wins.',
  ruleLoopEnd: 'Play on to check: if every match is right, the two ends meet in a ring.',
  ruleLineEnd: 'Play on to check: if every match is right, the finish tile comes last.',
  keyHeading: 'Dominoes: the order',
  keyAdvice:
    'Each framed end and the plain end that it meets. The last joins the first, in a ring.',
});
