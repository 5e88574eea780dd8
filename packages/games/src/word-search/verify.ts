import { toSearchText, type Message } from '@deckwright/deck';
import { check, tracer } from '../dealing/check';
import type { FaceAt } from '../dealing/face-list';
import type { DealRequest } from '../dealing/request';
import { at, grouped } from '../lists';
import { checkWords } from '../puzzle/check-words';
import type { Grid, PlacedWord } from '../puzzle/content';
import { nameOf, squaresAlong } from '../puzzle/squares';
import { runsLeftwards } from '../worksheet/direction';
import type { Content } from './content';
import { say } from './messages';
import type { Difficulty, Options } from './options';
import { rudeWords } from './rude-words';

/** Reads the grid in all eight directions. Gives the squares of every place where a text lies. */
function finder(grid: Grid, read: (cell: string) => string): (text: string) => string[][] {
  const cells = grid.flatMap((line, row) =>
    line.map((cell, column) => ({ row, column, text: cell === null ? '\n' : read(cell) })),
  );
  const lines = grouped(cells, ({ row, column }) => [
    `—${row}`,
    `|${column}`,
    `\\${row - column}`,
    `/${row + column}`,
  ]);
  let all = '';
  const squareFrom = new Map<number, string>();
  for (const line of [...lines.values()].flatMap((line) => [line, line.toReversed()])) {
    for (const cell of line) {
      squareFrom.set(all.length, nameOf(cell));
      all += cell.text;
    }
    all += '\n';
  }
  return (text) => {
    const places: string[][] = [];
    for (let start = all.indexOf(text); start >= 0; start = all.indexOf(text, start + 1)) {
      if (!squareFrom.has(start)) continue;
      places.push(text.split('').flatMap((_, offset) => squareFrom.get(start + offset) ?? []));
    }
    return places;
  };
}

function runsAsAllowed({ from, to, text }: PlacedWord, difficulty: Difficulty): boolean {
  const down = to.row - from.row;
  const forwards = (to.column - from.column) * (runsLeftwards(text) ? -1 : 1);
  if (difficulty === 'HARD') return true;
  if (forwards === 0) return down > 0;
  return forwards > 0 && (down === 0 || difficulty === 'MEDIUM');
}

export function verify(content: Content, faceAt: FaceAt, request: DealRequest<Options>): Message[] {
  const { grid, words } = content;
  const { wordCount, difficulty, clues } = request.options;
  checkWords(content, faceAt, request);
  check(words.length === (wordCount ?? words.length), 'the words are as many as asked');

  const trace = tracer(request.rows);
  const homes = words.map((word) => new Set(squaresAlong(word).map(nameOf)));
  const liesIn = (squares: string[], home: Set<string>): boolean =>
    squares.every((square) => home.has(square));
  const isInAWord = (squares: string[]): boolean => homes.some((home) => liesIn(squares, home));
  const find = finder(grid, (cell) => `${cell} `);
  for (const [index, word] of words.entries()) {
    const own = at(homes, index);
    check(runsAsAllowed(word, difficulty), 'words run only as the difficulty allows');
    check((word.clue !== null) === clues, 'there are clues exactly when asked');
    check(
      word.illustration === null ||
        trace(faceAt(word.illustration)).row === trace(faceAt(word.face)).row,
      'every picture is that of its word',
    );
    check(
      homes.every((home) => home === own || !liesIn([...own], home)),
      'every word has a place of its own',
    );
    check(find(`${word.cells.join(' ')} `).every(isInAWord), 'no word is hidden twice');
  }

  const alphabet = new Set(words.flatMap(({ cells }) => cells));
  check(
    grid.flat().every((cell) => cell === null || alphabet.has(cell)),
    'the filler is from the list’s own letters',
  );
  const findPlain = finder(grid, (cell) => toSearchText(cell));
  check(
    rudeWords().every((word) => findPlain(word).every(isInAWord)),
    'the filler spells nothing rude',
  );
  return [say.checkedWords({ count: words.length }), say.checkedFiller()];
}
