// Learns from a list's own cards what tells its fronts from its backs, in whatever languages.
import { ARTICLE, ENGLISH } from '../../guessing/columns';
import { scriptOf } from '../../languages/scripts';
import { countWords, mean } from '../../measures';

const LETTERS_READ = 40;
/** The triples of a line overlap, so each says less than a habit does. */
const WEIGHT_OF_A_TRIPLE = 0.3;
/** In standard errors. A smaller difference between the sides may be chance. */
const LEAST_DIFFERENCE = 3.5;
const MOST_ODDS = 4;

export interface Traits {
  habits: string[];
  triples: string[];
}

export function traitsOf(line: string): Traits {
  const letters = ` ${line.slice(0, LETTERS_READ).toLowerCase()} `;
  return {
    habits: [
      `in ${scriptOf(line)}`,
      `starts ${/^\p{Lu}/u.test(line) ? 'high' : /^\d/.test(line) ? 'with a figure' : 'low'}`,
      `ends ${/[?？؟.。:]$/.exec(line)?.[0] ?? 'open'}`,
      `length ${Math.round(Math.log2(countWords(line) + 1))}`,
      `English ${ENGLISH.test(letters.trim())}`,
      `article ${/^ (?:the|to|an?) /.test(letters) ? 'English' : ARTICLE.test(letters.split(/ |(?<=['’])/)[1] ?? '')}`,
      `accents ${/[^\P{sc=Latin}a-z]/iu.test(line)}`,
    ],
    triples: [...new Set(Array.from(letters.slice(2), (_, at) => letters.slice(at, at + 3)))],
  };
}

export type Card = [front: Traits, back: Traits];

export interface Learnt {
  /** Up to 1, the sides may differ by chance. */
  certainty: number;
  /** The log odds that a line is a front and no back. 0 for every line where that is not certain. */
  oddsOf(line: Traits): number;
}

export function learnSides(cards: Card[]): Learnt {
  const counts = new Map<string, [number, number]>();
  const sideOf = new Map<Traits, number>();
  for (const card of cards) {
    card.forEach((line, side) => {
      sideOf.set(line, side);
      for (const trait of [...line.habits, ...line.triples]) {
        const [fronts, backs] = counts.get(trait) ?? [0, 0];
        counts.set(trait, [fronts + 1 - side, backs + side]);
      }
    });
  }

  /** A line is judged by the others, or it would only confirm itself. */
  function leaning(line: Traits): number {
    const side = sideOf.get(line);
    const sum = (traits: string[]): number =>
      traits.reduce((total, trait) => {
        const [fronts, backs] = counts.get(trait) ?? [0, 0];
        return (
          total + Math.log((fronts + 1 - Number(side === 0)) / (backs + 1 - Number(side === 1)))
        );
      }, 0);
    return sum(line.habits) + WEIGHT_OF_A_TRIPLE * sum(line.triples);
  }

  const [fronts = [], backs = []] = [0, 1].map((side) =>
    cards.flatMap((card) => card.slice(side, side + 1).map(leaning)),
  );
  const [high, low] = [mean(fronts), mean(backs)];
  const squares = [
    ...fronts.map((one) => (one - high) ** 2),
    ...backs.map((one) => (one - low) ** 2),
  ];
  const variance = mean(squares) + 0.1;
  const certainty = ((high - low) * Math.sqrt(cards.length / 2 / variance)) / LEAST_DIFFERENCE;
  const trust = 1 - 1 / Math.max(certainty, 1) ** 2;
  const oddsOf = (line: Traits): number => {
    const odds = (trust * (leaning(line) - (high + low) / 2) * (high - low)) / variance;
    return Math.max(-MOST_ODDS, Math.min(MOST_ODDS, odds));
  };
  return { certainty, oddsOf };
}
