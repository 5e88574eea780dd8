import { isPicture } from '@deckwright/render';
import { z } from 'zod';
import type { Context } from '../../platform/context/context';
import { whileAwaited } from '../../platform/context/request-task';
import { Turns } from '../../platform/threads/turns';
import type { ArasaacOutcome } from './found-types';

/** For all that one request asks. */
const PATIENCE_MS = 4000;
const CALLS_AT_ONCE = 8;
const MOST_LIST_BYTES = 2 * 2 ** 20;
/** By the pixels of a side. */
const MOST_PICTURE_BYTES = { 300: 300_000, 2500: 4 * 2 ** 20 };
/** For a word that it lacks, and for a language. */
const NOTHING_FOUND = [404, 400];

const Pictogram = z.object({
  _id: z.int().positive(),
  keywords: z.array(z.object({ keyword: z.string().nullish(), plural: z.string().nullish() })),
  categories: z.array(z.string()).nullish(),
  sex: z.boolean().nullish(),
  violence: z.boolean().nullish(),
});
export type Pictogram = z.infer<typeof Pictogram>;

async function readUpTo({ body }: Response, most: number): Promise<Buffer> {
  const pieces: Uint8Array[] = [];
  let size = 0;
  for await (const piece of body ?? []) {
    if ((size += piece.length) > most) throw new Error(`The answer has more than ${most} bytes.`);
    pieces.push(piece);
  }
  return Buffer.concat(pieces);
}

/** One request's calls to ARASAAC. A call that fails gives null, and shows in `outcome`. */
export class Arasaac {
  outcome: ArasaacOutcome = 'NOT_ASKED';
  private readonly turns = new Turns((_claim, granted) => granted.length < CALLS_AT_ONCE);
  private deadline?: AbortSignal;

  private constructor(private readonly context: Context) {}

  /** Null unless the operator has switched it on. */
  static for(context: Context): Arasaac | null {
    return context.settings.ARASAAC === 'on' ? new Arasaac(context) : null;
  }

  /** `bestsearch` finds whole keywords, and `search` parts of them too. */
  find(how: 'bestsearch' | 'search', language: string, words: string): Promise<Pictogram[] | null> {
    const path = [language, how, words].map(encodeURIComponent).join('/');
    return this.call(
      `${this.context.settings.ARASAAC_API_URL}/pictograms/${path}`,
      async (response) => {
        const body = await readUpTo(response, MOST_LIST_BYTES);
        if (NOTHING_FOUND.includes(response.status)) return [];
        if (!response.ok) throw new Error(`The answer has status ${response.status}.`);
        return z.array(Pictogram).parse(JSON.parse(body.toString()));
      },
    );
  }

  picture(id: number, pixels: keyof typeof MOST_PICTURE_BYTES): Promise<Buffer | null> {
    const { ARASAAC_PICTURES_URL } = this.context.settings;
    return this.call(
      `${ARASAAC_PICTURES_URL}/pictograms/${id}/${id}_${pixels}.png`,
      async (response) => {
        const bytes = await readUpTo(response, MOST_PICTURE_BYTES[pixels]);
        if (
          response.ok &&
          response.headers.get('content-type')?.startsWith('image/png') &&
          isPicture(bytes)
        )
          return bytes;
        throw new Error(`The answer, with status ${response.status}, is no PNG.`);
      },
    );
  }

  private async call<Answer>(
    url: string,
    read: (response: Response) => Promise<Answer>,
  ): Promise<Answer | null> {
    const { log, request, viewer } = this.context;
    const deadline = (this.deadline ??= AbortSignal.timeout(PATIENCE_MS));
    const signal = AbortSignal.any([deadline, whileAwaited(request)]);
    try {
      const answer = await this.turns.take({ accountId: viewer.id }, undefined, async () =>
        read(await fetch(url, { signal, redirect: 'error' })),
      );
      if (this.outcome === 'NOT_ASKED') this.outcome = 'ANSWERED';
      return answer;
    } catch (error) {
      whileAwaited(request).throwIfAborted();
      const isFirst = this.outcome !== 'FAILED' && this.outcome !== 'TOO_SLOW';
      // Its name alone: a message may quote the address, which holds a card's words.
      if (isFirst) log.warn({ failure: (error as Error).name }, 'ARASAAC gave no usable answer');
      this.outcome = deadline.aborted ? 'TOO_SLOW' : 'FAILED';
      return null;
    }
  }
}
