import {
  faceKey,
  isEmptyFace,
  otherSide,
  readableText,
  runsOf,
  withoutRuby,
} from '@deckwright/deck';
import { check, tracer } from '../dealing/check';
import type { FaceAt } from '../dealing/face-list';
import { SIDES_CHOSEN } from '../dealing/option-types';
import type { DealRequest } from '../dealing/request';
import type { DealtFace } from '../deck/deck';
import { allDifferent, at } from '../lists';
import { isBlanked, rowFinder, spellsOut } from '../worksheet/check-shown';
import type { Grid, PlacedWord } from './content';
import type { PuzzleOptions } from './options';
import { nameOf, squaresAlong } from './squares';

/** Each letter with its marks, whatever its case and form, between spaces. */
function lettersIn(text: string, { vowelMarks }: PuzzleOptions): string {
  const plain = text
    .replace(/[\p{Default_Ignorable_Code_Point}\u0640ʼ´]/gu, '')
    .normalize('NFKD')
    .toLowerCase()
    .toUpperCase()
    .replace(/(?<=I\p{M}*)\u0307/gu, '')
    .replace(/(?=\p{M})[\u0591-\u05c7\u064b-\u0652\u0670]/gu, vowelMarks ? '$&' : '');
  return ` ${(plain.match(/[\p{L}\p{N}]\p{M}*/gu) ?? []).join(' ')} `;
}

/** A face as it is written, and as it is read where its readings are in kana. */
function formsOf(face: DealtFace): string[] {
  const read = runsOf(face).flatMap((run) =>
    run.kind === 'ruby' && /\p{scx=Hira}|\p{scx=Kana}/u.test(run.reading)
      ? run.reading
      : withoutRuby([run]).map((part) => (part.kind === 'text' ? part.text : part.tex)),
  );
  return [face.text, read.join('')].map((form) =>
    form.replace(/[([（［【][^)\]）］】]*[)\]）］】]/g, ''),
  );
}

/** What both puzzles promise: the grid has the deck's words, and their clues are fair. */
export function checkWords(
  { grid, words }: { grid: Grid; words: readonly PlacedWord[] },
  faceAt: FaceAt,
  { rows, options }: DealRequest<PuzzleOptions>,
): void {
  const [trace, rowOf] = [tracer(rows), rowFinder(rows)];
  check(new Set(grid.map((row) => row.length)).size === 1, 'the grid is a rectangle');
  check(words.length >= 2, 'there are two words or more');
  check(allDifferent(words.map(({ cells }) => cells.join(' '))), 'no word is listed twice');
  for (const word of words) {
    const face = faceAt(word.face);
    const { row, side } = trace(face);
    check(SIDES_CHOSEN[options.side ?? 'MIXED'].includes(side), 'the words are of the side asked');
    const letters = lettersIn(word.cells.join(''), options);
    check(
      lettersIn(word.text, options) === letters &&
        formsOf(face).some((form) => lettersIn(form, options).includes(letters)),
      'every word is spelt as on its card',
    );
    const counted = word.lengths.split(/\D+/).reduce((sum, length) => sum + Number(length), 0);
    check(counted === word.cells.length, 'every length is right');
    const squares = squaresAlong(word);
    const inGrid = squares.map((square) => grid[square.row]?.[square.column]);
    check(
      inGrid.join(' ') === word.cells.join(' ') &&
        nameOf(at(squares, squares.length - 1)) === nameOf(word.to),
      'every word is where the key says',
    );
    if (word.clue === null) continue;

    const clue = faceAt(word.clue);
    const source = row[otherSide(side)];

    check(
      rowOf(clue) === row &&
        !isEmptyFace(clue) &&
        clue.picture?.id === source.picture?.id &&
        isBlanked(clue.text, source.text) &&
        isBlanked(clue.hint, source.hint),
      'every clue is the other side of its word',
    );
    check(
      ![readableText(clue), clue.hint].some((text) => spellsOut(text, word.text)),
      'no clue has its answer in it',
    );
  }

  const questions = words.flatMap(({ clue, article, lengths }) =>
    clue === null ? [] : [faceKey(faceAt(clue)), article, lengths].join('\n'),
  );
  check(allDifferent(questions), 'no clue fits two words');
}
