import { type Catalogue, catalogue as deck } from '@deckwright/deck';
import { catalogue as formats } from '@deckwright/formats';
import { catalogue as games } from '@deckwright/games';
import { catalogue as layout } from '@deckwright/layout';
import { catalogue as render } from '@deckwright/render/messages';
import { catalogue as access } from '../features/access/messages';
import { catalogue as accounts } from '../features/accounts/messages';
import { catalogue as backups } from '../features/backups/messages';
import { catalogue as cards } from '../features/cards/messages';
import { catalogue as collections } from '../features/collections/messages';
import { catalogue as decks } from '../features/decks/messages';
import { catalogue as drafts } from '../features/drafts/messages';
import { catalogue as editing } from '../features/editing/messages';
import { catalogue as findingPictures } from '../features/finding-pictures/messages';
import { catalogue as following } from '../features/following/messages';
import { catalogue as formulas } from '../features/formulas/messages';
import { catalogue as history } from '../features/history/messages';
import { catalogue as links } from '../features/links/messages';
import { catalogue as operators } from '../features/operators/messages';
import { catalogue as printing } from '../features/printing/messages';
import { catalogue as schools } from '../features/schools/messages';
import { catalogue as signIn } from '../features/sign-in/messages';
import { catalogue as transfer } from '../features/transfer/messages';
import { catalogue as upkeep } from '../features/upkeep/messages';
import { catalogue as uploads } from '../features/uploads/messages';
import { catalogue as users } from '../features/users/messages';
import { catalogue as context } from '../platform/context/messages';
import { catalogue as database } from '../platform/database/messages';
import { catalogue as files } from '../platform/files/messages';
import { catalogue as graphql } from '../platform/graphql/messages';
import { catalogue as http } from '../platform/http/messages';
import { catalogue as threads } from '../platform/threads/messages';

/** Every message that the server can say. */
export const catalogue: Catalogue = {
  ...deck,
  ...formats,
  ...games,
  ...layout,
  ...render,
  ...access,
  ...accounts,
  ...cards,
  ...collections,
  ...decks,
  ...drafts,
  ...editing,
  ...following,
  ...formulas,
  ...findingPictures,
  ...history,
  ...links,
  ...operators,
  ...printing,
  ...schools,
  ...signIn,
  ...upkeep,
  ...transfer,
  ...backups,
  ...uploads,
  ...users,
  ...context,
  ...database,
  ...files,
  ...graphql,
  ...http,
  ...threads,
};
