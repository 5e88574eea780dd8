import { Refusal } from '@deckwright/deck';
import { say } from './messages';

type Thing =
  | 'account'
  | 'cardToFollow'
  | 'card'
  | 'collection'
  | 'deckInBin'
  | 'deck'
  | 'file'
  | 'invitation'
  | 'link'
  | 'member'
  | 'picture'
  | 'print'
  | 'printer'
  | 'provider'
  | 'school'
  | 'signIn'
  | 'starterDeck'
  | 'token'
  | 'version';

/** The one answer both for what does not exist and for what the viewer may not see. */
export function notFound(thing: Thing): Refusal {
  return new Refusal('NOT_FOUND', say.notFound({ thing }));
}
