import { asSeen, byEar, numberValue, otherSide, readableText, SIDES } from '@deckwright/deck';
import type { DealtFace, Row } from '../deck/deck';
import { grouped } from '../lists';
import { termsIn } from '../worksheet/terms';

/** All that a face may be taken for: its picture, its words, each term in them, and any number. */
function sensesOf(face: DealtFace): string[] {
  const text = readableText(face);
  const terms = termsIn(text, face.language).map((term) => term.text);
  return [
    face.picture ? `picture ${face.picture.id}` : '',
    ...byEar(face).slice(0, 1),
    ...terms.map((term) => term.toLowerCase().replace(/^[¿¡]|[.!?。]+$/g, '')),
    ...[asSeen(text), ...terms].map((term) => numberValue(term) ?? ''),
  ].filter(Boolean);
}

/** What the deck says might mean the same. It errs towards yes, so that a wrong choice is surely wrong. */
export class Meanings {
  private readonly keys = new Map<DealtFace, string[]>();
  private readonly facesWith: Map<string, DealtFace[]>;
  private readonly others = new Map<DealtFace, DealtFace>();
  private readonly families = new Map<DealtFace, DealtFace>();

  constructor(rows: readonly Row[]) {
    for (const row of rows) {
      for (const side of SIDES) this.others.set(row[side], row[otherSide(side)]);
    }
    const faces = [...this.others.keys()].map((face) => ({
      face,
      senses: sensesOf(face),
      hint: byEar(face)[1],
    }));
    // Hints tell words apart only where every use of the word has one.
    const bare = new Set(faces.flatMap(({ senses, hint }) => (hint ? [] : senses)));
    for (const { face, senses, hint } of faces) {
      const isWhole = (sense: string): boolean => bare.has(sense) || /^-?\d+\/\d+$/.test(sense);
      this.keys.set(
        face,
        senses.map((sense) => (isWhole(sense) ? sense : `${sense}\n${hint}`)),
      );
    }
    this.facesWith = grouped([...this.keys.keys()], (face) => this.keysOf(face));
    this.findFamilies();
  }

  /** Whether the two could pass for each other. */
  areAlike(one: DealtFace, other: DealtFace): boolean {
    return this.keysOf(one).some((key) => this.keysOf(other).includes(key));
  }

  /** Whether their cards are of one family, or have anything alike on either side. */
  areRelated(one: DealtFace, other: DealtFace): boolean {
    if (this.familyOf(one) === this.familyOf(other)) return true;
    const near = new Set(this.bothSidesOf(one));
    return this.bothSidesOf(other).some((key) => near.has(key));
  }

  /** The same for all the faces of cards that are linked by a shared front or back, however far. */
  familyOf(face: DealtFace): DealtFace | undefined {
    return this.families.get(face);
  }

  private keysOf(face: DealtFace | undefined): string[] {
    return (face && this.keys.get(face)) ?? [];
  }

  private bothSidesOf(face: DealtFace): string[] {
    return [...this.keysOf(face), ...this.keysOf(this.others.get(face))];
  }

  private findFamilies(): void {
    const followed = new Set<string>();
    for (const first of this.others.keys()) {
      if (this.families.has(first)) continue;
      const family = new Set([first]);
      for (const face of family) {
        this.families.set(face, first);
        family.add(this.others.get(face) ?? face);
        const { side } = face.origin;
        for (const key of this.keysOf(face)) {
          if (followed.has(`${side} ${key}`)) continue;
          followed.add(`${side} ${key}`);
          for (const alike of this.facesWith.get(key) ?? []) {
            if (alike.origin.side === side) family.add(alike);
          }
        }
      }
    }
  }
}
