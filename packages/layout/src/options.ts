import { asIssue, type Message } from '@deckwright/deck';
import { z } from 'zod';
import type { Mm, Size } from './lengths';
import { say } from './messages';

export const PAPERS = {
  A4: { width: 210, height: 297 },
  LETTER: { width: 215.9, height: 279.4 },
  A3: { width: 297, height: 420 },
} as const satisfies Record<string, Size>;

export const CARD_SIZES = {
  MINI: { width: 50, height: 50 },
  SMALL: { width: 60, height: 80 },
  STANDARD: { width: 70, height: 95 },
  LARGE: { width: 90, height: 120 },
  POKER: { width: 63.5, height: 88.9 },
  TAROT: { width: 70, height: 120 },
  INDEX: { width: 76.2, height: 127 },
  SQUARE_S: { width: 60, height: 60 },
  SQUARE_M: { width: 80, height: 80 },
  SQUARE_L: { width: 100, height: 100 },
  HALF_A6: { width: 52.5, height: 74 },
  A7: { width: 74, height: 105 },
} as const satisfies Record<string, Size>;

/** Sizes that follow the paper: a sheet is shared among so many cards. */
export const PAGE_PARTS = {
  PAGE: { across: 1, down: 1 },
  HALF_PAGE: { across: 1, down: 2 },
  QUARTER_PAGE: { across: 2, down: 2 },
  EIGHTH_PAGE: { across: 2, down: 4 },
  WORD_STRIP: { across: 1, down: 5 },
} as const;

export const PACKINGS = ['GRID', 'DENSE'] as const;
export const DUPLEX_MODES = ['LONG_EDGE', 'SHORT_EDGE', 'MANUAL', 'FOLD'] as const;
export const TYPEFACES = ['SANS', 'SERIF', 'ANDIKA'] as const;
export const CARD_STYLES = ['PLAIN', 'BORDER', 'BAND', 'TINT'] as const;

export type Paper = keyof typeof PAPERS;
export type PagePart = keyof typeof PAGE_PARTS;
export type CardSize = keyof typeof CARD_SIZES | PagePart;
export type Packing = (typeof PACKINGS)[number];
export type Duplex = (typeof DUPLEX_MODES)[number];
export type Typeface = (typeof TYPEFACES)[number];
export type CardStyle = (typeof CARD_STYLES)[number];

export const SHORTEST_SIDE: Mm = 20;
export const MIN_FONT_SIZE = 8;
export const DEFAULT_FONT_SIZE = 32;

const MAX_FONT_SIZE = 200;

function oneOf<const Name extends string>(
  names: readonly Name[],
  refusal: (values: { names: string }) => Message,
) {
  return z.enum(names, asIssue(refusal({ names: names.join(', ') })));
}

function millimetres(
  min: number,
  max: number,
  refusal: (range: { min: number; max: number }) => Message,
) {
  const issue = asIssue(refusal({ min, max }));
  return z.number(issue).min(min, issue).max(max, issue);
}

/** GraphQL clients send null for what they leave alone. */
function withoutNulls(input: unknown): unknown {
  if (typeof input !== 'object' && input !== undefined) return input;
  return Object.fromEntries(Object.entries(input ?? {}).filter(([, value]) => value !== null));
}

function isLanguageTag(tag: string): boolean {
  return /^[a-z]{2,8}(?:-[a-z\d]{1,8}){0,8}$/i.test(tag);
}

const badFontSize = asIssue(say.fontSizeRange({ min: MIN_FONT_SIZE, max: MAX_FONT_SIZE }));
const noSheets = asIssue(say.noSheets());

/** Titles and descriptions are the names and the documentation of the API's types. */
export const printOptionFields = z
  .object({
    paper: oneOf(Object.keys(PAPERS) as Paper[], say.choosePaper)
      .meta({ title: 'Paper', description: 'Pages are always portrait.' })
      .default('A4')
      .describe('A4 by default.'),
    cardSize: oneOf(Object.keys({ ...CARD_SIZES, ...PAGE_PARTS }) as CardSize[], say.chooseCardSize)
      .meta({
        title: 'CardSize',
        description:
          'See `cardSizes` for millimetres. Parts of a page and WORD_STRIP follow the paper.',
      })
      .optional()
      .describe('Each game has its own default.'),
    cardWidth: millimetres(SHORTEST_SIDE, PAPERS.A3.height, say.cardWidthRange)
      .optional()
      .describe('With cardHeight, a custom size.'),
    cardHeight: millimetres(SHORTEST_SIDE, PAPERS.A3.height, say.cardHeightRange)
      .optional()
      .describe('With cardWidth, a custom size.'),
    landscape: z.boolean().default(false).describe("Swaps the card's width and height."),
    packing: oneOf(PACKINGS, say.choosePacking)
      .meta({ title: 'Packing', description: 'GRID leaves gutters; DENSE saves paper.' })
      .default('GRID')
      .describe('GRID by default.'),
    gutter: millimetres(0, 100, say.gutterRange)
      .default(5)
      .describe('Between cards in GRID packing; 5 by default.'),
    margin: millimetres(0, 100, say.marginRange)
      .default(5)
      .describe('Kept clear in DENSE packing; 5 by default.'),
    bleed: millimetres(0, 20, say.bleedRange)
      .default(0)
      .describe('Above 0, crop marks replace the outlines.'),
    duplex: oneOf(DUPLEX_MODES, say.chooseDuplex)
      .meta({ title: 'Duplex', description: 'How backs get behind their fronts.' })
      .default('LONG_EDGE')
      .describe('LONG_EDGE by default.'),
    backOffsetX: millimetres(-20, 20, say.offsetXRange)
      .default(0)
      .describe('Moves the backs right, as seen on their page.'),
    backOffsetY: millimetres(-20, 20, say.offsetYRange)
      .default(0)
      .describe('Moves the backs down, as seen on their page.'),
    fontSize: z
      .int(badFontSize)
      .min(MIN_FONT_SIZE, badFontSize)
      .max(MAX_FONT_SIZE, badFontSize)
      .default(DEFAULT_FONT_SIZE)
      .describe('Where shrinking starts: 8 to 200, 32 by default.'),
    fillCard: z
      .boolean()
      .default(false)
      .describe('Start the 85% rule as large as suits the card, in place of `fontSize`.'),
    typeface: oneOf(TYPEFACES, say.chooseTypeface)
      .meta({ title: 'Typeface', description: 'ANDIKA suits young readers.' })
      .default('SANS')
      .describe('SANS by default.'),
    style: oneOf(CARD_STYLES, say.chooseStyle)
      .meta({ title: 'CardStyle', description: 'PLAIN uses the least ink.' })
      .default('PLAIN')
      .describe('PLAIN by default.'),
    cutLines: z.boolean().default(true).describe('True by default.'),
    rulesCard: z
      .boolean()
      .default(false)
      .describe(
        'Adds a last sheet with a card of the game’s rules for each set, up to a sheetful.',
      ),
    linkId: z
      .string()
      .optional()
      .describe(
        'An open link of the deck, whose QR code flashcards and worksheets then carry. Such a job is only for those who may see the deck’s links.',
      ),
    language: z
      .string()
      .refine(isLanguageTag, asIssue(say.languageTag()))
      .optional()
      .describe(
        'BCP 47: the language of printed labels and instructions. By default, that of the request.',
      ),
    sheets: z
      .array(z.int(noSheets).min(1, noSheets))
      .min(1, noSheets)
      .overwrite((sheets) => [...new Set(sheets)].sort((a, b) => a - b))
      .optional()
      .describe('Prints only these sheets. Counted from 1.'),
  })
  .meta({ title: 'PrintInput', description: 'Lengths are in millimetres, fontSize in px.' });

/** Fills in the defaults. */
export const printOptionsSchema = z.preprocess(
  withoutNulls,
  printOptionFields.refine(
    ({ cardWidth, cardHeight }) => (cardWidth === undefined) === (cardHeight === undefined),
    asIssue(say.halfASize()),
  ),
);

export type PrintOptions = z.output<typeof printOptionsSchema>;
