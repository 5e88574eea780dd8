import { languageFor, LANGUAGES, Refusal } from '@deckwright/deck';
import type { Context } from '../../platform/context/context';
import type { User } from '../users/user-type';
import { say } from './messages';

export async function setLanguage({ db, viewer }: Context, tag: string | null): Promise<User> {
  const language = tag === null ? null : languageFor(tag);
  if (language === undefined)
    throw new Refusal('BAD_USER_INPUT', say.unknownLanguage({ names: LANGUAGES.join(', ') }));
  const user = await db.user.update({ where: { id: viewer.id }, data: { language } });
  // The answer's own `language` is read from the viewer.
  viewer.language = language;
  return user;
}
