import type { Marks, TextColour } from '@deckwright/deck';

/** What is either on or off. */
export const STYLES = ['bold', 'italic', 'underline', 'raised', 'lowered'] as const;
export type Style = (typeof STYLES)[number];

export type Restyle = (marks: Marks) => Marks;

function has(marks: Marks, style: Style): boolean {
  return style === 'raised' || style === 'lowered' ? marks.shifts?.[0] === style : !!marks[style];
}

export function isOnForAll(parts: readonly Marks[], style: Style): boolean {
  return parts.length > 0 && parts.every((marks) => has(marks, style));
}

export function sharedColour([first, ...others]: readonly Marks[]): TextColour | undefined {
  return others.every(({ colour }) => colour === first?.colour) ? first?.colour : undefined;
}

/** Turns the style off where all the parts have it, and else on. */
export function toggling(style: Style, parts: readonly Marks[]): Restyle {
  const isWanted = !isOnForAll(parts, style);
  if (style === 'raised' || style === 'lowered')
    return (marks) => ({ ...marks, shifts: isWanted ? [style] : undefined });
  return (marks) => ({ ...marks, [style]: isWanted || undefined });
}
