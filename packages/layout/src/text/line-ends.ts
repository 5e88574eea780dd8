import type { Paragraph } from './measurer';

/** Ascending offsets at which a line may end. */
export type Ends = readonly number[];

const SHORT_BRACKETS = /[([（](?:[^()[\]（）]|\([^()]{1,12}\)){1,16}[)\]）]/;
const TIMES_A_POWER = /\d ?[×x·⋅*] ?10(?![\d.,]\d)/;
const THOUSANDS = /\d(?: \d{3})+(?!\d)/;
const MIXED_NUMBER = /\d (?:\d+[/⁄]\d|[¼-¾⅐-⅞])/;
const HELD_TOGETHER = new RegExp(
  [SHORT_BRACKETS, TIMES_A_POWER, THOUSANDS, MIXED_NUMBER]
    // Looking ahead finds those that overlap too.
    .map(({ source }) => `(?=(${source}))`)
    .join('|'),
  'g',
);

/** The articles, and the like, that lists of words put before their nouns and verbs. */
const ARTICLE =
  /^(?:an?|the|to|l[aeo]s?|une?|des|du|se|el|un[ao]s?|il|gli|i|[ao]s?|uma?|de[rmn]?|die|das|eine?|zu|het|een|en|ett?|att?|yr?|ο|η|το)$/i;

function withoutHeld({ text, wordEnds }: Paragraph): Ends {
  if (wordEnds.length === 1 || !/[([（\d]/.test(text)) return wordEnds;
  const held = Array.from(text.matchAll(HELD_TOGETHER), (match) => ({
    start: match.index,
    end: match.index + match.join('').length,
  }));
  const free = wordEnds.filter((at) => !held.some(({ start, end }) => at > start && at < end));
  return free.length === wordEnds.length ? wordEnds : free;
}

/**
 * Where a line may end, in ranks from the best places to the worst short of breaking a word. Each
 * rank includes those before it.
 */
export function rankedEnds(paragraph: Paragraph): Ends[] {
  const { wordEnds, formulaEnds } = paragraph;
  const best = withoutHeld(paragraph);
  const ranks = best === wordEnds ? [best] : [best, wordEnds];
  for (const more of formulaEnds ? [formulaEnds.relation, formulaEnds.operator] : []) {
    if (more.length > 0) ranks.push([...(ranks.at(-1) ?? []), ...more].sort((a, b) => a - b));
  }
  return ranks;
}

export function isArticle(word: string): boolean {
  return ARTICLE.test(word);
}
