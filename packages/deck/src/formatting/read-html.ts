import { Parser } from 'htmlparser2';
import { Refusal } from '../refusal';
import { formattingLimits } from './limits';
import { say } from './messages';
import { RunCollector } from './run-collector';
import type { Run } from './runs';
import { wordsOf, type Words } from './words';

const OWN_TAGS = new Set(['b', 'i', 'u', 'sup', 'sub', 'span', 'ruby', 'tex']);
/** TeX such as `a<b` is meant as it stands. */
const FORMULA = /(<tex>)(.*?)(?=<\/tex>|$)/gis;
/** Put after the markup, and never reached if that ends inside a tag. */
const END = '<end-of-face>';

/** Reads the API's small part of HTML. Throws a Refusal for markup that is broken or too deep. */
function readHtml(html: string): Run[] {
  const collector = new RunCollector();
  const source =
    html.replace(FORMULA, (_, tag: string, tex: string) => tag + tex.replaceAll('<', '&lt;')) + END;
  let hasEnded = false;
  const parser: Parser = new Parser({
    onopentag(tag, attributes) {
      hasEnded = parser.startIndex === source.length - END.length;
      if (!hasEnded) collector.enter(tag, attributes.class);
    },
    onclosetag(tag, isImplied) {
      if (isImplied && OWN_TAGS.has(tag))
        throw new Refusal('BAD_USER_INPUT', say.notClosed({ tag }));
      collector.leave();
    },
    ontext: (text) => collector.read(text),
  });
  parser.end(source);
  if (!hasEnded) throw new Refusal('BAD_USER_INPUT', say.unfinished());
  return collector.runs;
}

function requireShort(html = ''): void {
  const most = formattingLimits.characters;
  if (html.length > most) throw new Refusal('LIMIT_EXCEEDED', say.tooLong({ most }));
}

/** Throws a Refusal for markup that is broken, too deep or too long. */
export function wordsOfHtml(html: string): Words {
  if (!/[<&\n]/.test(html)) return { text: html };
  requireShort(html);
  const words = wordsOf(readHtml(html));
  requireShort(words.html);
  return words;
}
