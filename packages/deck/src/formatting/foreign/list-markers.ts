import type { Element } from './element-tree';

export const BULLET = '•';
const ROMAN_UNITS = ['', 'i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix'];

function numeral(number: number, type: string): string {
  if (/^a$/i.test(type) && number >= 1 && number <= 26)
    return String.fromCharCode(type.charCodeAt(0) + number - 1);
  if (!/^i$/i.test(type) || number < 1 || number >= 40) return String(number);
  const roman = 'x'.repeat(number / 10) + ROMAN_UNITS[number % 10];
  return type === 'I' ? roman.toUpperCase() : roman;
}

/** Gives the marker of each item of a list in turn. */
export function markersOf({ tag, attributes }: Element): (item: Element) => string {
  if (tag !== 'ol') return () => BULLET;
  let next = parseInt(attributes.start ?? '') || 1;
  return (item) => {
    next = parseInt(item.attributes.value ?? '') || next;
    return `${numeral(next++, attributes.type ?? '')}.`;
  };
}

/** Word types an item's marker out, and its bullets are letters in a font of signs. */
export function typedMarker(text: string): string {
  return /\d|[.)]$/.test(text.trim()) ? text.trim() : BULLET;
}
