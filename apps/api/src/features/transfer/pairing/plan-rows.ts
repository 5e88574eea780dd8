import { SIDES } from '@deckwright/deck';
import type { ImportedCard, ListFace } from '@deckwright/formats';
import { type CardState, sameFace, type StoredFace } from '../../cards/card-state';
import { eachWithPauses } from './each-with-pauses';
import { overlay } from './overlay';
import { type Faces, type Pairing, pairRows } from './pair-rows';

export const REPEAT_POLICIES = ['SKIP', 'UPDATE', 'ADD'] as const;
export type RepeatPolicy = (typeof REPEAT_POLICIES)[number];

export type RepeatReason = 'ALREADY_IN_DECK' | 'REPEATED_ROW';

/** What becomes of a row. Its faces are those that would be stored, or else the row's own. */
export type PlannedRow = Faces & { row: number; isRepeat?: boolean } & (
    | { outcome: 'NEW'; /** The cards that it may have meant. */ mayMean?: CardState[] }
    | { outcome: 'CHANGED'; card: CardState }
    | { outcome: 'SKIPPED'; reason: RepeatReason; card?: CardState }
  );

/** For a card whose pictures are named by their IDs. */
export function asNewRow({ row, front, back }: ImportedCard): PlannedRow {
  const store = ({ picture, ...words }: ListFace): StoredFace => ({ pictureId: picture, ...words });
  return { row, outcome: 'NEW', front: store(front), back: store(back) };
}

function planRow(
  row: PlannedRow,
  { cards, isClear, isRepeat, isKnown }: Pairing<CardState>,
  policy: RepeatPolicy,
): PlannedRow {
  const card = cards[0] as CardState;
  if (policy === 'ADD') return { ...row, isRepeat };
  if (policy === 'UPDATE' && isClear) {
    const faces = overlay(card, row);
    if (SIDES.some((side) => !sameFace(faces[side], card[side]))) {
      return { ...row, ...faces, isRepeat, outcome: 'CHANGED', card };
    }
  }
  return (policy === 'SKIP' ? isRepeat : isClear || isKnown)
    ? { ...row, isRepeat, outcome: 'SKIPPED', reason: 'ALREADY_IN_DECK', card }
    : { ...row, isRepeat, outcome: 'NEW', mayMean: cards };
}

/** What adding these rows to a deck comes to, for the preview and for the import alike. */
export async function planRows(
  deck: CardState[],
  list: ImportedCard[],
  policy: RepeatPolicy,
): Promise<PlannedRow[]> {
  const rows = list.map(asNewRow);
  const { byRow, copies } = await pairRows(deck, rows);
  function outcomeOf(row: PlannedRow): PlannedRow {
    const first = copies.get(row);
    const pairing = byRow.get(first ?? row);
    if (first && policy !== 'ADD') {
      const reason = pairing?.isKnown ? 'ALREADY_IN_DECK' : 'REPEATED_ROW';
      return { ...row, isRepeat: pairing?.isRepeat, outcome: 'SKIPPED', reason };
    }
    return pairing ? planRow(row, pairing, policy) : row;
  }
  const plan: PlannedRow[] = [];
  await eachWithPauses(rows, (row) => plan.push(outcomeOf(row)));
  return plan;
}
