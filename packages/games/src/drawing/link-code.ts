import { qrCodeOf } from '@deckwright/deck';
import {
  centreOf,
  INK,
  placeCentred,
  rectanglePath,
  type Box,
  type Item,
} from '@deckwright/layout';
import { filled, frameOf, WHITE } from './shapes';

/** With its quiet zone. A usual address then has modules of nearly 0.5 mm, which survive a copier. */
export const SMALLEST_CODE = 22;

/** The QR code of an address, as large as fits the box. */
export function drawLinkCode(address: string, box: Box): Item {
  const { size, path } = qrCodeOf(address);
  const square = { x: 0, y: 0, width: size, height: size };
  const code = frameOf(square, [filled(rectanglePath(square), WHITE), filled(path, INK)]);
  return placeCentred(code, centreOf(box), 0, Math.min(box.width, box.height) / size);
}
