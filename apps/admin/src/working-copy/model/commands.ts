import {
  otherSide,
  readableText,
  SIDES,
  withPictureNotes,
  withWords,
  type Side,
} from '@deckwright/deck';
import { v4 as newId } from 'uuid';
import { blankCard, type Card, type CardFace } from './card';
import type { Change, FaceChange } from './change';
import { settings, type Details } from './details';
import { runAfter } from './order';
import { cardOf, detailsOf, isShown, type WorkingCopy } from './working-copy';

/** `text` and `html` go together: a patch with `text` alone makes the face plain. */
export type Patch = Partial<Record<Side, Partial<CardFace>>>;

/** Text copied out of a PDF can hold NULs, which no database stores. */
export function storableText(text: string): string {
  return text.replaceAll('\0', '').toWellFormed();
}

function patchedFace(face: CardFace, patch: Partial<CardFace> = {}): CardFace {
  const { hint, picture } = { ...face, ...patch };
  const { text = '', html } = patch.text === undefined ? face : patch;
  // Another picture does not inherit them.
  const notes = patch.pictureNotes ?? (picture?.id === face.picture?.id ? face.pictureNotes : null);
  return withWords(
    withPictureNotes<CardFace>({ text, hint: storableText(hint), picture }, picture && notes),
    { text: storableText(text), html: html && storableText(html) },
  );
}

function patched({ id, front, back }: Card, patch: Patch): Card {
  return { id, front: patchedFace(front, patch.front), back: patchedFace(back, patch.back) };
}

function changesTo(card: Card, patch: Patch): FaceChange[] {
  const next = patched(card, patch);
  const { id } = card;
  return SIDES.flatMap((side) =>
    patch[side] ? { id, side, from: card[side], to: next[side] } : [],
  );
}

/** Whether the selected cards take so many rows. None, or all down to the last, take any number. */
export function hasRoomFor(copy: WorkingCopy, selected: readonly string[], rows: number): boolean {
  const [first] = selected;
  return !first || rows <= selected.length || copy.order.at(-selected.length) === first;
}

/** Writes a patch a row, from the card `id` down, through the selected cards if there are any. Past the end it adds cards. */
export function fillDown(
  copy: WorkingCopy,
  id: string,
  patches: readonly Patch[],
  selected: readonly string[] = [],
): Change {
  const route = selected.length > 0 ? selected : copy.order;
  const start = isShown(copy, id) ? route.indexOf(id) : route.length;
  const faces: FaceChange[] = [];
  const add: Card[] = [];
  patches.forEach((patch, offset) => {
    const existing = route[start + offset];
    if (existing) faces.push(...changesTo(cardOf(copy, existing), patch));
    else add.push(patched(blankCard(offset === 0 ? id : newId()), patch));
  });
  return { faces, add };
}

/** Gives each of the cards the patch that is made for it. */
export function patchCards(
  copy: WorkingCopy,
  ids: readonly string[],
  patchFor: (card: Card) => Patch,
): Change {
  return {
    faces: ids.map((id) => cardOf(copy, id)).flatMap((card) => changesTo(card, patchFor(card))),
  };
}

/** Of the tags, only those that differ from the copy's are touched. */
export function setDetails(copy: WorkingCopy, { tags, ...values }: Partial<Details>): Change {
  const details = detailsOf(copy);
  return {
    settings: settings.flatMap((setting) => {
      const to = values[setting];
      return to === undefined ? [] : [{ setting, from: details[setting], to }];
    }),
    tags: tags && {
      add: tags.filter((tag) => !details.tags.includes(tag)),
      remove: details.tags.filter((tag) => !tags.includes(tag)),
    },
  };
}

export function insertCard(id: string, afterId: string | null): Change {
  return { add: [blankCard(id)], place: [[id, afterId]] };
}

export function removeCards(copy: WorkingCopy, ids: readonly string[]): Change {
  return { remove: ids.map((id) => cardOf(copy, id)) };
}

/** Swapping the whole deck swaps its languages too. */
export function swapSides(copy: WorkingCopy, ids: readonly string[]): Change {
  const faces = ids.flatMap((id) => {
    const card = cardOf(copy, id);
    return SIDES.map((side) => ({ id, side, from: card[side], to: card[otherSide(side)] }));
  });
  if (ids.length < copy.order.length) return { faces };
  const { frontLanguage, backLanguage } = detailsOf(copy);
  return {
    faces,
    ...setDetails(copy, { frontLanguage: backLanguage, backLanguage: frontLanguage }),
  };
}

/** Gathers cards, given in deck order, in the gap before row `gap`. */
export function moveCards(copy: WorkingCopy, ids: readonly string[], gap: number): Change {
  const moved = new Set(ids);
  const afterId = copy.order.slice(0, Math.max(0, gap)).findLast((id) => !moved.has(id));
  return { place: runAfter(afterId ?? null, ids) };
}

/** Moves cards, given in deck order, past one neighbour. */
export function nudgeCards(copy: WorkingCopy, ids: readonly string[], step: -1 | 1): Change {
  const edge = copy.order.indexOf(ids.at(step < 0 ? 0 : -1) ?? '');
  return moveCards(copy, ids, step < 0 ? edge - 1 : edge + 2);
}

/** Sorts as the side's language does, with numbers by value and empty faces last. */
export function sortCards(copy: WorkingCopy, side: Side, direction: 1 | -1): Change {
  const { compare } = new Intl.Collator(detailsOf(copy)[`${side}Language`] ?? undefined, {
    numeric: true,
  });
  const sorted = copy.order
    .map((id) => ({ id, text: readableText(cardOf(copy, id)[side]).trim() }))
    .sort((a, b) => Number(!a.text) - Number(!b.text) || direction * compare(a.text, b.text));
  return {
    place: runAfter(
      null,
      sorted.map(({ id }) => id),
    ),
  };
}
