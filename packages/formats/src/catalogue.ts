import type { Catalogue } from '@deckwright/deck';
import { catalogue as guessing } from './guessing/messages';
import { catalogue as files } from './messages';

export const catalogue: Catalogue = { ...files, ...guessing };
