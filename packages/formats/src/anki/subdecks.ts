const SUBDECK = '::';

/** The deck that holds all the notes, and each note's deck within it. */
export function sectionsOf(decks: string[]): { title?: string; sections: (string | undefined)[] } {
  const paths = [...new Set(decks)].map((deck) => deck.split(SUBDECK));
  const [first = []] = paths;
  const differs = first.findIndex((name, level) => paths.some((path) => path[level] !== name));
  const shared = differs < 0 ? first.length : differs;
  const title = first[shared - 1] || undefined;
  const sectionOf = (deck: string): string | undefined =>
    paths.length > 1 ? deck.split(SUBDECK).slice(shared).join(' › ') || title : undefined;
  return { title, sections: decks.map(sectionOf) };
}
