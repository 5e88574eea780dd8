import { hasCode, retryAfterMs, UNREACHABLE } from '@/api/api-error';
import { toast } from '@/ui/toast';
import { saveAll } from '@/working-copy/sync/unsaved-work';
import { texts } from './texts';

export interface NamedDeck {
  id: string;
  title: string;
}

async function patiently<Result>(ask: () => Promise<Result>): Promise<Result> {
  try {
    return await ask();
  } catch (error) {
    const wait = retryAfterMs(error);
    if (wait === null) throw error;
    await new Promise((resolve) => setTimeout(resolve, wait));
    return ask();
  }
}

/** One deck that is refused stops no other, and a toast says why. It gives the results of the rest. */
export async function onEachDeck<Deck extends NamedDeck, Result>(
  decks: Deck[],
  act: (deck: Deck) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  let refused: { title: string; reason: string } | undefined;
  for (const deck of decks) {
    try {
      await saveAll(deck.id);
      results.push(await patiently(() => act(deck)));
    } catch (error) {
      refused ??= { title: deck.title, reason: (error as Error).message };
      if (hasCode(error, UNREACHABLE, 'UNAUTHENTICATED')) break;
    }
  }
  if (refused) {
    const others = decks.length - results.length - 1;
    toast(decks.length === 1 ? refused.reason : texts.notChanged({ ...refused, others }));
  }
  return results;
}
