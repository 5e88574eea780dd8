import { catalogue as foreignText } from './formatting/foreign/messages';
import { catalogue as formatting } from './formatting/messages';
import { catalogue as input } from './messages';
import type { Catalogue } from './wording/message';

export const catalogue: Catalogue = { ...foreignText, ...formatting, ...input };
