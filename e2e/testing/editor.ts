import { expect } from '@jest/globals';
import type { Page } from 'playwright-core';
import type { Client } from '../../apps/api/src/testing/client';
import { readPairs } from '../../apps/api/src/testing/decks';
import { soon } from './checks';

export const animals = [
  ['chien', 'dog'],
  ['chat', 'cat'],
  ['vache', 'cow'],
];

/** A field by its name, such as "Front of card 1". */
export const cell = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });

/** What a cell or a text area says. */
export const textIn = (page: Page, name: string) =>
  cell(page, name).evaluate((field) =>
    field instanceof HTMLTextAreaElement ? field.value : field.innerText.replace(/\n$/, ''),
  );

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

export const focusedName = (page: Page) => page.evaluate(() => document.activeElement?.ariaLabel);

export const statusIs = (page: Page, status: string) =>
  page.getByRole('status', { name: 'Saving' }).getByText(status, { exact: true }).waitFor();

export async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Types text in which a tab is the Tab key. */
export async function type(page: Page, text: string) {
  for (const part of text.split(/(\t)/))
    await (part === '\t' ? page.keyboard.press('Tab') : page.keyboard.type(part));
}

export async function paste(page: Page, text: string) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press('ControlOrMeta+v');
}

/** By way of a copy event, since `navigator.clipboard` would clean the markup first. */
export async function pasteHtml(page: Page, text: string, html: string) {
  await page.evaluate(
    (copied) => {
      const fill = (event: ClipboardEvent) => {
        for (const [type, data] of Object.entries(copied)) event.clipboardData!.setData(type, data);
        event.preventDefault();
        event.stopPropagation();
      };
      addEventListener('copy', fill, { capture: true, once: true });
      document.execCommand('copy');
    },
    { 'text/plain': text, 'text/html': html },
  );
  await page.keyboard.press('ControlOrMeta+v');
}

export const expectSaved = (person: Client, deckId: string, pairs: (string | null)[][]) =>
  soon(async () => expect(await readPairs(person, deckId)).toEqual(pairs));

export const SET_ROLE = `mutation ($schoolId: ID!, $userId: ID!, $role: SchoolRole!) {
  memberSetRole(schoolId: $schoolId, userId: $userId, role: $role) { id }
}`;
