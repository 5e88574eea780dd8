import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import type { Page } from 'playwright-core';
import { createDeck } from '../apps/api/src/testing/decks';
import { createSchool } from '../apps/api/src/testing/schools';
import { useApp } from './testing/app';
import { soon } from './testing/checks';
import { animals, cell, press, SET_ROLE } from './testing/editor';
import { Typist, type Intentions } from './testing/typist';

const app = useApp();

const often = ['Tab', 'Tab', 'Tab', 'Enter', 'Enter', 'ArrowUp', 'ArrowUp', 'ArrowDown'] as const;
const sometimes = ['paste', 'delete', 'look', 'tag', 'offline', 'online', 'online'] as const;
const seldom = ['reload', 'binAndBack', 'readerAndBack'] as const;

const step = fc.record({
  who: fc.nat(1),
  action: fc.oneof(
    { arbitrary: fc.constantFrom(...often), weight: 10 },
    { arbitrary: fc.constantFrom(...sometimes), weight: 8 },
    { arbitrary: fc.constantFrom(...seldom), weight: 1 },
  ),
  isStyled: fc.boolean(),
  // The editor saves after a pause of 400 ms.
  wait: fc.constantFrom(0, 0, 0, 200, 450, 600),
});
const scripts = fc.sample(fc.array(fc.noBias(step), { minLength: 45, maxLength: 45 }), {
  seed: Number(process.env.SEED ?? 1),
  numRuns: 3,
});

const READ = `query ($id: ID!) { deck(id: $id) { tags cards { nodes { id front { html } back { html } } } } }`;

async function isInChoice(page: Page, word: string, { id, side }: { id: string; side: string }) {
  const row = page.locator(`[data-card="${id}"]`).filter({ has: page.getByRole('alert') });
  return (await row.locator(`[data-text="${word}"][data-field="${side}-text"]`).count()) > 0;
}

test.each(scripts.map((script, index) => [index + 1, script] as const))(
  'two teachers type at random, and every word ends on its card with its formatting or in a choice (script %i)',
  async (_, script) => {
    app.tolerate(/ERR_INTERNET_DISCONNECTED|ERR_NETWORK_CHANGED|ERR_FAILED/);
    const author = await app.signUp('Author');
    const school = await createSchool(author);
    const colleague = await school.admit(await app.signUp('Colleague'), 'TEACHER');
    const { id } = await createDeck(author, animals, { collectionId: school.collectionId });

    const intentions: Intentions = new Map();
    const tags: string[] = [];
    let words = 0;
    const typists: Typist[] = [];
    for (const person of [author, colleague]) {
      // Tall enough for every row to be rendered.
      const page = await app.visit(person, `/deck/?id=${id}`, {
        viewport: { width: 1000, height: 9000 },
      });
      page.on('dialog', (dialog) => void dialog.accept());
      const typist = new Typist(page, intentions, () => `w${words++}`);
      await typist.sitDown();
      typists.push(typist);
    }
    const goOnline = () => Promise.all(typists.map(({ page }) => page.context().setOffline(false)));

    /** Rights go while typing may be unsaved, and come back. */
    async function interrupt(
      take: () => Promise<unknown>,
      give: () => Promise<unknown>,
      whom: Typist[],
    ) {
      await take();
      await goOnline();
      for (const { page } of whom)
        await cell(page, 'Front of new card').waitFor({ state: 'detached' });
      await give();
      for (const typist of whom) await typist.sitDown();
    }
    const setRole = (role: string) => () =>
      author.ask(SET_ROLE, { schoolId: school.id, userId: colleague.id, role });
    const bin = (verb: string) => () => author.ask(`mutation { deck${verb}(id: "${id}") { id } }`);

    for (const { who, action, isStyled, wait } of script) {
      const typist = typists[who]!;
      const { page } = typist;
      if (action === 'offline' || action === 'online') {
        await page.context().setOffline(action === 'offline');
      } else if (action === 'binAndBack') {
        await interrupt(bin('Delete'), bin('Undelete'), typists);
      } else if (action === 'readerAndBack') {
        await interrupt(setRole('READER'), setRole('TEACHER'), typists.slice(1));
      } else if (action === 'reload') {
        await page.context().setOffline(false);
        await page.reload();
        await typist.sitDown();
      } else if (action === 'tag') {
        tags.push(`t${tags.length}`);
        await cell(page, 'Add a tag').pressSequentially(tags.at(-1)!);
        await press(page, 'Enter');
        await typist.sitDown();
      } else if (action === 'look') await typist.look();
      else if (action === 'delete') await typist.deleteCard();
      else if (action === 'paste') await typist.pasteColumn();
      else {
        await typist.move(action);
        await (isStyled ? typist.typeAndStyle() : typist.type());
      }
      await page.waitForTimeout(wait);
    }

    await goOnline();
    expect(intentions.size).toBeGreaterThan(8);
    await soon(async () => {
      const deck = await author.ask(READ, { id });
      const lost: string[] = [];
      for (const [word, place] of intentions) {
        const html = place.isStyled ? word.replace(/.$/, '<u>$&</u>') : word;
        const isSaved = deck.cards.nodes.some(
          (card) => card.id === place.id && card[place.side].html === html,
        );
        const choices = await Promise.all(typists.map(({ page }) => isInChoice(page, word, place)));
        if (!isSaved && !choices.includes(true)) lost.push(word);
      }
      expect(lost).toEqual([]);
      expect(deck.tags.toSorted()).toEqual(tags.toSorted());
    });
  },
  240_000,
);
