// Pupils with empty caches, in a process of their own so that they do not slow whoever measures.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { get } from 'node:http';
import { finished } from 'node:stream/promises';
import { setTimeout } from 'node:timers/promises';

/** Returns how many got everything that their page asks for. */
export async function sendPupils(url: string, count: number, withinMs: number): Promise<number> {
  const pupils = fork(import.meta.filename, [url, String(count), String(withinMs)]);
  return (await once(pupils, 'message'))[0];
}

async function crowd(url: string, count: number, withinMs: number) {
  const { origin, pathname, hash } = new URL(url);
  const headers = { 'x-link': hash.slice(1), 'accept-encoding': 'gzip, deflate, br' };
  const page = await (await fetch(url)).text();
  const files = page
    .replace(/<script[^>]*noModule[^>]*>/gi, '')
    .match(/(?<=(?:src|href)=")\/_next\/[^"]+/g);
  const deck = await (await fetch(`${origin}/links/deck`, { headers })).json();
  const rest = deck.cards.length < deck.cardCount ? ['/links/cards'] : [];

  async function load(path: string) {
    const [response] = await once(get(origin + path, { headers }), 'response');
    await finished(response.resume());
    if (response.statusCode !== 200) throw new Error(`${response.statusCode} for ${path}`);
  }
  async function visit(index: number) {
    await setTimeout((index * withinMs) / count);
    for (const paths of [[pathname], [...new Set(files)], ['/links/deck'], rest])
      await Promise.all(paths.map(load));
  }
  const visits = await Promise.allSettled(
    Array.from({ length: count }, (_, index) => visit(index)),
  );
  return visits.filter(({ status }) => status === 'fulfilled').length;
}

if (process.argv[1] === import.meta.filename) {
  const [url, count, withinMs] = process.argv.slice(2);
  process.send!(await crowd(url!, Number(count), Number(withinMs)), () => process.exit());
}
