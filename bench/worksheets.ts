/** Puzzles and tests: whether every word is placed, how full a crossword is, and how long they take. */
import type { Deck, GameInput } from '@deckwright/games';
import { renderPdf } from '@deckwright/render';
import { Chance } from '../packages/games/src/dealing/chance';
import { range } from '../packages/games/src/lists';
import { deal, textsOf } from '../packages/games/src/testing/deals';
import { deckOf } from '../packages/games/src/testing/decks';
import { noPictures } from '../packages/games/src/testing/pictures';
import { layOut } from '../packages/games/src/testing/printing';
import { ms, percentile, printTable, timed } from './figures';

const WORDS =
  `afternoon airport animal answer apple autumn baker balloon banana basket beach bedroom
  bicycle birthday blanket bottle bread breakfast bridge brother butter button camera candle carpet
  carrot castle chair cheese chicken chocolate church circle city classroom clock cloud coat coffee
  computer country cousin daughter desert dinner doctor dolphin door dragon dream egg elephant engine
  evening family farmer father feather finger fire flower football forest fork friend garden giraffe
  glass glove grape guitar hammer holiday honey horse hospital house island jacket juice jungle key
  kitchen kite ladder lamp lemon lesson letter library lion market milk mirror money monkey morning
  mother mountain museum music neighbour night number nurse ocean onion orange painter paper parrot
  pencil pepper piano picture pillow planet pocket potato queen question rabbit rain river road rocket
  salad sandwich school shadow sheep shirt shoulder sister snow soldier spider spoon spring station
  stone storm street sugar summer sun table teacher thunder ticket tiger tomato tooth towel train tree
  umbrella uncle valley village violin wall water weather wheel window winter yellow zebra`.split(
    /\s+/,
  );

function listOf(count: number, seed: string): Deck {
  const words = new Chance(seed, 'list').sample(WORDS, count);
  return deckOf(words.map((word, n) => [word, `what number ${n + 1} means`]));
}

const mean = (values: number[]): number => values.reduce((a, b) => a + b) / values.length;
const percent = (part: number): string => `${(100 * part).toFixed(1)}%`;

async function measure(name: string, game: GameInput, count: number, lists: number) {
  const runs = [];
  // The first list only warms up.
  for (const seed of range(lists + 1).map(String)) {
    const deck = listOf(count, seed);
    const start = performance.now();
    const dealt = deal(deck, game, { seed });
    const dealing = performance.now() - start;
    let pages = 0;
    const drawing = await timed(async () => {
      const { document, key } = await layOut(dealt);
      pages = document.pageCount;
      await renderPdf(document, noPictures);
      await renderPdf(key()!, noPictures);
    });
    const cells = textsOf(dealt).flat();
    const missing = dealt.warnings.flatMap(({ cardIds }) => cardIds).length;
    runs.push({
      dealing,
      drawing,
      pages,
      missing,
      fill: cells.filter(Boolean).length / cells.length,
    });
  }
  runs.shift();
  const missing = runs.reduce((sum, run) => sum + run.missing, 0);
  return [
    name,
    `${lists * count - missing} of ${lists * count}`,
    game.crossword ? percent(mean(runs.map((run) => run.fill))) : '',
    game.crossword ? percent(Math.min(...runs.map((run) => run.fill))) : '',
    ms(
      percentile(
        runs.map((run) => run.dealing),
        50,
      ),
    ),
    ms(
      percentile(
        runs.map((run) => run.dealing + run.drawing),
        50,
      ),
    ),
    String(Math.max(...runs.map((run) => run.pages))),
  ];
}

printTable(
  [
    'Worksheet',
    'Words used',
    'Mean fill',
    'Least fill',
    'Deal and check',
    'To PDF, with key',
    'Most pages',
  ],
  [
    await measure('Crossword, 20 words', { crossword: {} }, 20, 40),
    await measure('Crossword, 60 words', { crossword: {} }, 60, 5),
    await measure('Word search, 20 words', { wordSearch: { difficulty: 'HARD' } }, 20, 40),
    await measure('Word search, 60 words', { wordSearch: { difficulty: 'HARD' } }, 60, 5),
    await measure(
      'Test, 20 questions of four choices, 30 versions',
      { test: { kind: 'CHOOSE', versions: 30 } },
      20,
      5,
    ),
  ],
);
