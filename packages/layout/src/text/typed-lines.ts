import { runsOf, textRun, tidyRuns, type Run, type Words } from '@deckwright/deck';

const LINE_BREAK = /\r\n|[\n\v\f\r\x85\u2028\u2029]/;

/** Underlined spaces stay: they are a gap to fill in. */
function trimmed(runs: readonly Run[]): Run[] {
  const isBlank = (run: Run): boolean =>
    run.kind === 'text' && !run.marks.underline && run.text.trim() === '';
  const kept = runs.slice(
    runs.findIndex((run) => !isBlank(run)),
    runs.findLastIndex((run) => !isBlank(run)) + 1,
  );
  return tidyRuns(
    kept.map((run, index) => {
      if (run.kind !== 'text' || run.marks.underline) return run;
      const text = index === 0 ? run.text.trimStart() : run.text;
      return textRun(index === kept.length - 1 ? text.trimEnd() : text, run.marks);
    }),
  );
}

/** The lines as they were typed, without the space round each and round them all. */
export function typedLines(words: Words): (string | Run[])[] {
  if (words.html === undefined) {
    const text = words.text.trim();
    return text === '' ? [] : text.split(LINE_BREAK).map((line) => line.trim());
  }
  const lines: Run[][] = [[]];
  for (const run of trimmed(runsOf(words))) {
    const parts =
      run.kind === 'text' ? run.text.split(LINE_BREAK).map((text) => ({ ...run, text })) : [run];
    lines.at(-1)?.push(...parts.slice(0, 1));
    lines.push(...parts.slice(1).map((part) => [part]));
  }
  return lines.map(trimmed);
}

/** All on one line, with one space for each gap. */
export function asOneLine(words: Words): string | Run[] {
  const spaced = (text: string): string => text.replace(/[\s\x85]+/g, ' ');
  if (words.html === undefined) return spaced(words.text).trim();
  const runs = trimmed(runsOf(words));
  return runs.map((run) => {
    if (run.kind !== 'text') return run;
    return textRun(
      run.marks.underline ? run.text.replace(/\s/g, ' ') : spaced(run.text),
      run.marks,
    );
  });
}
