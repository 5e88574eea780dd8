import type { Suggestion } from '../dealing/request';
import type { Printable } from '../printable';
import { worksheetOf, type WorksheetParts } from '../worksheet/worksheet';
import type { Grid, PlacedWord } from './content';
import { catalogue } from './messages';
import type { PuzzleOptions } from './options';
import { suggestWordCount, type Demands } from './word-supply';

/** A worksheet with words in a grid, which starts with as many as make one good page. */
export function puzzleOf<
  Options extends PuzzleOptions,
  Content extends { grid: Grid; words: PlacedWord[] },
>(
  demands: Demands,
  own: Omit<WorksheetParts<Options, Content>, 'suggest' | 'entries'>,
): Printable<Options, Content> {
  return worksheetOf({
    ...own,
    catalogue: { ...catalogue, ...own.catalogue },
    suggest: (rows) => suggestWordCount(rows, demands) as Suggestion<Options>,
    entries: ({ grid, words }) => ({
      cards: grid,
      key: words.map(({ face, clue }) => [face, clue]),
    }),
  });
}
