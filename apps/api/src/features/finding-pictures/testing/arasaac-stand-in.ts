import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterAll, beforeEach } from '@jest/globals';
import sharp from 'sharp';

const PICTOGRAMS = [
  { _id: 1, en: 'glue stick', fr: 'bâton de colle', categories: ['school'] },
  { _id: 2, en: 'jumper', fr: 'sauteur', categories: ['sport'] },
  { _id: 3, en: 'jumper', fr: 'pull', categories: ['clothes'] },
  { _id: 4, en: 'skirt', fr: 'jupe', categories: ['clothes'] },
  { _id: 5, en: 'skirting board', fr: 'plinthe', categories: ['house'] },
  { _id: 6, en: 'punch', fr: 'coup de poing', categories: ['verb'], violence: true },
];

function pictureOf(id: number, pixels: number) {
  const background = `hsl(${id * 55}, 60%, 55%)`;
  const side = Math.min(pixels, 600);
  return sharp({ create: { width: side, height: side, channels: 3, background } })
    .png()
    .toBuffer();
}

async function answer(path: string, response: ServerResponse) {
  const [, id, pixels] = /^\/static\/pictograms\/(\d+)\/\1_(300|2500)\.png$/.exec(path) ?? [];
  if (id) return response.setHeader('content-type', 'image/png').end(await pictureOf(+id, +pixels));
  const [, language, how, words] =
    /^\/v1\/pictograms\/(en|fr)\/(bestsearch|search)\/(.+)$/.exec(path) ?? [];
  const found = PICTOGRAMS.filter((one) =>
    how === 'search' ? one[language].includes(words) : how && one[language] === words,
  );
  const list = found.map(({ _id, categories, violence, ...names }) => ({
    _id,
    categories,
    violence,
    keywords: [{ keyword: names[language] }],
  }));
  response.writeHead(list.length > 0 ? 200 : 404, { 'content-type': 'application/json' });
  return response.end(JSON.stringify(list));
}

/** Answers as ARASAAC's public clients expect it to, for the enclosing file. */
export async function startArasaac() {
  const server = createServer((request, response) => {
    const path = decodeURIComponent(request.url);
    standIn.asked.push(path);
    if (standIn.fault?.path.test(path)) standIn.fault.answer(response);
    else void answer(path, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const standIn = {
    address,
    addresses: { ARASAAC_API_URL: `${address}/v1`, ARASAAC_PICTURES_URL: `${address}/static/` },
    asked: [] as string[],
    fault: null as { path: RegExp; answer(response: ServerResponse): void } | null,
  };
  beforeEach(() => void Object.assign(standIn, { asked: [], fault: null }));
  afterAll(() => {
    server.closeAllConnections();
    server.close();
  });
  return standIn;
}
