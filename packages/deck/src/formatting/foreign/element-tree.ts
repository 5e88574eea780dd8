import { Parser } from 'htmlparser2';
import { Refusal } from '../../refusal';
import { say } from './messages';

export interface Element {
  /** In lower case. */
  tag: string;
  attributes: Record<string, string | undefined>;
  children: (Element | string)[];
}

/** The parser's cost for a tag grows with the depth, which no real page takes anywhere near this. */
const MOST_DEPTH = 400;
/** Each costs about a kilobyte while it is read. */
const MOST_ELEMENTS = 300_000;

/** Word puts an equation in a comment, and after it a picture for those who cannot read that. */
const WORD_EQUATION =
  /<!--\[if gte msEquation 12\]>(.*?)(?:<!\[endif\]-->|$)(?:\s*<!\[if !msEquation\]>.*?(?:<!\[endif\]>|$))?/gs;
/** Of an equation from Word's older editor there is only a picture. */
const OLD_EQUATION = /ProgID="Equation\./;

export function tooComplex(): Refusal {
  return new Refusal('LIMIT_EXCEEDED', say.tooComplex());
}

export function parseElements(html: string): Element {
  const root: Element = { tag: '', attributes: {}, children: [] };
  const open = [root];
  let count = 0;
  const add = (child: Element | string): void => void open.at(-1)?.children.push(child);
  new Parser(
    {
      onopentag(tag, attributes) {
        if (open.length > MOST_DEPTH || ++count > MOST_ELEMENTS) throw tooComplex();
        const element = { tag, attributes, children: [] };
        add(element);
        open.push(element);
      },
      onclosetag() {
        if (open.length > 1) open.pop();
      },
      ontext(text) {
        const siblings = open.at(-1)?.children ?? [];
        const last = siblings.at(-1);
        if (typeof last === 'string') siblings[siblings.length - 1] = last + text;
        else add(text);
      },
      oncomment(comment) {
        if (OLD_EQUATION.test(comment)) add({ tag: 'math', attributes: {}, children: [] });
      },
    },
    { recognizeSelfClosing: true },
  ).end(html.replace(WORD_EQUATION, '$1'));
  return root;
}

export function childElements({ children }: Element): Element[] {
  return children.filter((child) => typeof child !== 'string');
}

export function classesOf({ attributes }: Element): string[] {
  return attributes.class?.split(/\s+/) ?? [];
}

export function textIn(node: Element | string): string {
  return typeof node === 'string' ? node : node.children.map(textIn).join('');
}

/** Those that pass the test, in order, the element itself among them. It does not look inside them. */
export function findAll(
  element: Element,
  test: (element: Element) => boolean,
  found: Element[] = [],
): Element[] {
  if (test(element)) found.push(element);
  else
    for (const child of element.children)
      if (typeof child !== 'string') findAll(child, test, found);
  return found;
}
