import { describeCharacter, Refusal, type Measurer } from '@deckwright/layout';
import type { DealtFace } from '../deck/deck';
import { nameDealtFace } from '../deck/naming';
import { listed } from '../wording';

/** Refuses characters that no font has, before anything is drawn, naming every card with one. */
export function requirePrintable(faces: readonly DealtFace[], measurer: Measurer): void {
  const faults = faces.flatMap((face) => {
    const character = measurer.findUnprintable(face.text) ?? measurer.findUnprintable(face.hint);
    return character === undefined ? [] : [{ face, character }];
  });
  if (faults.length === 0) return;
  const named = listed(
    faults,
    ({ face, character }) => `${describeCharacter(character)} in ${nameDealtFace(face)}`,
  );
  throw new Refusal('BAD_USER_INPUT', `No font here can print ${named}. Replace or remove it.`, {
    cardIds: [...new Set(faults.flatMap(({ face }) => face.origin?.cardId ?? []))],
  });
}
