// Cells that say whether the option beside them is right.
import type { Profile } from '../guessing/columns';
import { textOf, type Cell } from '../table';

const RIGHT =
  /^(?:true|1|x|\*|[✓✔✅☑]\ufe0f?|y|yes|correct|right|ja|wahr|richtig|oui|vrai|s[ií]|sim|verdadero|да)$/i;
const WRONG = /^(?:|false|0|-|[✗✘❌☐]|n|no|incorrect|wrong|nein|falsch|non|faux|não|falso|нет)$/i;

export const isTick = (cell?: Cell): boolean => RIGHT.test(textOf(cell));

export const holdsTicks = ({ texts }: Profile): boolean =>
  texts.every((text) => RIGHT.test(text) || WRONG.test(text));
