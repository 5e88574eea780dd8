import bidiFactory from 'bidi-js';

const bidi = bidiFactory();

const MAY_RUN_LEFTWARDS = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\p{Bidi_Control}]/u;

export interface Directions {
  rightToLeft: boolean;
  /** The Unicode embedding level at an offset: odd runs right to left. */
  levelAt(offset: number): number;
}

export function findDirections(text: string, rightToLeft?: boolean): Directions {
  if (!rightToLeft && !MAY_RUN_LEFTWARDS.test(text))
    return { rightToLeft: false, levelAt: () => 0 };
  // bidi-js reads UTF-16 units, and would take the halves of an emoji for Latin letters.
  const units = text.replace(/(?=\p{Emoji})[\u{10000}-\u{10ffff}]/gu, '\ufffc\ufffc');
  const base = rightToLeft === undefined ? 'auto' : rightToLeft ? 'rtl' : 'ltr';
  const { levels, paragraphs } = bidi.getEmbeddingLevels(units, base);
  return { rightToLeft: paragraphs[0]?.level === 1, levelAt: (offset) => levels[offset] ?? 0 };
}

/** One line's runs from left to right: each stretch at a level or deeper is reversed, deepest first. */
export function inVisualOrder<Run extends { level: number }>(runs: Run[], level = 0): Run[] {
  if (runs.length < 2) return runs;
  const parts: Run[][] = [];
  let deeper: Run[] = [];
  for (const run of runs) {
    if (run.level > level) deeper.push(run);
    else {
      parts.push(inVisualOrder(deeper, level + 1), [run]);
      deeper = [];
    }
  }
  parts.push(inVisualOrder(deeper, level + 1));
  return (level % 2 === 1 ? parts.reverse() : parts).flat();
}
