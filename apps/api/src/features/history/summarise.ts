import { SIDES, type Message } from '@deckwright/deck';
import type { VersionKind } from '../../generated/prisma/enums';
import { type CardContent, sameFace } from '../cards/card-state';
import type { DeckDetails } from '../decks/deck-details';
import { say } from './messages';

export interface ContentEdit {
  cardId: string;
  before: CardContent | null;
  after: CardContent | null;
}

export const VERBS = ['added', 'edited', 'moved', 'removed'] as const;
type Verb = (typeof VERBS)[number];

/** What one version did. */
export interface Changes {
  newTitle: string | null;
  tags: boolean;
  languages: boolean;
  cards: Partial<Record<Verb, number>>;
}

function verbFor({ before, after }: ContentEdit): Verb {
  if (!before) return 'added';
  if (!after) return 'removed';
  return SIDES.every((side) => sameFace(before[side], after[side])) ? 'moved' : 'edited';
}

export function findChanges(
  before: DeckDetails,
  after: DeckDetails,
  edits: ContentEdit[],
): Changes {
  const cards: Changes['cards'] = {};
  for (const verb of edits.map(verbFor)) cards[verb] = (cards[verb] ?? 0) + 1;
  return {
    newTitle: before.title === after.title ? null : after.title,
    tags: before.tags.join('\n') !== after.tags.join('\n'),
    languages:
      before.frontLanguage !== after.frontLanguage || before.backLanguage !== after.backLanguage,
    cards,
  };
}

/** A sentence that says how the changes came about, and ends in them. */
export type Opening = typeof say.changed;

const OPENINGS: Partial<Record<VersionKind, Opening>> = {
  RESTORE: say.restored,
  REVERT: say.reverted,
};

type Clause = (values: { place: 'first' | 'later' }) => Message;

function clausesOf({ newTitle, tags, languages, cards }: Changes): Clause[] {
  const clauses: Clause[] = [];
  if (newTitle !== null) clauses.push((values) => say.renamed({ ...values, title: newTitle }));
  if (tags) clauses.push(say.changedTags);
  if (languages) clauses.push(say.changedLanguages);
  for (const verb of VERBS) {
    const count = cards[verb];
    if (count) clauses.push((values) => say[verb]({ ...values, count }));
  }
  return clauses;
}

/** "Added 2 cards and edited 1 card"; null where nothing changed. */
export function summarise(
  kind: VersionKind,
  changes: Changes,
  opening = OPENINGS[kind],
): Message | null {
  const list = clausesOf(changes).map((clause, index) =>
    clause({ place: index === 0 && !opening ? 'first' : 'later' }),
  );
  return list.length === 0 ? null : (opening ?? say.changed)({ changes: { list } });
}
