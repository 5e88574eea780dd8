import {
  asSeen,
  htmlOf,
  readableText,
  runsOf,
  wordsOf,
  type Message,
  type Words,
} from '@deckwright/deck';
import { check, filledFace, tracer } from '../dealing/check';
import type { FaceAt } from '../dealing/face-list';
import type { DealRequest } from '../dealing/request';
import { allDifferent, at, range } from '../lists';
import type { Content, Sentence } from './content';
import { say } from './messages';
import type { Options } from './options';

/** All that leaves ink: each letter with its marks, and each formula or reading as a whole. */
function inkOf(words: Words): string[] {
  return runsOf(words).flatMap((run) => {
    if (run.kind !== 'text') return htmlOf(wordsOf([run]));
    const marks = JSON.stringify(Object.entries(run.marks).sort());
    return [...run.text.replace(/[\s\u200B]/g, '')].map((letter) => letter + marks);
  });
}

/** Thai's repetition signs, and letters that leave no ink, are no words. */
const LETTER = '(?![ๆฯ\\p{Default_Ignorable_Code_Point}])\\p{L}\\p{M}*';
const TWO_WORDS = new RegExp(`${LETTER}\\s${LETTER}`, 'u');

const hasTwoWords = (tile: Words): boolean =>
  runsOf(tile).some((run) => run.kind === 'text' && !run.marks.shifts && TWO_WORDS.test(run.text));

function verifySentence({ words, shuffled }: Sentence, whole: Words): void {
  check(
    words.every((tile) => inkOf(tile).length > 0),
    'no tile is blank',
  );
  check(words.flatMap(inkOf).join() === inkOf(whole).join(), 'the tiles make the sentence');
  check(!words.some(hasTwoWords), 'each word has its own tile');
  check(
    shuffled.toSorted((a, b) => a - b).join() === range(words.length).join(),
    'every tile prints once',
  );
  const read = (tiles: Words[]): string =>
    tiles.map((tile) => asSeen(readableText(tile)).toLowerCase()).join(' ');
  check(
    read(shuffled.map((place) => at(words, place))) !== read(words),
    'no sentence starts solved',
  );
}

/** Lays each sentence's tiles in the order of the key, and compares them with the deck. */
export function verify(
  { sentences }: Content,
  faceAt: FaceAt,
  { rows, options }: DealRequest<Options>,
): Message[] {
  const trace = tracer(rows);
  const count = sentences.length;
  check(
    count > 0 && count === (options.sentenceCount ?? count),
    'the sentences are as many as asked',
  );
  check(allDifferent(sentences.map(({ face }) => face)), 'no sentence prints twice');
  for (const sentence of sentences) {
    const face = filledFace(faceAt, sentence.face);
    const { row, side } = trace(face);
    check(
      ['MIXED', side.toUpperCase()].includes(options.side ?? 'MIXED'),
      'the chosen side is cut',
    );
    check(sentence.picture?.id === face.picture?.id, 'a sentence has its own picture');
    check(
      sentence.meaning === null || trace(faceAt(sentence.meaning)).row === row,
      'the key gives each sentence its own meaning',
    );
    verifySentence(sentence, face);
  }
  const tiles = sentences.reduce((sum, { words }) => sum + words.length, 0);
  return [say.checkedTiles({ tiles, sentences: count }), say.checkedShuffled()];
}
