import { defineMessages } from '@deckwright/deck';

export const { say, catalogue } = defineMessages('test', {
  name: 'test',
  questionCount:
    'The number of questions must be a whole number from {least, number} to {most, number}.',
  versionCount:
    'The number of versions must be a whole number from {least, number} to {most, number}.',
  makes: '{count, plural, one {# question} other {# questions}}',
  needsPairs: 'Needs cards with a front and a back',
  needsWords: 'Needs answers that can be written, or choose another kind',

  noPairs: 'A test needs cards with a front and a back.',
  nothingToWrite:
    'The answers are all pictures, so pupils cannot write them. Ask the other side, or let pupils choose.',
  tooFewChoices:
    'Each question needs three wrong choices, and these cards have too few different answers. Add cards, or let pupils write the answers.',
  nothingToMatch:
    'Matching needs two pairs or more with different answers. Add cards, or let pupils write the answers.',
  fewerThanAsked:
    'You asked for {asked, number} questions, but these cards give only {available, number}. Add more, or use fewer.',
  tooFewOrders:
    '{count, plural, one {One question has only one order} other {These # questions have only {orders, number} different orders}}. Use more questions, or fewer versions.',
  useAll: 'Use all {available, number}',
  useVersions: 'Use {count, plural, one {# version} other {# versions}}',
  askOtherSide: 'Ask the other side',
  letWrite: 'Let pupils write the answers',
  letChoose: 'Let pupils choose the answers',

  notWritten:
    '{count, plural, one {# card is} other {# cards are}} left out, because the answer is a picture and cannot be written: {rows}.',
  noWrongChoices:
    '{count, plural, one {# card is} other {# cards are}} left out, because the deck has too few answers that are surely wrong: {rows}.',
  noGroup:
    '{count, plural, one {# card is} other {# cards are}} left out, because there would be two right matches: {rows}.',
  noRoom:
    '{count, plural, one {# card is} other {# cards are}} left out, because one test holds {most, number} questions: {rows}.',

  checkedKey:
    '{count, plural, one {The question is} other {Each of the # questions is}} asked once, and the key has every right answer in the deck.',
  checkedOwnAnswers:
    'Each of the {count, number} questions is asked once, and the key has the answers on its cards.',
  checkedChoices: 'Only one choice for each question is right by the deck, and no choice repeats.',
  checkedVersions: 'The {count, number} versions have the same questions in different orders.',

  heading: 'Test',
  instruction:
    '{kind, select, WRITE {Write each answer on its line.} CHOOSE {Circle the letter of the right answer.} other {Draw a line from each number to the letter that goes with it.}}',
  /** Marks versions and choices, in this order. */
  alphabet: 'A B C D E F G H I J K L M N O P Q R S T U V W X Y Z',
  version: 'Version {letter}',
  /** The stop keeps it apart from a prompt that starts with a figure. */
  number: '{number, number}.',
  or: 'or',
});
