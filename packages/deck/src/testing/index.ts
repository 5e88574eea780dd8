import fc from 'fast-check';
import { TEXT_COLOURS, textRun, type Marks, type Run, type TextColour } from '../formatting/runs';
import { wordsOf } from '../formatting/words';

/** Bits of text that would do something, or mean something else, if they were ever taken for markup. */
const AWKWARD = [
  ...['<b>', '</b>', '<tex>', '</tex>', '<script>', '<img src=x onerror=alert(1)>', '<!--', ']]>'],
  ...['&', '&amp;', '"', "'", '**', '\\(', '\\)', '[じ]', ' ', '\n'],
  ...['a', 'parl', 'é', '10', '3', 'x', '山', 'باب'],
];

const anyText = fc
  .array(fc.constantFrom(...AWKWARD), { minLength: 1, maxLength: 3 })
  .map((bits) => bits.join(''));

const anyMarks: fc.Arbitrary<Marks> = fc.record(
  {
    bold: fc.constant(true as const),
    italic: fc.constant(true as const),
    underline: fc.constant(true as const),
    colour: fc.constantFrom(...(Object.keys(TEXT_COLOURS) as TextColour[])),
    shifts: fc.array(fc.constantFrom('raised', 'lowered'), { minLength: 1, maxLength: 2 }),
  },
  { requiredKeys: [], noNullPrototype: true },
);

const anyTextRun = fc.tuple(anyText, anyMarks).map(([text, marks]) => textRun(text, marks));

const anyTex = fc.constantFrom(
  ...['\\frac{3}{4}', 'x^{2}+1', 'a<b', '\\sqrt{x}', '\\ce{H2O}', '\\text{a \\& b}'],
);

export const anyRuns: fc.Arbitrary<Run[]> = fc.array(
  fc.oneof(
    { weight: 4, arbitrary: anyTextRun },
    fc.record({ kind: fc.constant('formula' as const), tex: anyTex, marks: anyMarks }),
    fc.record({
      kind: fc.constant('ruby' as const),
      base: fc.array(anyTextRun, { minLength: 1, maxLength: 2 }),
      reading: anyText,
    }),
  ),
  { maxLength: 6 },
);

export const anyWords = anyRuns.map(wordsOf);
