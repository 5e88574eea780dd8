import type { Measurer } from './measurer';

/** A title is no reason to refuse a deck, so the label goes without what no font has. */
export function printablePart(text: string, measurer: Measurer): string {
  const unprintable = measurer.findUnprintable(text);
  if (unprintable === undefined) return text;
  return printablePart(text.normalize().replaceAll(unprintable, ''), measurer);
}
