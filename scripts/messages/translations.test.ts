import { LANGUAGES, wordingIn } from '@deckwright/deck';
import { loadTranslation } from '@deckwright/deck/browser-translations';
import { serverWording } from '@deckwright/deck/server-wording';
import { describe, expect, test } from '@jest/globals';
import { englishInSource, SIDES } from './english';
import { faultsOf, fingerprint } from './faults';
import { asFiles, readCatalogues, readSources } from './files';

const english = await englishInSource();

describe.each(LANGUAGES.slice(1))('%s', (language) => {
  const translation = readCatalogues(language);

  test.each(SIDES)(`the %s has all that \`npm run messages -- ${language}\` asks for`, (side) => {
    expect(faultsOf(english[side], translation[side], readSources(language)[side])).toEqual([]);
  });

  test('pupils load their texts and no others, and teachers load all', async () => {
    expect(await loadTranslation(language, ['pupils'])).toEqual(asFiles(translation).pupils);
    expect(await loadTranslation(language, ['pupils', 'app'])).toEqual(translation.browser);
  });

  test('the server speaks it', () => {
    const message = { id: 'request.signIn' };
    expect(serverWording(language, english.server)(message)).toBe(
      wordingIn(language, translation.server)(message),
    );
  });

  test('letters that fill a grid are as many as in English', () => {
    for (const [side, id] of [
      ['server', 'bingo.letters'],
      ['browser', 'print.games.crossword.sample'],
      ['browser', 'print.games.wordSearch.sample'],
    ])
      expect([id, [...translation[side][id]].length]).toEqual([id, english[side][id].length]);
  });
});

const PATTERN = '<b>{name}</b> {side, select, front {has} other {had}} {count, number}';

test.each([
  ['<b>{name}</b> {side, select, front {a} other {b}} {count, plural, one {#} other {#}}', []],
  [undefined, ['missing']],
  [' ', ['malformed']],
  ['<b>{name}</b> {side, select, front {a} other {b}} {count, number', ['malformed']],
  ['<b>{nom}</b> {side, select, front {a} other {b}} {count, number}', ['malformed']],
  ['{name} {side, select, front {a} other {b}} {count, number}', ['malformed']],
  ['<b>{name}</b> {side, select, recto {a} other {b}} {count, number}', ['malformed']],
  ["<b>{name}</b> {side, select, front {a} other {b}} d'{count, number}", ['malformed']],
])('the translation %j has the faults %j', (translated, kinds) => {
  const faults = faultsOf({ id: PATTERN }, { id: translated }, { id: fingerprint(PATTERN) });
  expect(faults.map(({ kind }) => kind)).toEqual(kinds);
});

test('a translation is stale once its English has changed, and left over once that has gone', () => {
  const sources = { saved: fingerprint('Saved'), old: fingerprint('Old') };
  expect(faultsOf({ saved: 'Not saved' }, { saved: 'Enregistré', old: 'Vieux' }, sources)).toEqual([
    { id: 'saved', kind: 'stale', detail: '"Not saved"' },
    { id: 'old', kind: 'left over', detail: '' },
  ]);
});
