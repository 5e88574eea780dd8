import { hasFormula, Refusal } from '@deckwright/deck';
import {
  describeCharacter,
  formulaProblemOf,
  unprintableCharacterOf,
  type Measurer,
  type Pen,
  type PrintDocument,
} from '@deckwright/layout';
import { cardIdsOf, type DealtFace } from '../deck/deck';
import { listed, nameDealtFace } from '../deck/naming';
import { gameLimits, requireWithin } from '../limits';
import { say } from './messages';

/** Refuses characters that no font has, before anything is drawn, naming every card with one. */
export function requirePrintable(faces: readonly DealtFace[], measurer: Measurer): void {
  const faults = faces.flatMap((face) => {
    const character = unprintableCharacterOf(face, measurer);
    return character === undefined ? [] : [{ face, character }];
  });
  if (faults.length === 0) return;
  const named = listed(faults, ({ face, character }) =>
    say.characterIn({ character: describeCharacter(character), face: nameDealtFace(face) }),
  );
  throw new Refusal('BAD_USER_INPUT', say.unprintable({ characters: named }), {
    cardIds: cardIdsOf(faults.map(({ face }) => face)),
  });
}

/** Refuses formulas that cannot be printed: it names every card with one, and the first one's fault. */
export async function requireReadableFormulas(
  faces: readonly DealtFace[],
  pen: Pen,
): Promise<void> {
  const withFormulas = faces.filter(hasFormula);
  if (withFormulas.length === 0) return;
  await pen.measurer.loadFormulas();
  const faults = withFormulas.flatMap((face) => {
    const reason = formulaProblemOf(face, { ...pen, language: face.language });
    return reason ? [{ face, reason }] : [];
  });
  const [first, ...others] = faults;
  if (!first) return;
  const named = { face: nameDealtFace(first.face), reason: first.reason };
  const message =
    others.length === 0
      ? say.badFormula(named)
      : say.badFormulas({ ...named, others: listed(others, ({ face }) => nameDealtFace(face)) });
  throw new Refusal('BAD_USER_INPUT', message, {
    cardIds: cardIdsOf(faults.map(({ face }) => face)),
  });
}

export function requireFewEnoughPages({ pageCount }: PrintDocument): void {
  requireWithin(gameLimits.pages, pageCount, say.tooManyPages);
}
