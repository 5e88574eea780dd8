import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { COMMANDS } from '../apps/admin/src/editor/formula/buildable';
import { createDeck, UPDATE_CARD } from '../apps/api/src/testing/decks';
import { dark, phone } from './testing/app';
import { expectAccessible, soon } from './testing/checks';
import {
  animals,
  button,
  cell,
  focusedName,
  paste,
  pasteHtml,
  press,
  statusIs,
  textIn,
  type,
} from './testing/editor';
import { choose } from './testing/forms';
import { useEditor } from './testing/use-editor';

const { app, author, edit: editPlain } = useEditor();

const READ = `query ($id: ID!) { deck(id: $id) { cards { nodes { front { html } back { html } } } } }`;

async function edit(pairs: string[][], details = {}, options = {}) {
  const cards = pairs.map(([front, back]) => ({ front: { html: front }, back: { html: back } }));
  const deck = await editPlain([], { cards, ...details }, options);
  const expectHtml = (expected: (string | null)[][]) =>
    soon(async () => {
      const { nodes } = (await author().ask(READ, { id: deck.id })).cards;
      expect(nodes.map(({ front, back }) => [front.html, back.html])).toEqual(expected);
    });
  return { ...deck, expectHtml };
}

async function paint(page: Page, colour: string) {
  await button(page, 'Text colour').click();
  await page.getByRole('menuitem', { name: colour }).click();
  await soon(async () => expect(await focusedName(page)).toMatch(/card/));
}

const red = (text: string) => `<span class="red">${text}</span>`;

async function openBuilder(page: Page) {
  await press(page, 'ControlOrMeta+m');
  await page.locator('math-field:focus').waitFor();
}

test('endings, powers and accents are typed without leaving the cell, and undone', async () => {
  const { page, expectHtml } = await edit([], { frontLanguage: 'fr' });
  await type(page, 'parl');
  await press(page, 'ControlOrMeta+b');
  await button(page, 'é').click();
  await type(page, 'e');
  expect(await button(page, 'Bold').getAttribute('aria-pressed')).toBe('true');
  await type(page, '\t10');
  await press(page, 'ControlOrMeta+.', '3', 'ControlOrMeta+.', 'm', 'Enter');
  await button(page, 'ç').click({ modifiers: ['Shift'] });
  await type(page, 'a va');
  await press(page, 'Shift+ArrowLeft', 'Shift+ArrowLeft', 'ControlOrMeta+i', 'ControlOrMeta+u');
  await paint(page, 'Red');
  const first = ['parl<b>ée</b>', '10<sup>3</sup>m'];
  await expectHtml([first, [`Ça ${red('<i><u>va</u></i>')}`, null]]);
  await expectAccessible(page);

  await button(page, 'Clear formatting').click();
  await expectHtml([first, ['Ça va', null]]);
  await press(page, 'ControlOrMeta+z', 'ControlOrMeta+z', 'ControlOrMeta+z');
  await expectHtml([first, ['Ça <i>va</i>', null]]);
});

test('a click puts the caret where it lands, and a quick Home or Backspace after Tab is not lost', async () => {
  const { page, expectHtml } = await edit([
    ['a', 'b'],
    ['mm<b>mm</b>', 'x<tex>y</tex>'],
  ]);
  const { x, y } = (await cell(page, 'Front of card 2').locator('b').boundingBox())!;
  await page.mouse.click(x + 1, y + 8);
  await press(page, '-', 'Tab', 'Home', '2', 'End', 'Backspace', 'z');
  await expectHtml([
    ['a', 'b'],
    ['mm-<b>mm</b>', '2xz'],
  ]);
});

test('the bar is worked from the keyboard', async () => {
  const { page, expectHtml } = await edit([['CO2', 'gas']]);
  await cell(page, 'Front of card 1').click();
  await press(page, 'Shift+ArrowLeft', 'Alt+F10', ...Array(5).fill('ArrowRight'));
  expect(await focusedName(page)).toBe('Lowered text');
  await press(page, 'Enter');
  expect(await focusedName(page)).toBe('Front of card 1');
  await expectHtml([['CO<sub>2</sub>', 'gas']]);
});

test('a rectangle is dragged, formatted, cut, pasted and emptied, each in one step', async () => {
  const { page, expectHtml } = await edit(animals);
  await cell(page, 'Back of card 1').dragTo(cell(page, 'Back of card 2'));
  await page.getByText('2 cells').waitFor();
  await expectAccessible(page);
  await paint(page, 'Red');
  await press(page, 'Shift+ArrowLeft', 'ControlOrMeta+b', 'ControlOrMeta+x');
  await expectHtml([[null, null], [null, null], animals[2]!]);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('chien\tdog\nchat\tcat');

  await cell(page, 'Front of card 3').click();
  await press(page, 'ControlOrMeta+v');
  const moved = [
    ['<b>chien</b>', red('<b>dog</b>')],
    ['<b>chat</b>', red('<b>cat</b>')],
  ];
  await expectHtml([[null, null], [null, null], ...moved]);
  await press(page, 'ControlOrMeta+z', 'ControlOrMeta+z');
  await expectHtml([...moved, animals[2]!]);

  await button(page, 'Select every back').click();
  await paste(page, 'animal');
  await cell(page, 'Front of card 2').click();
  await press(page, 'Shift+ArrowDown', 'Delete');
  await type(page, 'x');
  await expectHtml([
    ['<b>chien</b>', 'animal'],
    ['x', 'animal'],
    [null, 'animal'],
  ]);
  await press(page, 'Shift+ArrowDown', 'Shift+Space', 'Delete');
  await expectHtml([['<b>chien</b>', 'animal']]);
});

test('one colour goes to nouns that lie apart, by Ctrl + click or by ticking their cards', async () => {
  const { page, expectHtml } = await edit(animals);
  await cell(page, 'Front of card 1').click();
  await cell(page, 'Front of card 3').click({ modifiers: ['ControlOrMeta'] });
  await paint(page, 'Red');
  await cell(page, 'Front of card 2').click();
  await page.getByRole('checkbox', { name: 'Select card 2' }).click();
  await button(page, 'Only the backs').click();
  await button(page, 'Italic').click();
  await expectHtml([
    [red('chien'), 'dog'],
    ['chat', '<i>cat</i>'],
    [red('vache'), 'cow'],
  ]);
});

test('a paste keeps its formatting, and nothing in it runs, loads or links', async () => {
  const { page, expectHtml } = await edit([['a', 'b']]);
  await cell(page, 'Front of card 1').click();
  await pasteHtml(
    page,
    ' x2',
    '<a href="/elsewhere"> x</a><sup style="font:9pt Arial">2</sup><img src="/missing" onerror="fail()">',
  );
  await press(page, 'Enter');
  await pasteHtml(page, 'le\tthe', '<table><tr><td style="color:#e00">le<td><em>the</em></table>');
  await expectHtml([
    ['a x<sup>2</sup>', 'b'],
    [red('le'), '<i>the</i>'],
  ]);
  expect(await page.getByRole('grid').locator('a, img[src], [style*=font]').count()).toBe(0);

  await press(page, 'ControlOrMeta+c', 'ArrowUp', 'ArrowRight', 'F2', 'ControlOrMeta+v');
  await expectHtml([
    ['a x<sup>2</sup>', `b${red('le')}`],
    [red('le'), '<i>the</i>'],
  ]);
});

test('a formula is built with no TeX, shown as it prints, and changed', async () => {
  const { page, expectHtml } = await edit([]);
  await openBuilder(page);
  await button(page, 'Fraction').click();
  await type(page, '3');
  await press(page, 'Enter');
  await page.getByText('Fill in the empty boxes').waitFor();
  await type(page, '\t4');
  await press(page, 'ArrowRight');
  await button(page, 'π').click();
  await type(page, 'r^10');
  await button(page, 'Sum').locator('svg').waitFor();
  await expectAccessible(page);
  await press(page, 'Enter');
  await type(page, '\tarea');
  await expectHtml([['<tex>\\frac34\\pi r^{10}</tex>', 'area']]);

  const { x, y } = (await cell(page, 'Front of card 1').locator('svg').boundingBox())!;
  await page.mouse.dblclick(x + 5, y + 10);
  await page.locator('math-field:focus').waitFor();
  await type(page, '+1');
  await button(page, 'Done').click();
  await expectHtml([['<tex>\\frac34\\pi r^{10}+1</tex>', 'area']]);

  await openBuilder(page);
  await press(page, 'Escape');
  await soon(async () => expect(await focusedName(page)).toBe('Front of card 1'));
  await press(page, 'Tab', 'Shift+Tab', 'a');
  await expectHtml([['a', 'area']]);
});

test('the server prints every command that the builder may save', async () => {
  const inUse = ['\\left(x\\right)', '\\begin{cases}x\\end{cases}', '\\sum\\limits_1 x'];
  const others = [...COMMANDS].filter((name) => !/^(left|right|begin|end|limits)$/.test(name));
  const tex = [...inUse, ...others.map((name) => `x\\${name}{A}{b}`)];
  const drawn = await author().ask(
    'query ($tex: [String!]!) { formulas(tex: $tex) { tex problem } }',
    { tex },
  );
  expect(drawn.filter(({ problem }) => problem)).toEqual([]);
});

test('chemistry and TeX are typed, and a formula that cannot be read is kept with its reason', async () => {
  const { page, expectHtml } = await edit([], {}, { ...phone, ...dark });
  await button(page, 'Formula').click();
  await page.getByRole('dialog').getByText('Chemistry', { exact: true }).click();
  await cell(page, 'Substance or reaction').fill('2H2 + O2');
  await button(page, 'Reaction arrow').click();
  await type(page, '2H2O');
  await expectAccessible(page);
  await press(page, 'Enter', 'Tab', 'ControlOrMeta+m');
  await page.getByRole('dialog').getByText('TeX', { exact: true }).click();
  await cell(page, 'Formula in TeX').fill('$\\frak{1}{$');
  await press(page, 'Enter');
  await expectHtml([['<tex>\\ce{2H2 + O2 -&gt; 2H2O}</tex>', '<tex>\\frak{1}{</tex>']]);
  await cell(page, 'Back of card 1').locator('[data-formula=unreadable][title]').waitFor();
  await button(page, '1 to check').waitFor();
  await expectAccessible(page);
});

test('text that looks like TeX or numbered pinyin changes only on request', async () => {
  const typed = [
    ['\\frac{1}{2} of $5', 'ni3 hao3'],
    ['\\(x^2\\)', 'xie4xie'],
  ];
  const { page, expectHtml } = await edit([]);
  await type(page, typed.map((pair) => pair.join('\t')).join('\n'));
  await expectHtml(typed);
  await button(page, 'Add tone marks').click();
  await button(page, 'Select every front').click();
  await button(page, 'Show as a formula').click();
  await expectHtml([
    ['<tex>\\frac{1}{2}</tex> of $5', 'ni3 hao3'],
    ['<tex>x^2</tex>', 'xièxie'],
  ]);
});

test('a reading goes over its kanji, and an input method goes on behind it', async () => {
  const { page, expectHtml } = await edit([['食べ物', 'food']], { frontLanguage: 'ja' });
  await cell(page, 'Front of card 1').click();
  await press(page, 'ControlOrMeta+k');
  await cell(page, 'How it is read').fill('たべもの');
  await expectAccessible(page);
  await press(page, 'Enter');
  const keyboard = await page.context().newCDPSession(page);
  for (const text of ['d', 'で', 'です'])
    await keyboard.send('Input.imeSetComposition', {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
  await keyboard.send('Input.insertText', { text: 'です' });
  const eat = '<ruby>食<rt>た</rt></ruby>べ';
  await expectHtml([[`${eat}<ruby>物<rt>もの</rt></ruby>です`, 'food']]);

  await press(page, 'Backspace', 'Backspace', 'ControlOrMeta+k');
  await button(page, 'Remove the reading').click();
  await expectHtml([[`${eat}物`, 'food']]);
});

test('a colleague’s change under an open dialog becomes a choice, and the history shows formatting', async () => {
  const { page, cards } = await edit([['山', 'hill']]);
  await cell(page, 'Front of card 1').click();
  await press(page, 'ControlOrMeta+k');
  const input = { front: { html: '<u>大</u>山' } };
  await author().ask(UPDATE_CARD, { id: cards[0].id, revision: 1, input });
  await page.locator('[data-card] u').waitFor();
  await cell(page, 'How it is read').fill('やま');
  await button(page, 'Done').click();
  await page.getByRole('group', { name: 'Your version' }).locator('rt').waitFor();
  await page.getByRole('group', { name: 'Their version' }).locator('u').waitFor();
  await choose(page, 'More for', 'History');
  await page.getByRole('dialog').locator('ins u').waitFor();
});

test('the six colours can be read in the dark, on a selected cell too', async () => {
  const colours = ['red', 'orange', 'green', 'blue', 'purple', 'pink'];
  const words = colours.map((name) => `<span class="${name}">${name}</span>`).join(' ');
  const { page } = await edit([[words, words]], {}, dark);
  await button(page, 'Select every front').click();
  await expectAccessible(page);
});

test('offline, a formula is typed as TeX and spelt out, and is drawn once back online', async () => {
  app.tolerate(/ERR_INTERNET_DISCONNECTED|Failed to load chunk/);
  const { page, expectHtml } = await edit([]);
  await page.context().setOffline(true);
  await press(page, 'ControlOrMeta+m');
  await page.getByText('The maths tools did not load').waitFor();
  await page.getByRole('dialog').getByText('TeX', { exact: true }).click();
  await cell(page, 'Formula in TeX').fill('x^2');
  await press(page, 'Enter');
  expect((await textIn(page, 'Front of card 1')).trim()).toBe('x²');
  await page.context().setOffline(false);
  await cell(page, 'Front of card 1').getByRole('img', { name: 'x²' }).waitFor();
  await expectHtml([['<tex>x^2</tex>', null]]);
});

test('a deck with no formula loads no formula code, fonts or drawings', async () => {
  const { id } = await createDeck(author(), animals);
  const page = await app.visit(author(), 'about:blank');
  const loaded: Promise<string>[] = [];
  page.on('response', (response) => {
    const request = response.request();
    const isCode = /script|stylesheet/.test(request.resourceType());
    loaded.push(isCode ? response.text() : Promise.resolve(request.postData() ?? ''));
  });
  const formulaCode = async () =>
    new Set(
      (await Promise.all(loaded))
        .join()
        .match(/ML__keyboard|KaTeX_Main|"query":"query DrawFormulas/g),
    );

  await page.goto(`/deck/?id=${id}`);
  await cell(page, 'Front of card 1').click();
  await press(page, 'ControlOrMeta+b', 's');
  await statusIs(page, 'Saved');
  expect(await formulaCode()).toEqual(new Set());
  await openBuilder(page);
  await soon(async () => expect((await formulaCode()).size).toBe(3));
});

test('maths is unchanged by a look at Chemistry, and by clearing a cell that Tab selected', async () => {
  const { page, expectHtml } = await edit([['a', '<b>10<sup>3</sup></b>']]);
  await cell(page, 'Front of card 1').click();
  await press(page, 'ControlOrMeta+m');
  const visit = (way) => page.getByRole('dialog').getByText(way, { exact: true }).click();
  await visit('TeX');
  await cell(page, 'Formula in TeX').fill('x^2-4');
  await visit('Chemistry');
  await visit('TeX');
  await button(page, 'Done').click();
  await soon(async () => expect(await focusedName(page)).toBe('Front of card 1'));
  await press(page, 'Tab');
  await button(page, 'Clear formatting').click();
  await expectHtml([['a<tex>x^2-4</tex>', '10<sup>3</sup>']]);
});

test('a paste over cells that lie apart writes to no other card', async () => {
  const { page, expectHtml } = await edit(animals);
  await cell(page, 'Back of card 1').click();
  await cell(page, 'Back of card 3').click({ modifiers: ['ControlOrMeta'] });
  await paste(page, 'a\nb\nc');
  await page.getByText('Nothing was pasted, because it needs 3 cards').waitFor();
  await paste(page, 'x\ny');
  await expectHtml([['chien', 'x'], animals[1]!, ['vache', 'y']]);
});

test('a paste from Calc warns that raised text may be lost', async () => {
  const { page } = await edit([]);
  const html = readFileSync('packages/formats/src/testing/libreoffice/calc.html.txt', 'utf8');
  await pasteHtml(page, '103\ta thousand', html);
  await page.getByText('so 10³ becomes 103').waitFor();
});

test.each(['en-GB', 'de-DE'])('on a phone every tool is in view, in %s', async (locale) => {
  const { id } = await createDeck(author(), animals, { frontLanguage: 'fr', backLanguage: 'de' });
  const page = await app.visit(author(), `/deck/?id=${id}`, { ...phone, locale });
  const toolbar = page.locator('[data-format-bar]').locator('..');
  const cells = page.locator('[data-card]').getByRole('textbox');
  await cells.first().tap();
  expect(await page.locator('html').getAttribute('lang')).toContain(locale.slice(0, 2));
  const { height } = (await toolbar.boundingBox())!;
  expect(height).toBeLessThan(160);
  const expectSteady = async () => {
    expect((await toolbar.boundingBox())!.height).toBe(height);
    const scrolling = await page
      .locator('html')
      .or(toolbar.locator('div'))
      .evaluateAll((boxes) =>
        boxes.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.className),
      );
    expect(scrolling).toEqual([]);
  };
  await expectSteady();
  await press(page, 'End');
  await button(page, '»').tap();
  await cells.first().getByText('chien»').waitFor();

  await cells.nth(1).tap();
  await button(page, 'ß').waitFor();
  await expectSteady();
  await press(page, 'Escape', 'Shift+ArrowDown');
  await expectSteady();
});

test('on a phone, what is offered for a cell is in a menu', async () => {
  const { page, expectHtml } = await edit([['ni3 hao3', 'hello']], {}, phone);
  await cell(page, 'Front of card 1').tap();
  await choose(page, 'More for this text', 'Add tone marks');
  await expectHtml([['nǐ hǎo', 'hello']]);
  await soon(async () => expect(await focusedName(page)).toBe('Front of card 1'));
});
