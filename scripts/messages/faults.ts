import { createHash } from 'node:crypto';
import { compilePattern, LOCALES, type Catalogue } from '@deckwright/deck';

export interface Fault {
  id: string;
  kind: 'missing' | 'left over' | 'malformed' | 'stale';
  detail: string;
}

type Element = ReturnType<ReturnType<typeof compilePattern>['getAst']>[number];

// The parser's numbers for the kinds of element.
const BARE = 1;
const NUMBER = 2;
const SELECT = 5;
const PLURAL = 6;
const TAG = 8;

export function fingerprint(english: string): string {
  return createHash('sha256').update(english).digest('hex').slice(0, 8);
}

/** A language has plural forms of its own, and may give any number a plural. All else must stay. */
function partsOf(element: Element): string[] {
  if (element.type === BARE) return [`{${element.value}}`];
  if (element.type === TAG) return [`<${element.value}>`, ...element.children.flatMap(partsOf)];
  if (element.type === NUMBER) return [`{${element.value}, number}`];
  if (element.type !== SELECT && element.type !== PLURAL)
    return 'style' in element ? [`{${element.value}, date}`] : [];
  const isPlural = element.type === PLURAL;
  return Object.entries(element.options).flatMap(([branch, { value }]) => [
    isPlural && !branch.startsWith('=')
      ? `{${element.value}, number}`
      : `{${element.value}: ${branch}}`,
    ...value.flatMap(partsOf),
  ]);
}

function shapeOf(pattern: string): string[] {
  return [...new Set(compilePattern(LOCALES[0], pattern).getAst().flatMap(partsOf))];
}

function malformation(english: string, translated: string): string {
  if (!translated.trim()) return 'is empty';
  const wanted = shapeOf(english);
  try {
    const found = shapeOf(translated);
    return [
      ...wanted.filter((part) => !found.includes(part)).map((part) => `lacks ${part}`),
      ...found.filter((part) => !wanted.includes(part)).map((part) => `adds ${part}`),
    ].join(', ');
  } catch (error) {
    return `cannot be read (${String(error)})`;
  }
}

export function faultsOf(english: Catalogue, translation: Catalogue, sources: Catalogue): Fault[] {
  const faults = Object.entries(english).flatMap(([id, pattern]): Fault[] => {
    const translated = translation[id];
    const quoted = JSON.stringify(pattern);
    if (translated === undefined) return [{ id, kind: 'missing', detail: quoted }];
    if (sources[id] !== fingerprint(pattern)) return [{ id, kind: 'stale', detail: quoted }];
    const wrong = malformation(pattern, translated);
    return wrong ? [{ id, kind: 'malformed', detail: `${wrong}: ${quoted}` }] : [];
  });
  const leftOver = Object.keys(translation).filter((id) => !(id in english));
  return [...faults, ...leftOver.map((id): Fault => ({ id, kind: 'left over', detail: '' }))];
}
