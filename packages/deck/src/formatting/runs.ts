/** Each is dark enough to read in a grey copy. */
export const TEXT_COLOURS = {
  red: '#b91c1c',
  orange: '#a84e00',
  green: '#176b2c',
  blue: '#1450b8',
  purple: '#6d2fa8',
  pink: '#b3196f',
} as const;
export type TextColour = keyof typeof TEXT_COLOURS;

export function isTextColour(name: string): name is TextColour {
  return Object.hasOwn(TEXT_COLOURS, name);
}

export type Shift = 'raised' | 'lowered';

/** A mark that does not apply is absent. */
export type Marks = {
  bold?: true;
  italic?: true;
  underline?: true;
  colour?: TextColour;
  /** From the line outwards: the 1 of e^(x₁) is raised, then lowered. */
  shifts?: readonly Shift[];
};

/** Its text may hold line breaks. */
export type TextRun = { kind: 'text'; text: string; marks: Marks };
export type FormulaRun = { kind: 'formula'; tex: string; marks: Marks };
/** Characters with their reading above them. Neither holds a line break. */
export type RubyRun = { kind: 'ruby'; base: TextRun[]; reading: string };

/** Formatted text is a list of these. */
export type Run = TextRun | FormulaRun | RubyRun;

export function textRun(text: string, marks: Marks = {}): TextRun {
  return { kind: 'text', text, marks };
}

export function isSameMarks(a: Marks, b: Marks): boolean {
  return (
    a.bold === b.bold &&
    a.italic === b.italic &&
    a.underline === b.underline &&
    a.colour === b.colour &&
    (a.shifts ?? []).join() === (b.shifts ?? []).join()
  );
}

/** The runs that lie on the line, which readings do not. */
export function withoutRuby(runs: readonly Run[]): (TextRun | FormulaRun)[] {
  return runs.flatMap((run): (TextRun | FormulaRun)[] => (run.kind === 'ruby' ? run.base : [run]));
}

/** Gives every run the marks that `change` makes of its own. */
export function withMarks(runs: readonly Run[], change: (marks: Marks) => Marks): Run[] {
  return runs.map((run) =>
    run.kind === 'ruby'
      ? { ...run, base: run.base.map(({ text, marks }) => textRun(text, change(marks))) }
      : { ...run, marks: change(run.marks) },
  );
}

const onOneLine = (text: string): string => text.replace(/[\n\r]+/g, ' ');

function withoutEmpty(run: Run): Run[] {
  if (run.kind === 'text') return run.text === '' ? [] : [run];
  if (run.kind === 'formula') return run.tex.trim() === '' ? [] : [run];
  const reading = onOneLine(run.reading).trim();
  if (reading === '') return run.base.flatMap(withoutEmpty);
  const base = tidyRuns(run.base.map(({ text, marks }) => textRun(onOneLine(text), marks)));
  return base.length > 0
    ? [{ kind: 'ruby', base: base as TextRun[], reading }]
    : [textRun(reading)];
}

/** The one way to list this formatted text: nothing empty, and no two neighbours that could be one. */
export function tidyRuns(runs: readonly Run[]): Run[] {
  const tidy: Run[] = [];
  for (const run of runs.flatMap(withoutEmpty)) {
    const last = tidy.at(-1);
    if (run.kind === 'text' && last?.kind === 'text' && isSameMarks(last.marks, run.marks)) {
      tidy[tidy.length - 1] = textRun(last.text + run.text, last.marks);
    } else {
      tidy.push(run);
    }
  }
  return tidy;
}
