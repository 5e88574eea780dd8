export { renderPdf, type ProgressListener } from './pdf/renderPdf';
export { isPicture } from './pictures/isPicture';
export {
  MAX_PICTURE_BYTES,
  normalisePicture,
  type NormalisedPicture,
} from './pictures/normalisePicture';
export type { PictureSource } from './pictures/pictureSource';
export { thumbnail } from './pictures/thumbnail';
export { MAX_PNG_CARDS, renderPngZip } from './svg/renderPngZip';
export { renderSvg } from './svg/renderSvg';
export { measurer } from './text/measurer';
