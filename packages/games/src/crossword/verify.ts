import type { Message } from '@deckwright/deck';
import { check } from '../dealing/check';
import type { FaceAt } from '../dealing/face-list';
import type { DealRequest } from '../dealing/request';
import { at, range } from '../lists';
import { checkWords } from '../puzzle/check-words';
import type { Grid } from '../puzzle/content';
import { nameOf, neighboursOf, type Square } from '../puzzle/squares';
import { runsLeftwards } from '../worksheet/direction';
import type { Content } from './content';
import { say } from './messages';
import type { Options } from './options';

/** Every run of two letters or more, as a solver would number it. */
function runsIn(grid: Grid, forwards: number): string[] {
  const columns = range(at(grid, 0).length);
  const runs: string[] = [];
  let number = 0;
  for (const row of range(grid.length)) {
    for (const column of forwards > 0 ? columns : columns.toReversed()) {
      const ends = [
        { down: 0, across: forwards },
        { down: 1, across: 0 },
      ].flatMap(({ down, across }) => {
        const has = (step: number): boolean => !!grid[row + step * down]?.[column + step * across];
        if (has(-1) || !has(0) || !has(1)) return [];
        let last = 1;
        while (has(last + 1)) last++;
        return { row: row + last * down, column: column + last * across };
      });
      if (ends.length > 0) number++;
      runs.push(...ends.map((end) => `${nameOf({ row, column })} ${nameOf(end)} #${number}`));
    }
  }
  return runs;
}

function isConnected(grid: Grid, first: Square): boolean {
  const reached = new Map([[nameOf(first), first]]);
  for (const square of reached.values()) {
    for (const next of neighboursOf(square))
      if (grid[next.row]?.[next.column]) reached.set(nameOf(next), next);
  }
  return reached.size === grid.flat().filter(Boolean).length;
}

export function verify(content: Content, faceAt: FaceAt, request: DealRequest<Options>): Message[] {
  const { grid, words } = content;
  checkWords(content, faceAt, request);
  check(words.length <= (request.options.wordCount ?? Infinity), 'no more words than asked');
  check(
    words.every(({ clue }) => clue !== null),
    'every word has a clue',
  );
  check(isConnected(grid, at(words, 0).from), 'the grid is in one piece');

  const runs = runsIn(grid, words.some(({ text }) => runsLeftwards(text)) ? -1 : 1).sort();
  const listed = words.map(({ from, to, number }) => `${nameOf(from)} ${nameOf(to)} #${number}`);
  const [found, claimed] = [runs.join(';'), listed.sort().join(';')];
  const unnumbered = (text: string): string => text.replace(/#\d+/g, '');
  check(unnumbered(found) === unnumbered(claimed), 'every run of letters is one of the words');
  check(found === claimed, 'the numbers are in reading order');
  return [say.checkedGrid({ count: words.length }), say.checkedClues()];
}
