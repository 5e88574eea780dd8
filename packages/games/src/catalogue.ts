import type { Catalogue } from '@deckwright/deck';
import { catalogue as dealing } from './dealing/messages';
import { catalogue as rows } from './deck/messages';
import { catalogue as drawing } from './drawing/messages';
import { catalogue as games } from './messages';
import { catalogue as pack } from './pack/messages';
import { GAME_NAMES, gameNamed } from './printables';
import { catalogue as starterDecks } from './starter-decks/messages';

const printables = GAME_NAMES.map((name) => gameNamed(name).catalogue);

export const catalogue: Catalogue = Object.fromEntries(
  [games, rows, dealing, drawing, pack, starterDecks, ...printables].flatMap(
    Object.entries<string>,
  ),
);
