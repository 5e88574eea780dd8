export { joinBlocks, NO_CONTENT, trimRuns, wordsWithinLimits } from './blocks';
export type { ForeignBlock, ForeignContent, ForeignParagraph, ForeignTable } from './blocks';
export { mayLackRaisedText } from './calc-paste';
export { looksLikeTex, withTexAsFormulas } from './find-tex';
export { nearestColour } from './nearest-colour';
export { readForeignHtml } from './read-foreign-html';
export { asShownInFont } from './symbol-fonts';
