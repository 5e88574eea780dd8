import { textRun, wordsOf, type Run, type Words } from '@deckwright/deck';
import { cardsOf } from './cards-of';

const formula = (tex: string): Words => wordsOf([{ kind: 'formula', tex, marks: {} }]);

/** Each is in its lowest terms, so no two are equal. */
export const FRACTIONS = cardsOf(
  `1/2 = 50%, 1/4 = 25%, 3/4 = 75%, 1/3 = 33⅓%, 2/3 = 66⅔%, 1/5 = 20%, 2/5 = 40%, 3/5 = 60%,
  4/5 = 80%, 1/10 = 10%, 3/10 = 30%, 7/10 = 70%, 9/10 = 90%, 1/8 = 12.5%, 3/8 = 37.5%, 5/8 = 62.5%,
  7/8 = 87.5%, 1/20 = 5%, 3/20 = 15%, 7/20 = 35%, 9/20 = 45%, 11/20 = 55%, 13/20 = 65%, 17/20 = 85%,
  19/20 = 95%, 1/25 = 4%, 2/25 = 8%, 3/25 = 12%, 4/25 = 16%, 1/50 = 2%, 1/100 = 1%`,
  (fraction) => formula(`\\frac{${fraction.replace('/', '}{')}}`),
);

export const CHEMISTRY = cardsOf(
  `H2O = water, CO2 = carbon dioxide, O2 = oxygen, NaCl = sodium chloride, H2 = hydrogen,
  N2 = nitrogen, Br2 = bromine, O3 = ozone, CO = carbon monoxide, NH3 = ammonia, CH4 = methane,
  C2H4 = ethene, C3H8 = propane, C2H5OH = ethanol, C6H12O6 = glucose, HCl = hydrochloric acid,
  H2SO4 = sulfuric acid, HNO3 = nitric acid, CH3COOH = ethanoic acid, NaOH = sodium hydroxide,
  Ca(OH)2 = calcium hydroxide, CaCO3 = calcium carbonate, Na2CO3 = sodium carbonate,
  MgO = magnesium oxide, Al2O3 = aluminium oxide, Fe2O3 = iron(III) oxide, SiO2 = silicon dioxide,
  CuSO4 = copper(II) sulfate, AgNO3 = silver nitrate, KI = potassium iodide,
  H2O2 = hydrogen peroxide`,
  (source) => formula(`\\ce{${source}}`),
);

/** Reads "食[た]べる". */
function withReadings(word: string): Words {
  const parts = word.matchAll(/(\p{sc=Han}+)\[(.+?)\]|[^[\p{sc=Han}]+/gu);
  return wordsOf(
    Array.from(parts, ([kana, kanji, reading]): Run =>
      kanji && reading ? { kind: 'ruby', base: [textRun(kanji)], reading } : textRun(kana),
    ),
  );
}

export const KANJI = cardsOf(
  `山[やま] = mountain, 川[かわ] = river, 木[き] = tree, 水[みず] = water, 火[ひ] = fire,
  月[つき] = moon, 雨[あめ] = rain, 空[そら] = sky, 花[はな] = flower, 森[もり] = forest,
  石[いし] = stone, 犬[いぬ] = dog, 魚[さかな] = fish, 人[ひと] = person, 目[め] = eye,
  耳[みみ] = ear, 口[くち] = mouth, 手[て] = hand, 車[くるま] = car, 本[ほん] = book,
  学[がっ]校[こう] = school, 先[せん]生[せい] = teacher, 電[でん]話[わ] = telephone,
  天[てん]気[き] = weather, 今日[きょう] = today, 大[おお]きい = big, 小[ちい]さい = small,
  見[み]る = to see, 行[い]く = to go, 食[た]べる = to eat, 飲[の]む = to drink`,
  withReadings,
);
