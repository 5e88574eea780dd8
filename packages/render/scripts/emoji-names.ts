import { createRequire } from 'node:module';
import { EMOJI_LANGUAGES, type NamedEmoji } from '../src/fonts/emoji-names';

const require = createRequire(import.meta.url);

interface Entry {
  unicode: string;
  label: string;
  group?: number;
  order?: number;
  tags?: string[];
}

/** Their names count too: aubergine beside eggplant. */
const VARIANTS: Record<string, string[]> = { en: ['en-gb'], es: ['es-mx'], zh: ['zh-hant'] };
/** Skin tones and hair, which are parts of emoji. */
const COMPONENT_GROUP = 2;
const NOT_FOR_SCHOOL = ['🖕'];

function namedIn(language: string): NamedEmoji[] {
  const entries = [language, ...(VARIANTS[language] ?? [])].flatMap((locale) =>
    (require(`emojibase-data/${locale}/compact.json`) as Entry[]).toSorted(
      (a, b) => (a.order ?? 0) - (b.order ?? 0),
    ),
  );
  const named = new Map<string, NamedEmoji>();
  for (const { unicode: text, label, group, tags = [] } of entries) {
    if (group === undefined || group === COMPONENT_GROUP || NOT_FOR_SCHOOL.includes(text)) continue;
    const { names = [], keywords = [] } = named.get(text) ?? {};
    named.set(text, {
      text,
      group,
      names: [...new Set([...names, label])],
      keywords: [...new Set([...keywords, ...tags])],
    });
  }
  return [...named.values()];
}

/** By language, for the emoji that `isDrawn` accepts. */
export function emojiNames(isDrawn: (text: string) => boolean): [string, NamedEmoji[]][] {
  return EMOJI_LANGUAGES.map((language) => [
    language,
    namedIn(language).filter(({ text }) => isDrawn(text)),
  ]);
}
