import { beforeAll } from '@jest/globals';
import type { BrowserContextOptions } from 'playwright-core';
import type { Client } from '../../apps/api/src/testing/client';
import { createDeck } from '../../apps/api/src/testing/decks';
import { useApp } from './app';
import { statusIs } from './editor';

/** An app with one teacher, who opens a new deck in each test. */
export function useEditor() {
  const app = useApp();
  let author: Client;
  beforeAll(async () => {
    author = await app.signUp('Author');
  });

  async function edit(pairs: string[][], details = {}, options?: BrowserContextOptions) {
    const deck = await createDeck(author, pairs, details);
    const page = await app.visit(author, `/deck/?id=${deck.id}`, options);
    await statusIs(page, 'Saved');
    return { ...deck, page };
  }
  return { app, author: () => author, edit };
}
