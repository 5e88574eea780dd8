import type { AnyForm, GameForm, KeyTexts } from '../choices/game-form';
import type { GameName } from '../choices/input';
import { bingo } from './bingo/form';
import { crossword } from './crossword/form';
import { dominoes } from './dominoes/form';
import { flashcards } from './flashcards/form';
import { jigsaw } from './jigsaw/form';
import { loop } from './loop/form';
import { memory } from './memory/form';
import { sentences } from './sentences/form';
import { sort } from './sort/form';
import { symbolMatch } from './symbol-match/form';
import { testPaper } from './test-paper/form';
import { texts } from './texts';
import { wordList } from './word-list/form';
import { wordSearch } from './word-search/form';

/** In the order of their tiles. A printable that the API has does not compile until it is here. */
const FORMS: { [Name in GameName]: GameForm<Name> } = {
  flashcards,
  memory,
  symbolMatch,
  bingo,
  loop,
  dominoes,
  jigsaw,
  sort,
  sentences,
  wordList,
  test: testPaper,
  wordSearch,
  crossword,
};

export function formNamed(name: string): AnyForm {
  return FORMS[name as GameName];
}

export function formsFor(hasDeck: boolean): [AnyForm, ...AnyForm[]] {
  return hasDeck ? (Object.values(FORMS) as [AnyForm, ...AnyForm[]]) : [bingo];
}

const ANSWER_KEY: KeyTexts = {
  name: texts.key,
  page: texts.keyPage,
  print: texts.printKey,
  download: texts.downloadKey,
  downloadAsPdf: texts.downloadKeyAsPdf,
};

export function keyTextsOf(name: string): KeyTexts {
  return formNamed(name).key ?? ANSWER_KEY;
}
