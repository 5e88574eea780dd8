import { circlePath, fitPicture, type Silhouette } from '@deckwright/layout';
import { expect, test } from '@jest/globals';
import sharp from 'sharp';
import { silhouettesFrom } from './silhouettes-from';

const covered = ({ cells }: Silhouette) => cells.reduce((sum, cell) => sum + cell) / cells.length;

async function ofPicture(content: string, format: 'png' | 'jpeg') {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="400" height="200">${content}</svg>`;
  const bytes = await sharp(Buffer.from(svg)).toFormat(format).toBuffer();
  const frame = fitPicture(
    { id: format + content, width: 400, height: 200 },
    { width: 64, height: 64 },
  );
  return silhouettesFrom(async () => bytes)(frame);
}

const ground = (fill: string) => `<rect width="400" height="200" fill="${fill}"/>`;
const disc = (fill: string) => `<circle cx="200" cy="100" r="80" fill="${fill}"/>`;
const DISC = (Math.PI * 80 ** 2) / (400 * 200);

test.each([
  ['a cut-out covers its shape', disc('red'), 'png', DISC, false],
  ['a white cut-out does too', disc('white'), 'png', DISC, false],
  ['clip art on white covers its shape', ground('white') + disc('red'), 'jpeg', DISC, true],
  ['a photograph covers its box', ground('skyblue') + disc('white'), 'jpeg', 1, false],
  ['a blank picture covers its box', '', 'png', 1, false],
] as const)('%s', async (_, content, format, part, hasWhiteGround) => {
  const silhouette = await ofPicture(content, format);
  expect(silhouette).toMatchObject({ columns: 128, rows: 64, cell: 0.5, hasWhiteGround });
  expect(covered(silhouette)).toBeGreaterThanOrEqual(part);
  expect(covered(silhouette)).toBeLessThan(part + 0.04);
});

test('a hairline ring covers all that it encloses', async () => {
  const stroke = { colour: '#000000', width: 0.05 } as const;
  const ring = { kind: 'shape', path: circlePath({ x: 20, y: 20 }, 19), stroke } as const;
  const silhouette = await silhouettesFrom(async () => new Uint8Array())({
    width: 40,
    height: 40,
    items: [ring],
  });
  expect(covered(silhouette)).toBeCloseTo((Math.PI * 19 ** 2) / 1600, 1);
});
