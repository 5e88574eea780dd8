import { encode } from 'uqr';

/** Scanners need this many empty modules round a code. */
const QUIET_ZONE = 4;

/**
 * A QR code as SVG path data, in modules, to fill in black on a white square of `size`, which
 * includes the quiet zone. Neighbours in a row are one shape, so that no seam shows between them.
 */
export function qrCodeOf(text: string): { size: number; path: string } {
  const { size, data } = encode(text, { ecc: 'M', border: QUIET_ZONE });
  const runs = data.flatMap((row, y) =>
    Array.from(
      row.map(Number).join('').matchAll(/1+/g),
      ({ index: x, 0: { length } }) => `M${x} ${y}h${length}v1h-${length}z`,
    ),
  );
  return { size, path: runs.join('') };
}
