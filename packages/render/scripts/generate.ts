// Copies the font files in use, the emoji, their names and their licences from their packages into assets/.
import { Blob, Face } from 'harfbuzzjs';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';
import { ASSETS } from '../src/assets';
import { EMOJI_GRID, emojiFile, findEmoji } from '../src/fonts/emoji';
import { emojiNamesFile } from '../src/fonts/emoji-names';
import { coverageFile, FAMILIES, fontName, type Family } from '../src/fonts/families';
import { emojiNames } from './emoji-names';

const require = createRequire(import.meta.url);

function write(path: string, content: string | Uint8Array): void {
  const file = new URL(path, ASSETS);
  mkdirSync(new URL('.', file), { recursive: true });
  writeFileSync(file, content);
}

/** A higher quality would take a minute to save a tenth. */
function writeAsset(path: string, content: string | Uint8Array): void {
  const params = { [constants.BROTLI_PARAM_QUALITY]: 5, [constants.BROTLI_PARAM_LGWIN]: 24 };
  write(`${path}.br`, brotliCompressSync(content, { params }));
}

function folderOf(family: string): string {
  const name = family.replace(/(?<=[a-z])(?=[A-Z\d])/g, '-').toLowerCase();
  return dirname(require.resolve(`@expo-google-fonts/${name}/package.json`));
}

type Style = { bold: boolean; italic: boolean };

function stylesOf({ regularOnly, hasItalic }: Family): Style[] {
  const weights = regularOnly ? [false] : [false, true];
  const postures = hasItalic ? [false, true] : [false];
  return weights.flatMap((bold) => postures.map((italic) => ({ bold, italic })));
}

function copyFont(family: Family, style: Style): Face {
  const weight = `${style.bold ? '700Bold' : '400Regular'}${style.italic ? '_Italic' : ''}`;
  const folder = folderOf(family.name);
  // Older packages keep their fonts at the top, newer ones in a folder for each weight.
  const bytes = readFileSync(
    require.resolve(`./${family.name}_${weight}.ttf`, { paths: [join(folder, weight), folder] }),
  );
  writeAsset(`fonts/${fontName(family, style)}.ttf`, bytes);
  return new Face(new Blob(bytes));
}

/** A font's own meaning for a private or control code would be a wrong glyph for anyone else. */
function isPublic(codePoint: number): boolean {
  return !/\p{Co}|\p{Cc}/u.test(String.fromCodePoint(codePoint));
}

function copyFonts(): void {
  const notices = FAMILIES.map((family) => {
    const faces = stylesOf(family).map((style) => copyFont(family, style));
    const face = faces[0] as Face;
    const sets = faces.map((each) => new Set(each.collectUnicodes()));
    const codePoints = [...face.collectUnicodes()].filter((code) =>
      sets.every((set) => set.has(code)),
    );
    writeAsset(coverageFile(family), JSON.stringify(codePoints.filter(isPublic)));
    return `${face.getName(1, 'en')}: ${face.getName(0, 'en')}`;
  });
  const licence = readFileSync(join(folderOf('NotoSans'), 'LICENSE_FONT'), 'utf8');
  const terms = licence.slice(licence.indexOf('This Font Software'));
  write('fonts/LICENSE.txt', `${[...new Set(notices)].join('\n')}\n\n${terms}`);
}

function copyEmoji(): void {
  const { icons } = require('@iconify-json/twemoji/icons.json');
  const { author, license } = require('@iconify-json/twemoji/info.json');
  const iconNames: Record<string, string> = require('@iconify-json/twemoji/chars.json');
  const files: Record<string, Record<string, string>> = {};
  for (const [name, icon] of Object.entries(iconNames)) {
    const { body, height = EMOJI_GRID } = icons[icon];
    const centred = `<g transform="translate(0 ${(EMOJI_GRID - height) / 2})">${body}</g>`;
    (files[emojiFile(name)] ??= {})[name] = height === EMOJI_GRID ? body : centred;
  }
  for (const [file, drawings] of Object.entries(files)) writeAsset(file, JSON.stringify(drawings));
  writeAsset('emoji/names.json', JSON.stringify(Object.keys(iconNames)));
  write(
    'emoji/LICENSE.txt',
    `Twemoji, copyright Twitter, Inc. and other contributors: ${author.url}\n` +
      `Licensed under ${license.title}: ${license.url}\nThe drawings are as Iconify optimised them.\n`,
  );
}

function copyEmojiNames(): void {
  for (const [language, named] of emojiNames((text) => findEmoji(text) !== undefined))
    writeAsset(emojiNamesFile(language), JSON.stringify(named));
  write('emoji/LICENSE-names.txt', readFileSync(require.resolve('emojibase-data/LICENSE')));
}

rmSync(ASSETS, { recursive: true, force: true });
copyFonts();
copyEmoji();
copyEmojiNames();
