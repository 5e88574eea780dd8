import { Refusal, type Message } from '@deckwright/deck';
import {
  calibrationSheet,
  documentOfPages,
  DUPLEX_MODES,
  isCardDocument,
  type PrintDocument,
} from '@deckwright/layout';
import { measurer, renderPdf } from '@deckwright/render';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { z } from 'zod';
import { marked, readPdf } from '../../render/src/testing/read-pdf';
import { assessGames } from './assess-games';
import type { DealInput, GameDeal as Deal } from './deal-game';
import { GENERATOR_VERSION } from './dealing/deal';
import type { Deck } from './deck/deck';
import { describeGame } from './describe-game';
import { findClashes } from './find-clashes';
import { range } from './lists';
import { GAME_NAMES, gameNamed, type GameName } from './printables';
import { suggestGames } from './suggest-games';
import { deal as dealAsItIs, textsOf } from './testing/deals';
import { awkward, deckOf, pairs, pictureDeck } from './testing/decks';
import { noPictures, oblongs } from './testing/pictures';
import { layOut, wordsIn } from './testing/printing';
import { suitedTo } from './testing/suited-decks';
import { english, pseudo } from './testing/wording';

/** Ways to play that are worth pinning, the usual one first. A printable without any gets its defaults. */
const VARIANTS: Partial<Record<GameName, object[]>> = {
  flashcards: [
    { shuffle: true },
    { firstSide: 'BACK' },
    { firstSide: 'MIXED' },
    { layout: 'ONE_SIDE', firstSide: 'MIXED' },
    { layout: 'TOGETHER', cornerLabel: true },
  ],
  memory: [{}, { pairCount: 6, backs: 'TWO_PATTERNS' }],
  symbolMatch: [
    {},
    { side: 'MIXED', shape: 'SQUARE', symbolsPerCard: 4, cardCount: 9, backs: 'PATTERN' },
  ],
  bingo: [
    { kind: 'WORDS', cardCount: 4 },
    { kind: 'WORDS', side: 'BACK', gridSize: 3, cardCount: 3, backs: 'PATTERN' },
    { kind: 'WORDS', side: 'MIXED', cardCount: 3 },
    { kind: 'BALL_75', cardCount: 3 },
    { kind: 'BALL_90', cardCount: 7 },
  ],
  loop: [{}, { cardCount: 5, backs: 'PATTERN' }, { cardCount: 5, startToFinish: true }],
  dominoes: [{}, { cardCount: 4, backs: 'PATTERN' }, { startToFinish: true }],
  jigsaw: [{}, { piece: 'SQUARE', pairCount: 7, decoys: true }],
  sentences: [{}, { side: 'MIXED', sentenceCount: 3 }],
  wordList: [{}, { firstSide: 'MIXED' }],
  test: [{}, { kind: 'CHOOSE', ask: 'MIXED', versions: 2 }, { kind: 'MATCH', questionCount: 6 }],
  wordSearch: [{}, { side: 'MIXED', difficulty: 'HARD', clues: true, wordCount: 6 }],
  crossword: [{}, { side: 'BACK', wordCount: 6, wordBank: true, lowerCase: true }],
};

/** Mostly distinct faces, with blanks, repeats and near-repeats among them. */
const anyText = fc.oneof(
  { weight: 12, arbitrary: fc.nat(3000).map((n) => `w${n}`) },
  fc.constantFrom('', ' ', 'a', 'A', ' a', 'é', 'e\u0301', '🐈'),
  fc.constantFrom('you', 'You!', 'you (polite)', { text: 'you', hint: 'plural' }, '1/2', '0.5'),
);
const anyDeck = fc.oneof(
  fc.array(fc.tuple(anyText, anyText), { maxLength: 40, size: 'max' }).map(deckOf),
  fc.array(fc.tuple(anyText), { maxLength: 40, size: 'max' }).map(deckOf),
);

function attempt(act: () => Deal): Deal | Refusal {
  try {
    return act();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

const textOn = (document: PrintDocument | null): string[] =>
  range(document?.pageCount ?? 0, 1).flatMap((page) => wordsIn(document!.page(page)));

/** In the pseudo-language no message has a plain letter, and nor have the decks of these tests. */
const escaped = (texts: string[]): string[] =>
  // Lists are joined by Intl, which has no pseudo-language.
  texts.filter((text) => /[a-z]/i.test(text.replaceAll(' and ', '')));
const greek = { ...deckOf(range(14).map((n) => [`λ${n}`, `ω${n}`])), title: 'Λέξεις' };

test.each(DUPLEX_MODES)('no text of the %s calibration sheet escapes the catalogue', (duplex) => {
  const sheet = calibrationSheet({ paper: 'A4', duplex }, measurer, pseudo);
  expect(escaped([sheet.title, ...textOn(sheet)])).toEqual([]);
});

describe.each(GAME_NAMES)('%s', (name) => {
  const variants = VARIANTS[name] ?? [{}];
  const usual = variants[0]!;
  const deal = (deck: Deck | null, game: Record<string, object>, rest?: Partial<DealInput>): Deal =>
    dealAsItIs(deck && suitedTo(name, deck, game[name]), game, rest);

  test('takes every value that its options offer by name, and describes each option', () => {
    const { options } = gameNamed(name);
    expect(options.meta()).toEqual({
      title: expect.stringMatching(/Input$/),
      description: expect.any(String),
    });
    for (const [option, field] of Object.entries(options.shape)) {
      expect(field.description).toEqual(expect.any(String));
      const type = field.unwrap();
      for (const value of type instanceof z.ZodEnum ? type.options : []) {
        expect(deal(pairs(14), { [name]: { ...usual, [option]: value } }).options).toMatchObject({
          [option]: value,
        });
      }
    }
  });

  test('is called ready exactly when it deals as the app starts it', () => {
    fc.assert(
      fc.property(anyDeck, fc.boolean(), (given, isSuited) => {
        const deck = isSuited ? suitedTo(name, given) : given;
        const { ready } = assessGames(deck).find(({ game }) => game === name)!;
        const { input } = suggestGames(deck).games.find(({ game }) => game === name)!;
        const started = { [name]: { ...usual, ...input.game[name] } };
        expect(attempt(() => dealAsItIs(deck, started)) instanceof Refusal).toBe(!ready);
      }),
      { numRuns: 40 },
    );
  });

  test('has a card of rules if it is played, which lets no text escape the catalogue', async () => {
    const game = { [name]: usual };
    const { hasRules, isCut } = describeGame(game, english);
    expect(hasRules).toBe(isCut && name !== 'flashcards');
    const dealt = deal(greek, game, { seed: '1', wording: pseudo });
    const documentWith = async (rulesCard: boolean) =>
      (await layOut(dealt, { rulesCard }, noPictures, pseudo)).document;
    const [plain, withRules] = [await documentWith(false), await documentWith(true)];
    expect(withRules.sheetCount).toBe(plain.sheetCount + Number(hasRules));
    const lastSheet = withRules.page(withRules.pagesOf(withRules.sheetCount).front);
    expect(escaped(wordsIn(lastSheet))).toEqual([]);
  });

  test('takes pictures', async () => {
    const { pictures, source } = await oblongs(13);
    const { document } = await layOut(deal(pictureDeck(pictures), { [name]: usual }), {}, source);
    expect(Buffer.from(await renderPdf(document, source)).includes('/Subtype /Image')).toBe(true);
  });

  describe.each(variants)('%j', (options) => {
    const game = { [name]: options };
    const traits = describeGame(game, english);

    // Under --ci, a changed deal fails, and so does a new version until its deals are written.
    test(`deals for a fixed seed what generator ${GENERATOR_VERSION} always has`, () => {
      const dealt = deal(pairs(14), game, { seed: 'golden' });
      const written = (part: 'cards' | 'key') =>
        textsOf(dealt, part)
          .map((card) => card.map((text) => text ?? '·').join(' '))
          .join(' | ');
      expect({ cards: written('cards'), key: written('key') }).toMatchSnapshot();
    });

    test('deals differently for another seed, unless it has no chance in it', () => {
      const deals = range(5).map((seed) =>
        textsOf(deal(pairs(14), game, { seed: `${seed}` })).join(),
      );
      expect(new Set(deals).size).toBe(traits.isShuffled ? 5 : 1);
    });

    test('on any deck, passes its verifier or is refused, and each way out gets further', () => {
      fc.assert(
        fc.property(anyDeck, fc.nat(), (deck, seed) => {
          const follow = (asked: object, rest: Partial<DealInput>, refusals: Message[]): void => {
            const outcome = attempt(() => deal(deck, { [name]: asked }, rest));
            if (!(outcome instanceof Refusal)) {
              expect(outcome.checks).not.toEqual([]);
              return expect(JSON.parse(JSON.stringify(outcome))).toEqual(outcome);
            }
            expect(refusals).not.toContainEqual(outcome.reason);
            for (const { input } of outcome.details.fixes ?? []) {
              const { game: changed, ...other } = input as { game?: Record<string, object> };
              follow({ ...asked, ...changed?.[name] }, { ...rest, ...other }, [
                ...refusals,
                outcome.reason,
              ]);
            }
          };
          follow(options, { seed: `${seed}`, clashes: 'REFUSE' }, []);
        }),
        { numRuns: 60 },
      );
    });

    test('refuses only for cards that the editor marks', () => {
      fc.assert(
        fc.property(anyDeck, (deck) => {
          const outcome = attempt(() => deal(deck, game, { clashes: 'REFUSE' }));
          const groups = outcome instanceof Refusal ? (outcome.details.groups ?? []) : [];
          const marked = findClashes(suitedTo(name, deck, options).cards).map(
            ({ cardIds }) => cardIds,
          );
          for (const group of groups as string[][]) {
            expect(marked).toContainEqual(expect.arrayContaining(group));
          }
        }),
        { numRuns: 60 },
      );
    });

    test('gives the same bytes from a stored deal, whatever the cards’ IDs', async () => {
      const renamed = {
        ...awkward,
        cards: awkward.cards.map((card, n) => ({ ...card, id: `z${99 - n}` })),
      };
      const files = async (dealt: Deal) => {
        const printable = await layOut(dealt);
        const documents = [printable.document, printable.key()].filter((part) => part !== null);
        return Buffer.concat(
          await Promise.all(documents.map((part) => renderPdf(part, noPictures))),
        );
      };
      const stored = JSON.parse(JSON.stringify(deal(renamed, game)));
      expect((await files(stored)).equals(await files(deal(awkward, game)))).toBe(true);
    });

    test('prints what it dealt, on every set, with backs and a key only where due', async () => {
      const dealt = deal(pairs(14), game, { sets: 2 });
      const { document, key } = await layOut(dealt);
      const cards = textsOf(dealt);
      expect(document.duplex !== null).toBe(traits.hasBacks);
      expect(isCardDocument(document)).toBe(traits.isCut);
      expect(key() !== null).toBe(textsOf(dealt, 'key').length > 0);
      if (!isCardDocument(document)) {
        const oneSet = (await layOut(deal(pairs(14), game))).document;
        expect(document.pageCount).toBe(2 * oneSet.pageCount);
        // A crossword's letters are only on its key.
        return expect([...textOn(document), ...textOn(key())]).toEqual(
          expect.arrayContaining(cards.flat().filter(Boolean)),
        );
      }
      expect(document.cardCount).toBe(2 * cards.length);
      for (const index of range(document.cardCount)) {
        const { front, back } = document.card(index);
        const shown = [front, back].flatMap((side) => (side ? wordsIn(side) : []));
        const faces = cards[index % cards.length]!.filter((text) => text !== null);
        expect(shown).toEqual(expect.arrayContaining([...faces, index < cards.length ? '1' : '2']));
      }
    });

    test('changes with the print options that it says it heeds', async () => {
      const dealt = deal(pairs(14), game);
      const drawn = async (print: object) =>
        JSON.stringify((await layOut(dealt, { cardSize: 'SMALL', ...print })).document.page(1));
      const changes = { style: 'TINT', fontSize: 16, landscape: true };
      const usualPage = await drawn({});
      const heeded = [];
      for (const [option, value] of Object.entries(changes)) {
        if ((await drawn({ [option]: value })) !== usualPage) heeded.push(option);
      }
      expect(heeded).toEqual(traits.heeds);
    });

    test.each(DUPLEX_MODES)('lets no text escape the catalogue, with %s backs', async (duplex) => {
      const dealt = deal(traits.needsDeck ? greek : null, game, {
        seed: '1',
        sets: 2,
        wording: pseudo,
      });
      const { document, key } = await layOut(dealt, { duplex, paper: 'A3' }, noPictures, pseudo);
      const said = [...dealt.checks, ...dealt.warnings.map(({ message }) => message)].map(pseudo);
      const titles = [document.title, key()?.title ?? ''];
      expect(escaped([...said, ...titles, ...textOn(document), ...textOn(key())])).toEqual([]);
    });

    test.each([
      {},
      { cardWidth: 20, cardHeight: 20 },
      { cardWidth: 150, cardHeight: 24 },
      { cardSize: 'TAROT' },
      { cardSize: 'EIGHTH_PAGE', fillCard: true },
    ])('keeps ink 3 mm from the cut with %j', async (print) => {
      const { document } = await layOut(deal(awkward, game, { sets: 2 }), print);
      const frameAt = (n: number) =>
        isCardDocument(document) ? document.card(n).front : document.page(1);
      const size = frameAt(0);
      const pdf = await renderPdf(documentOfPages('', 3, frameAt), noPictures);
      for (const card of await readPdf(pdf)) {
        const { x, y, width, height } = (await card.pixels(4)).find(marked)!;
        const margins = [x, y, size.width - x - width, size.height - y - height];
        expect(Math.min(...margins)).toBeGreaterThan(2.6);
      }
    });
  });
});
