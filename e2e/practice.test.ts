import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { createDeck, numberedPairs, UPDATE_CARD } from '../apps/api/src/testing/decks';
import { print } from '../apps/api/src/testing/jobs';
import { createLink } from '../apps/api/src/testing/links';
import { plainPhoto } from '../apps/api/src/testing/pictures';
import { createSchool } from '../apps/api/src/testing/schools';
import { dark, phone, useApp } from './testing/app';
import { expectAccessible, soon } from './testing/checks';

const app = useApp();

const WORDS = [
  ['pupil', 'l’élève'],
  ['to go', 'aller; marcher'],
  ['because', 'parce que'],
];

async function linked(pairs = WORDS, input = {}) {
  const teacher = await app.signUp();
  const deck = await createDeck(teacher, pairs, {
    frontLanguage: 'en',
    backLanguage: 'fr',
    ...input,
  });
  return { teacher, deck, link: await createLink(teacher, deck.id) };
}

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const shown = (page: Page, text: string) => page.getByText(text, { exact: true }).waitFor();
const asked = (page: Page) => page.getByRole('group', { name: 'The question' }).innerText();

test('a teacher shares a deck with a print, and an admin ends the link', async () => {
  const admin = await app.signUp('Head');
  const school = await createSchool(admin);
  const teacher = await school.admit(await app.signUp('Ann'), 'TEACHER');
  const deck = await createDeck(teacher, WORDS, { collectionId: school.collectionId });
  await print(teacher, { deckId: deck.id, game: { loop: {} } });

  const page = await app.visit(teacher, `/deck/?id=${deck.id}`);
  await button(page, 'Share').click();
  await button(page, 'Make a link').dblclick();
  const url = await page.getByLabel('Link for pupils').inputValue();
  await page.getByLabel('Last day').fill('2999-05-04');
  await page.getByRole('button', { name: 'Add prints' }).click();
  await page.getByText(/: loop cards$/).click();
  await shown(page, '1 file');
  await expectAccessible(page);

  const pupil = await app.visit(null, `${url}.`, phone);
  await shown(pupil, 'pupil');
  expect(await pupil.getByRole('link').allInnerTexts()).toEqual(['French - loop cards']);
  expect(await pupil.context().cookies()).toEqual([]);

  const office = await app.visit(admin, `/school/?id=${school.id}`);
  await office.getByText(/Made by Ann.*until 4 May 2999/).waitFor();
  await office.getByRole('button', { name: /^End link:/ }).click();
  await button(office, 'End link').click();
  await shown(office, 'That link no longer works.');
  app.tolerate(/404/);
  await pupil.reload();
  await pupil.getByText('This link does not work.').waitFor();
  await expectAccessible(pupil);
  expect(app.output()).not.toContain(url.split('#')[1]);
});

test('cards flip by touch and keys, with pictures and formulas, and carry on offline', async () => {
  const teacher = await app.signUp();
  const { id: pictureId } = await teacher.upload('a.jpg', await plainPhoto('red'));
  const cards = [
    { front: { html: 'parl<b>e</b>' }, back: { text: 'speak' } },
    { front: { pictureId }, back: { html: '<tex>\\frac{3}{4}</tex>' } },
  ];
  const link = await createLink(teacher, (await createDeck(teacher, [], { cards })).id);
  const page = await app.visit(null, link.url, { ...phone, ...dark });
  await page.locator('b', { hasText: 'e' }).tap();
  await shown(page, 'speak');
  await expectAccessible(page);
  await page.waitForLoadState('networkidle');

  await page.context().setOffline(true);
  await page.keyboard.press('ArrowRight');
  await soon(async () =>
    expect(
      await page.getByAltText('Picture').evaluate((image) => image.naturalWidth),
    ).toBeGreaterThan(0),
  );
  await page.keyboard.press('Space');
  await page.locator('[data-formula=drawn]').waitFor();
  await button(page, 'Show Back first').click();
  await button(page, 'Learn').click();
  await button(page, 'Start').click();
  expect(await asked(page)).toBe('speak');
});

test('Learn goes from choosing to typing, marks fairly, and remembers through an edit', async () => {
  const { teacher, deck, link } = await linked();
  const page = await app.visit(null, link.url, phone);
  await button(page, 'Learn').click();
  await button(page, 'Start').click();
  const next = () => button(page, 'Next').press('Enter');
  await button(page, 'parce que').click();
  await shown(page, 'Not this time.');
  await expectAccessible(page);
  await next();

  const typed = {
    'to go': ['Marcher.', 'Right!'],
    because: ['car', 'Not this time.'],
    pupil: ["l'eleve", 'Nearly right. Look at the accents.'],
  };
  const ways = [];
  while (await page.getByRole('progressbar').isVisible()) {
    const prompt = await asked(page);
    const field = page.getByLabel('Type the answer');
    const isTyped = await field.isVisible();
    ways.push(`${prompt} ${isTyped ? 'typed' : 'chosen'}`);
    if (isTyped) {
      await button(page, 'é').click();
      expect(await field.inputValue()).toBe('é');
      await field.fill(typed[prompt][0]);
      await field.press('Enter');
      await shown(page, typed[prompt][1]);
    } else {
      await button(page, Object.fromEntries(WORDS)[prompt]).click();
    }
    if (isTyped && prompt === 'pupil') await expectAccessible(page);
    await (isTyped && prompt === 'because' ? button(page, 'I was right').press('Enter') : next());
  }
  expect(ways).toEqual([
    'to go chosen',
    'because chosen',
    'pupil chosen',
    'to go typed',
    'because typed',
    'pupil typed',
  ]);
  await shown(page, 'All done for today');

  await teacher.ask(UPDATE_CARD, {
    id: deck.cards[0].id,
    revision: 1,
    input: { front: { text: 'the pupil' } },
  });
  await page.clock.setFixedTime(Date.now() + 24 * 60 * 60 * 1000);
  await page.reload();
  await button(page, 'Learn').click();
  await shown(page, '1 card to repeat.');
  await button(page, 'Start').click();
  expect(await asked(page)).toBe('the pupil');

  page.once('dialog', (question) => question.accept());
  await button(page, 'Clear my progress').click();
  await shown(page, 'Your progress is cleared.');
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test('Match is played against the clock', async () => {
  const page = await app.visit(null, (await linked()).link.url, { ...phone, ...dark });
  await button(page, 'Match').click();
  await button(page, 'Start').click();
  await button(page, 'pupil').click();
  await button(page, 'parce que').click();
  await shown(page, 'Those are not a pair.');
  await expectAccessible(page);
  for (const word of WORDS.flat()) await button(page, word).click();
  await page.getByRole('heading', { name: /You took \d+\.\d seconds/ }).waitFor();
  await shown(page, 'A new best time!');
});

test('only a voice on the device ever speaks', async () => {
  const { link } = await linked();
  const page = await app.visit(null, '/sign-in/');
  await page.addInitScript(() => {
    speechSynthesis.getVoices = () => [
      { lang: 'en-GB', localService: false },
      { lang: 'fr-CA', localService: false },
      { lang: 'fr_FR', localService: true },
    ];
    globalThis.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
    speechSynthesis.speak = ({ text, voice }) => (globalThis.said = [text, voice.lang]);
  });
  await page.goto(link.url);
  await shown(page, 'pupil');
  expect(await button(page, 'Listen').count()).toBe(0);
  await button(page, 'Turn over').click();
  await button(page, 'Listen').click();
  expect(await page.evaluate(() => globalThis.said)).toEqual(['l’élève', 'fr_FR']);
});

test('a large deck is whole once its first cards show', async () => {
  const page = await app.visit(null, (await linked(numberedPairs(250))).link.url);
  await shown(page, '1 of 250');
  await page.waitForLoadState('networkidle');
  await button(page, 'Previous').click();
  await shown(page, 'mot 250');
});

test('on the whiteboard, a clicker shows the answer and then the next card', async () => {
  const { teacher, deck } = await linked();
  const page = await app.visit(teacher, `/deck/?id=${deck.id}`);
  await button(page, 'Practise').click();
  await page.getByRole('menuitem', { name: 'Show on the whiteboard' }).click();
  await button(page, 'Leave full screen').waitFor();
  const word = page.getByText('pupil', { exact: true });
  expect((await word.boundingBox()).height).toBeGreaterThan(150);
  for (const [key, text] of [
    ['PageDown', 'l’élève'],
    ['PageDown', 'to go'],
    ['PageUp', 'pupil'],
  ]) {
    await page.keyboard.press(key);
    await shown(page, text);
  }
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await button(page, 'Full screen').waitFor();
});
