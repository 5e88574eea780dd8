import { drawingsIn, hasDrawingNames, type NamedDrawing } from './drawing-names';
import { type Saying, type Term, termOf } from './terms';

/** How well a term fits a drawing. One name outweighs keywords on both sides of a card. */
const FIT = {
  none: 0,
  begun: 1,
  keyword: 2,
  partOfName: 3,
  plainName: 7,
  singular: 8,
  name: 9,
  everydayName: 10,
};

const PLURAL_IN_S = ['en', 'es', 'fr', 'pt'];
/** Shorter words in -s are too often no plurals: fils, news, tres. */
const PLURAL = /^.{4,}s$/;

function fitOf({ exact, words }: Term, language: string, drawing: NamedDrawing): number {
  const { everydayNames, names, plainNames, wordsOfNames, keywords } = drawing;
  if (words.length === 0) return FIT.none;
  if (everydayNames.includes(exact)) return FIT.everydayName;
  if (names.includes(exact)) return FIT.name;
  if (PLURAL_IN_S.includes(language) && PLURAL.test(exact)) {
    const singulars = [exact.slice(0, -1), exact.replace(/ies$/, 'y'), exact.replace(/oes$/, 'o')];
    if (singulars.some((one) => everydayNames.includes(one) || names.includes(one)))
      return FIT.singular;
  }
  if (!words.every((word) => keywords.some((keyword) => keyword.startsWith(word)))) return FIT.none;
  if (plainNames.includes(words.join(' '))) return FIT.plainName;
  if (words.every((word) => wordsOfNames.includes(word))) return FIT.partOfName;
  return words.every((word) => keywords.includes(word)) ? FIT.keyword : FIT.begun;
}

interface Match {
  emoji: string;
  /** For each saying. */
  fits: number[];
}

type Known = Saying & { language: string };

function inKnownLanguages(sayings: Saying[]): Known[] {
  return sayings.filter((saying): saying is Known => hasDrawingNames(saying.language));
}

/** The drawings that fit any saying, best first. */
function rank(sayings: Known[], score: (fits: number[]) => number): Match[] {
  const matches = new Map<string, Match>();
  for (const [index, { terms, language }] of sayings.entries()) {
    for (const [emoji, drawing] of drawingsIn(language)) {
      const fit = Math.max(FIT.none, ...terms.map((term) => fitOf(term, language, drawing)));
      if (fit === FIT.none) continue;
      const match = matches.get(emoji) ?? { emoji, fits: sayings.map(() => FIT.none) };
      match.fits[index] = fit;
      matches.set(emoji, match);
    }
  }
  return [...matches.values()].sort((a, b) => score(b.fits) - score(a.fits));
}

const sum = (fits: number[]): number => fits.reduce((total, fit) => total + fit, 0);

/** What a person might choose from, for a card. */
export function drawingsLike(subject: Saying[]): string[] {
  return rank(inKnownLanguages(subject), sum)
    .filter(({ fits }) => Math.max(...fits) >= FIT.keyword)
    .map(({ emoji }) => emoji);
}

/** For typed words, finished or not. Of equal fits, that in the earlier language comes first. */
export function searchDrawings(search: string, languages: (string | null)[]): string[] {
  const sayings = [...new Set(languages)].map((language) => ({
    language,
    terms: [termOf(search, language)],
    clues: [],
  }));
  const best = (fits: number[]): number =>
    Math.max(...fits.map((fit, index) => fit - index / fits.length));
  return rank(inKnownLanguages(sayings), best).map(({ emoji }) => emoji);
}

/** They share their names with a lion, a bull and a pair of scales. */
const ZODIAC = /[\u2648-\u2653]/;

function agreesWithClues({ clues, language }: Known, emoji: string): boolean {
  const keywords = drawingsIn(language).get(emoji)?.keywords ?? [];
  return clues.length === 0 || clues.some((clue) => keywords.includes(clue));
}

/**
 * The drawing to propose: one side names it, and the other has it at least as a keyword. A keyword
 * alone is never enough, since `water` is a keyword of water polo.
 */
export function drawingFor(subject: Saying[]): string | undefined {
  const sayings = inKnownLanguages(subject);
  return rank(sayings, sum).find(
    ({ emoji, fits }) =>
      !ZODIAC.test(emoji) &&
      Math.max(...fits) >= FIT.singular &&
      Math.min(...fits) >= FIT.keyword &&
      (sayings.length > 1 || sayings.every((saying) => agreesWithClues(saying, emoji))),
  )?.emoji;
}

export function namesADrawing({ terms }: Saying, language: string): boolean {
  return [...drawingsIn(language).values()].some(({ everydayNames, names }) =>
    terms.some(({ exact }) => everydayNames.includes(exact) || names.includes(exact)),
  );
}
