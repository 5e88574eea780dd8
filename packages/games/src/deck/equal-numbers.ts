import { asSeen, numberValue, readableText, type Warning } from '@deckwright/deck';
import { at, grouped } from '../lists';
import { byOrigin, cardIdsOf, originKey, type DealtFace } from './deck';
import { say } from './messages';
import { listed, nameDealtFace } from './naming';

/** The faces among which a player looks for an answer. */
export type Pile = readonly DealtFace[];

/** Faces of different cards that spell one number in different ways, a group for each number. */
export function equalNumbers(piles: Pile[]): DealtFace[][] {
  const valuesOf = (face: DealtFace): string[] => {
    const value = face.picture ? undefined : numberValue(readableText(face));
    return value === undefined ? [] : [value];
  };
  const differIn = (group: Pile, trait: (face: DealtFace) => unknown): boolean =>
    new Set(group.map(trait)).size > 1;
  const distinct = (faces: Pile): DealtFace[] => [
    ...new Map(faces.map((face) => [originKey(face), face])).values(),
  ];
  return piles
    .flatMap((pile) => [...grouped(pile, valuesOf).values()].map(distinct))
    .filter((group) => differIn(group, (face) => face.origin.cardId))
    .filter((group) => differIn(group, (face) => asSeen(readableText(face))))
    .map((group) => group.sort(byOrigin));
}

export function equalNumberWarnings(piles: Pile[]): Warning[] {
  // A plain list is its own pile of calls, and is named once.
  const groups = [
    ...new Map(equalNumbers(piles).map((group) => [originKey(at(group, 0)), group])).values(),
  ];
  if (groups.length === 0) return [];
  const named = listed(groups, (group) => listed(group, nameDealtFace), 3);
  return [
    {
      code: 'LOOK_ALIKE',
      message: say.equalNumbers({ faces: named }),
      cardIds: cardIdsOf(groups.flat()),
    },
  ];
}
