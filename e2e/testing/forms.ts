import type { Locator, Page } from 'playwright-core';
import { PASSWORD } from '../../apps/api/src/testing/client';
import { button } from './editor';

export const heading = (page: Page, name: string) =>
  page.getByRole('heading', { name, exact: true });

export const section = (page: Page, name: string) =>
  page.getByRole('region', { name, exact: true });

export async function choose(page: Page, menu: string, item: string) {
  await page.getByRole('button', { name: menu }).click();
  await page.getByRole('menuitem', { name: item, exact: true }).click();
  await page.getByRole('menu').waitFor({ state: 'detached' });
}

export async function pick(page: Page, label: string | RegExp, option: string | RegExp) {
  await page.getByRole('button', { name: label }).click();
  await page.getByRole('option', { name: option }).click();
}

/** Presses the Copy button in that part of the page, and returns what is on the clipboard. */
export async function copy(part: Locator) {
  await part.getByRole('button', { name: 'Copy' }).click();
  await part.getByRole('button', { name: 'Copied' }).waitFor();
  return part.page().evaluate(() => navigator.clipboard.readText());
}

export async function signIn(page: Page, email: string, password = PASSWORD) {
  await heading(page, 'Sign in').waitFor();
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password').fill(password);
  await button(page, 'Sign in').click();
}
