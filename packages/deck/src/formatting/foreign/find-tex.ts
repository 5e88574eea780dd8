import { textRun, tidyRuns, type Run, type TextRun } from '../runs';
import { runsOf, type Words } from '../words';

/** A dollar that opens has no space after it, and one that closes none before it and no digit after. */
const DELIMITED =
  /\\\(((?:(?!\\[()]).)+)\\\)|\\\[((?:(?!\\[[\]]).)+)\\\]|\[\$\$?\]((?:(?!\[\/?\$).)+)\[\/\$\$?\]|\$\$([^$]+)\$\$|(?<![\w\\$])\$(?=\S)([^$\n]+)(?<=\S)\$(?![\w$])/gs;
const OPERATORS = 'times|div|cdot|pm|leq?|geq?|neq?|approx|to|rightarrow';
const TEX = new RegExp(
  String.raw`\\(?:[dt]?frac|sqrt|ce|text|math(?:rm|bb|bf)|vec|overline|sum|int|lim|sin|cos|tan|log|ln|infty|circ|left|right|alpha|beta|gamma|[dD]elta|theta|lambda|mu|pi|rho|[sS]igma|phi|[oO]mega|${OPERATORS})(?![a-zA-Z])|[\^_]\{`,
);
const OPERATOR = String.raw`[-+−=<>×÷*/]|\\(?:${OPERATORS})(?![a-z])`;
const STARTS_JOINED = new RegExp(`^(?:${OPERATOR})`);
const ENDS_JOINED = new RegExp(String.raw`(?:${OPERATOR}|\\(?:sin|cos|tan|log|ln|int|sum))$`);
/** Has no word in it, and nothing that TeX would take for a command. */
const TERM = /^(?!.*\p{L}{3})[\p{L}\d()[\]^_.,+\-−=<>×÷*/|'?!;:]+$/u;

/** Between dollars, `5-` of `$5-$` and a run of words are no maths. */
function isMaths(text: string): boolean {
  return /[\\^_]/.test(text) || (!/\p{L}{3}/u.test(text) && !/[-+/,;]$/.test(text));
}

/** Words and the spaces between them by turns. A space inside braces is part of its word. */
function piecesOf(text: string): string[] {
  const pieces = [''];
  let depth = 0;
  for (const [part] of text.matchAll(/\\[{}]|[{}]|\s+|[^\s{}\\]+|\\/g)) {
    if (part === '{') depth++;
    if (part === '}' && depth > 0) depth--;
    if (depth === 0 && part.trim() === '') pieces.push(part, '');
    else pieces[pieces.length - 1] += part;
  }
  return depth === 0 ? pieces : [];
}

/** TeX with nothing round it: a known command, and the terms that operators join to it. */
function convertBare({ text, marks }: TextRun): Run[] {
  const pieces = TEX.test(text) ? piecesOf(text) : [];
  if (pieces.length === 0) return [textRun(text, marks)];
  const isPart = (piece = ''): boolean => TEX.test(piece) || TERM.test(piece);
  const areJoined = (left = '', gap = '', right = ''): boolean =>
    !gap.includes('\n') &&
    isPart(left) &&
    isPart(right) &&
    (ENDS_JOINED.test(left) || STARTS_JOINED.test(right));
  const runs: Run[] = [];
  for (let start = 0, end = 0; start < pieces.length; start = end += 2) {
    while (areJoined(pieces[end], pieces[end + 1], pieces[end + 2])) end += 2;
    const span = pieces.slice(start, end + 1).join('');
    const tex = TEX.test(span) ? span.replace(/[.,;:?]$/, '') : '';
    runs.push(
      { kind: 'formula', tex: tex.replace(/(?<!\\)%/g, '\\%'), marks },
      textRun(span.slice(tex.length) + (pieces[end + 1] ?? ''), marks),
    );
  }
  return runs;
}

function convert({ text, marks }: TextRun): Run[] {
  const parts: Run[][] = [];
  let done = 0;
  for (const match of text.matchAll(DELIMITED)) {
    const tex = match.slice(1).find(Boolean)?.trim();
    if (!tex || (match[5] && !isMaths(tex))) continue;
    parts.push(convertBare(textRun(text.slice(done, match.index), marks)));
    parts.push([{ kind: 'formula', tex, marks }]);
    done = match.index + match[0].length;
  }
  return [...parts.flat(), ...convertBare(textRun(text.slice(done), marks))];
}

/** Makes a formula of any text that looks like TeX. Only for someone who has asked for that. */
export function withTexAsFormulas(runs: readonly Run[]): Run[] {
  return tidyRuns(tidyRuns(runs).flatMap((run) => (run.kind === 'text' ? convert(run) : run)));
}

/** Whether `withTexAsFormulas` would find anything. */
export function looksLikeTex(words: Words): boolean {
  if (!/[\\${]/.test(words.text)) return false;
  const isFormula = (run: Run): boolean => run.kind === 'formula' && run.tex.trim() !== '';
  return runsOf(words).some((run) => run.kind === 'text' && convert(run).some(isFormula));
}
