import { Refusal, type Message } from '@deckwright/deck';
import { TeX } from '@mathjax/src/js/input/tex.js';
import '@mathjax/src/js/input/tex/ams/AmsConfiguration.js';
import BaseMethods from '@mathjax/src/js/input/tex/base/BaseMethods.js';
import '@mathjax/src/js/input/tex/boldsymbol/BoldsymbolConfiguration.js';
import '@mathjax/src/js/input/tex/cancel/CancelConfiguration.js';
import { Configuration } from '@mathjax/src/js/input/tex/Configuration.js';
import '@mathjax/src/js/input/tex/gensymb/GensymbConfiguration.js';
import '@mathjax/src/js/input/tex/mhchem/MhchemConfiguration.js';
import type TexError from '@mathjax/src/js/input/tex/TexError.js';
import '@mathjax/src/js/input/tex/textcomp/TextcompConfiguration.js';
import '@mathjax/src/js/input/tex/textmacros/TextMacrosConfiguration.js';
import { CommandMap } from '@mathjax/src/js/input/tex/TokenMap.js';
import type { ParseMethod } from '@mathjax/src/js/input/tex/Types.js';
import '@mathjax/src/js/input/tex/upgreek/UpgreekConfiguration.js';
import { say } from '../messages';
import { countStep, formulaLimits, tooComplex } from './limits';

/** What MathLive, Anki's users and other editors write, with the number of its arguments. */
const SPELLINGS: Record<string, [tex: string, count?: number]> = {
  exponentialE: ['\\mathrm{e}'],
  imaginaryI: ['\\mathrm{i}'],
  imaginaryJ: ['\\mathrm{j}'],
  differentialD: ['\\mathrm{d}'],
  mleft: ['\\left'],
  mright: ['\\right'],
  doubleprime: ['\\prime\\prime'],
  bm: ['\\boldsymbol{#1}', 1],
  pounds: ['\\text{£}'],
  euro: ['\\text{€}'],
  ...Object.fromEntries([...'NZQRC'].map((set) => [set, [`\\mathbb{${set}}`]])),
  // A formula has the one colour of its run.
  color: ['{}', 1],
  textcolor: ['{#2}', 2],
};

const commands = new CommandMap(
  'spellings',
  Object.fromEntries(
    Object.entries(SPELLINGS).map(([name, [tex, count = 0]]) => [
      name,
      [BaseMethods.Macro as ParseMethod, tex, count],
    ]),
  ),
);
Configuration.create(commands.name, { handler: { macro: [commands.name] } });

/** None of these defines a macro, sets a style, makes a link or loads anything. */
const PACKAGES = 'base ams boldsymbol cancel gensymb mhchem textmacros textcomp upgreek spellings';

const DEFINES =
  /^\\(?:[egx]?def|let|(?:re)?new(?:command|environment|columntype)|DeclareMathOperator)$/;
/** They set attributes, or belong to the pages of a document. */
const UNWANTED = /^\\(?:mmlToken|label|ref|eqref|refeq|tag|hsize)$/;
/** MathJax would repeat columns that many times before it could be stopped. */
const MANY_COLUMNS = /(?:\*|alignat\*?\s*\}|alignedat\s*\}(?:\s*\[[^\]]*\])?)\s*\{\s*\d{3,}\s*\}/;

const unreadable = (reason: Message): Refusal => new Refusal('BAD_USER_INPUT', reason);

/** Refuses what must not reach MathJax at all. */
export function requireHarmless(tex: string): void {
  const mayRepeat = tex.includes('\\begin') && MANY_COLUMNS.test(tex);
  if ([...tex].length > formulaLimits.characters || mayRepeat) throw tooComplex();
  let depth = 0;
  for (const token of tex.match(/\\(?:[a-zA-Z]+|.)|[{}]/gs) ?? []) {
    if (DEFINES.test(token)) throw unreadable(say.ownCommand());
    if (UNWANTED.test(token)) throw unreadable(say.unknownCommand({ command: token }));
    if (token === '\\placeholder') throw unreadable(say.missingPart());
    if (/^(?:\{|\\left|\\begin)$/.test(token) && ++depth > formulaLimits.depth) throw tooComplex();
    if (/^(?:\}|\\right|\\end)$/.test(token)) depth--;
  }
}

/** In TeX a bare % hides the rest of its line, but on a card it is always a percentage. */
export function withPercentSigns(tex: string): string {
  return tex.replace(/\\.|%/gs, (token) => (token === '%' ? '\\%' : token));
}

function reasonFor({ id, message }: TexError): Message {
  const command = /\\\S+|(?<=environment ')[^']*/.exec(message)?.[0] ?? '';
  if (/^(?:UndefinedControlSequence|UnknownEnv)$/.test(id)) return say.unknownCommand({ command });
  if (/\\(?:left|right|begin|end)\b/.test(message)) return say.unpairedCommands();
  if (/^(?:Extra(?:Open|Close)|MissingCloseBrace)/.test(id)) return say.unpairedBraces();
  if (/^Missing(?:Arg|Script|Box)/.test(id)) return say.missingPart();
  if (id.startsWith('Double')) return say.doubleScript();
  if (id.startsWith('Max')) return say.formulaTooComplex();
  if (id === 'CantUseHash1') return say.strayCharacter({ character: '#' });
  if (message === 'Misplaced &') return say.strayCharacter({ character: '&' });
  return say.unreadableFormula();
}

export function texReader<Node, Text, Page>(): TeX<Node, Text, Page> {
  const reader = new TeX<Node, Text, Page>({
    packages: PACKAGES.split(' '),
    // Chemistry swells tenfold as it is read.
    maxBuffer: 20 * formulaLimits.characters,
    formatError: (_: unknown, error: TexError) => {
      throw unreadable(reasonFor(error));
    },
  });
  const { nodeFactory } = reader.parseOptions;
  const create = nodeFactory.create.bind(nodeFactory);
  nodeFactory.create = (...request) => {
    countStep();
    return create(...request);
  };
  return reader;
}
