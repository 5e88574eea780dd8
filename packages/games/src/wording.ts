/** "1 card", "1,596 pairs". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** "1 more word gives", "8 more words give". */
export function moreWouldGive(count: number, noun: string): string {
  return `${counted(count, `more ${noun}`)} ${count === 1 ? 'gives' : 'give'}`;
}

const british = new Intl.ListFormat('en-GB');

/** "a, b and 12 more": a message stays readable however many things it is about. */
export function listed<T>(things: readonly T[], name: (thing: T) => string, most = 5): string {
  const rest = things.length - most;
  const names = things.slice(0, most).map(name);
  return british.format(rest > 0 ? [...names, `${rest.toLocaleString('en')} more`] : names);
}
