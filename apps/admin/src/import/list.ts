import type { Counts } from './headline';
import type { Choices, ImportInput, Languages, Preview, PreviewedDeck } from './operations';
import { texts } from './texts';

/** A paste, a file, a sheet or a batch of pictures. Each is imported by itself. */
export interface List {
  key: string;
  name: string;
  source: Pick<ImportInput, 'text' | 'html' | 'fileId' | 'pictures' | 'sheet'>;
}

/** What the teacher has said of a new deck. A null language is one that is not to be set. */
export type Details = Languages & { title?: string };

/** What the teacher has said of one list, and of no other. */
export interface Settings {
  choices: Choices;
  details: Details;
  /** Of the decks of a list that holds several, by `partKey`. */
  parts: Record<string, { details?: Details; isLeftOut?: boolean }>;
  repeats: NonNullable<ImportInput['repeats']>;
  isLeftOut: boolean;
  cardsShown: number;
}

export const FIRST_SETTINGS: Settings = {
  choices: {},
  details: {},
  parts: {},
  repeats: 'SKIP',
  isLeftOut: false,
  cardsShown: 24,
};

export interface SetList extends List {
  settings: Settings;
  change: (change: Partial<Settings>) => void;
}

/** Another choice may divide the list in other decks, which must not take over these settings. */
export function partKey(index: number, { title }: PreviewedDeck): string {
  return `${index} ${title}`;
}

/** From the list's heading, its file's name or its first words, so that nobody has to type a title. */
export function suggestDetails(
  list: List | undefined,
  preview: Preview | undefined,
  index = 0,
): Details & { title: string } {
  const deck = preview?.decks[index];
  const heading = preview?.skippedRows.find(({ reason }) => reason === 'TITLE')?.text;
  const ofList = preview?.decks.length === 1 && (list?.source.sheet ?? heading);
  const words = deck?.cards.slice(0, 3).map(({ front, back }) => front.text || back.text) ?? [];
  const firstWords = [...words.filter(Boolean).join(', ')].slice(0, 50).join('');
  return {
    title: ofList || deck?.title || firstWords || texts.newDeck(),
    frontLanguage: deck?.frontLanguage ?? deck?.proposedFrontLanguage,
    backLanguage: deck?.backLanguage ?? deck?.proposedBackLanguage,
  };
}

export function settleDetails(
  suggested: Details & { title: string },
  details: Details = {},
): Details & { title: string } {
  return { ...suggested, ...details, title: details.title?.trim() || suggested.title };
}

/** The decks that the list is to make. */
export function chosenDecks(list: SetList, preview: Preview): (Details & { index: number })[] {
  const { details, parts } = list.settings;
  return preview.decks.flatMap((deck, index) => {
    const part = preview.decks.length > 1 ? parts[partKey(index, deck)] : { details };
    if (part && 'isLeftOut' in part && part.isLeftOut) return [];
    return { index, ...settleDetails(suggestDetails(list, preview, index), part?.details) };
  });
}

/** What the list comes to, without the decks of it that are left out. */
export function countsOf(list: SetList, preview: Preview, isForNewDecks: boolean): Counts {
  if (!isForNewDecks) return preview;
  const sizes = chosenDecks(list, preview).map(({ index }) => preview.decks[index]?.cardCount ?? 0);
  return { ...preview, addedCount: sizes.reduce((sum, size) => sum + size, 0) };
}
