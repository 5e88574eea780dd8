import type { Mm, Silhouette } from '@deckwright/layout';

// Looked up once: in a test's sandbox, every use of a global is slow.
const { floor, min } = Math;

/** Several pixels a cell, so that a thin line or a whisker still covers its cell. */
export const PIXELS_PER_CELL = 2;

/** Paler than this on white paper, a pixel cannot be told from the paper. */
const FAINTEST = 10;

interface Pixels {
  width: number;
  height: number;
  /** Red, green, blue and alpha, row by row. */
  data: Uint8Array;
}

const alphaAt = ({ data }: Pixels, pixel: number): number => data[pixel * 4 + 3] ?? 0;

function isWhite({ data }: Pixels, pixel: number): boolean {
  const [red = 0, green = 0, blue = 0] = [
    data[pixel * 4],
    data[pixel * 4 + 1],
    data[pixel * 4 + 2],
  ];
  return min(red, green, blue) > 255 - FAINTEST;
}

/** The pixels round the edge, `depth` pixels in. */
function rim({ width, height }: Pixels, depth: number): number[] {
  const pixels: number[] = [];
  for (let x = depth; x < width - depth; x++) {
    pixels.push(depth * width + x, (height - 1 - depth) * width + x);
  }
  for (let y = depth; y < height - depth; y++) {
    pixels.push(y * width + depth, y * width + width - 1 - depth);
  }
  return pixels;
}

/** Clip art saved with no transparency: solid all round its edge, and white along much of it. */
function standsOnWhite(image: Pixels): boolean {
  const edge = rim(image, 2);
  const white = edge.filter((pixel) => isWhite(image, pixel));
  return edge.every((pixel) => alphaAt(image, pixel) === 255) && white.length > edge.length / 2;
}

/** What a drawing covers: all but the ground that can be reached from its edge. */
export function trace(image: Pixels, pixelSize: Mm): Silhouette {
  const { width, height } = image;
  const hasWhiteGround = standsOnWhite(image);
  const outside = new Uint8Array(width * height);
  const frontier: number[] = [];
  const reach = (pixel: number): void => {
    if (outside[pixel] !== 0) return;
    if (alphaAt(image, pixel) >= FAINTEST && !(hasWhiteGround && isWhite(image, pixel))) return;
    outside[pixel] = 1;
    frontier.push(pixel);
  };
  rim(image, 0).forEach(reach);
  for (let pixel = frontier.pop(); pixel !== undefined; pixel = frontier.pop()) {
    if (pixel % width > 0) reach(pixel - 1);
    if (pixel % width < width - 1) reach(pixel + 1);
    if (pixel >= width) reach(pixel - width);
    if (pixel < outside.length - width) reach(pixel + width);
  }

  const columns = Math.ceil(width / PIXELS_PER_CELL);
  const rows = Math.ceil(height / PIXELS_PER_CELL);
  const cells = new Uint8Array(columns * rows);
  for (let y = 0; y < height; y++) {
    const row = floor(y / PIXELS_PER_CELL) * columns;
    for (let x = 0; x < width; x++) {
      if (!outside[y * width + x]) cells[row + floor(x / PIXELS_PER_CELL)] = 1;
    }
  }
  // A blank picture still needs a place on the card.
  if (!cells.includes(1)) cells.fill(1);
  return { cell: pixelSize * PIXELS_PER_CELL, columns, rows, cells, hasWhiteGround };
}
