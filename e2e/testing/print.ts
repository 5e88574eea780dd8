import { readFile } from 'node:fs/promises';
import type { Locator, Page } from 'playwright-core';
import { readPdf } from '../../packages/render/src/testing/read-pdf';
import { button } from './editor';

export const frenchPairs = `
  le chien = dog; le chat = cat; la vache = cow; le cheval = horse; l’oiseau = bird;
  le poisson = fish; l’élève = pupil; l’école = school; le cahier = notebook; la règle = ruler;
  la fenêtre = window; la porte = door; le pain = bread; le fromage = cheese; l’œuf = egg;
  la pomme = apple; le lait = milk; le gâteau = cake; la sœur = sister; le frère = brother;
  le garçon = boy; la fille = girl; l’été = summer; l’hiver = winter; la forêt = forest;
  la mer = sea; le soleil = sun; la lune = moon; Noël = Christmas; la clé = key`
  .split(';')
  .map((pair) => pair.trim().split(' = '));

export const tile = (page: Page, game: string) =>
  page.getByRole('radiogroup', { name: 'Game' }).getByText(game, { exact: true });

export const says = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();

export const unfold = (page: Page, title: string) =>
  page.getByRole('button', { name: new RegExp(`^${title}`), expanded: false }).click();

export async function type(page: Page, label: string, text: string) {
  await page.getByRole('textbox', { name: label, exact: true }).fill(text);
  await page.keyboard.press('Tab');
}

/** The picture of a page, once it has caught up with the choices. */
export async function shown(page: Page, name: string) {
  await page.waitForURL(/code=/);
  const image = page.locator('[aria-busy=false]').getByAltText(name, { exact: true });
  return (await image.getAttribute('src'))!;
}

export async function download(page: Page, from: Locator = button(page, 'Download PDF')) {
  const [file] = await Promise.all([page.waitForEvent('download'), from.click()]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

export async function downloadPages(page: Page, from?: Locator) {
  return readPdf((await download(page, from)).bytes);
}
