import { RunCollector } from './run-collector';
import { tidyRuns, withoutRuby, type Marks, type Run } from './runs';

const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

function escaped(text: string): string {
  return text.replace(/[&<>]/g, (character) => ESCAPES[character] ?? character);
}

/** Literal text as HTML. */
export function textToHtml(text: string): string {
  return escaped(text).replaceAll('\n', '<br>');
}

/** A tag that a run may be put in next, and the marks that are then left to write. */
type Wrapping = { tag: string; rest: Marks };

function wrappingsOf(marks: Marks): Wrapping[] {
  const [shift, ...shifts] = marks.shifts ?? [];
  return [
    shift && { tag: shift === 'raised' ? 'sup' : 'sub', rest: { ...marks, shifts } },
    marks.colour && { tag: `span class="${marks.colour}"`, rest: { ...marks, colour: undefined } },
    marks.bold && { tag: 'b', rest: { ...marks, bold: undefined } },
    marks.italic && { tag: 'i', rest: { ...marks, italic: undefined } },
    marks.underline && { tag: 'u', rest: { ...marks, underline: undefined } },
  ].filter((wrapping) => wrapping !== undefined);
}

/** The run as it is inside that tag, if all of it belongs there. */
function inside(tag: string, run: Run): Run | undefined {
  if (run.kind === 'ruby') {
    const base = run.base.map((part) => inside(tag, part));
    return base.every((part) => part?.kind === 'text') ? { ...run, base } : undefined;
  }
  const marks = wrappingsOf(run.marks).find((wrapping) => wrapping.tag === tag)?.rest;
  return marks && { ...run, marks };
}

/** Of the tags that the run at `start` needs, the one that holds the most runs from there on. */
function longestTag(runs: readonly Run[], start: number): { tag: string; held: Run[] } {
  const [first] = withoutRuby(runs.slice(start, start + 1));
  let longest = { tag: '', held: [] as Run[] };
  for (const { tag } of wrappingsOf(first?.marks ?? {})) {
    const held: Run[] = [];
    for (let index = start; index < runs.length; index++) {
      const run = inside(tag, runs[index] as Run);
      if (!run) break;
      held.push(run);
    }
    if (held.length > longest.held.length) longest = { tag, held };
  }
  return longest;
}

function writeUnmarked(run: Run): string {
  if (run.kind === 'text') return textToHtml(run.text);
  if (run.kind === 'formula') return `<tex>${escaped(run.tex)}</tex>`;
  return `<ruby>${writeHtml(run.base)}<rt>${escaped(run.reading)}</rt></ruby>`;
}

/** Equal tidy runs give equal HTML, and it has no tag or attribute but those written here. */
export function writeHtml(runs: readonly Run[]): string {
  let html = '';
  for (let index = 0; index < runs.length;) {
    const { tag, held } = longestTag(runs, index);
    html += tag
      ? `<${tag}>${writeHtml(held)}</${tag.split(' ')[0]}>`
      : writeUnmarked(runs[index] as Run);
    index += Math.max(1, held.length);
  }
  return html;
}

const WRITTEN = /<(\/?)(\w+)(?: class="(\w+)")?>|[^<]+/g;

/** Undoes `writeHtml` alone, which spares a pupil's phone a parser of all HTML. */
export function readBack(html: string): Run[] {
  const collector = new RunCollector();
  for (const [text, closes, tag, colour] of html.matchAll(WRITTEN)) {
    if (!tag)
      collector.read(text.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&'));
    if (tag && !closes) collector.enter(tag, colour);
    if (closes || tag === 'br') collector.leave();
  }
  return tidyRuns(collector.runs);
}
