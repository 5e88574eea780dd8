export { drawFormula, type FormulaDrawing } from './text/formulas';
export { EMOJI_LANGUAGES, readEmojiNames } from './fonts/emoji-names';
export { emojiPng, emojiSvg } from './pictures/emoji-picture';
export { renderPdf, streamPdf } from './pdf/render-pdf';
export { isPicture, requireSmallEnoughPicture } from './pictures/is-picture';
export {
  memoryToDecode,
  normalisePicture,
  type NormalisedPicture,
} from './pictures/normalise-picture';
export type { PictureSource } from './pictures/picture-source';
export { thumbnail, type EncodedPicture } from './pictures/thumbnail';
export { estimatePngZip, requireFewEnoughForPng, streamPngZip } from './svg/render-png-zip';
export { renderSvg } from './svg/render-svg';
export { measurer } from './text/measurer';
export { silhouettesFrom } from './silhouettes/silhouettes-from';
