import { bySight, type Face } from '@deckwright/deck';
import { grouped } from '../lists';

/** Finds, among things that show faces, those that players could take for a given face. */
export function lookAlikeFinder<Thing>(
  things: readonly Thing[],
  facesOf: (thing: Thing) => Face[],
): (face: Face) => Thing[] {
  const byWords = grouped(things, (thing) => facesOf(thing).map((face) => bySight(face)[0]));
  const isLike = (one: Face, other: Face): boolean =>
    bySight(one).every((part, n) => part === (bySight(other)[n] ?? part));
  return (face) =>
    (byWords.get(bySight(face)[0]) ?? []).filter((thing) =>
      facesOf(thing).some((other) => isLike(face, other)),
    );
}
