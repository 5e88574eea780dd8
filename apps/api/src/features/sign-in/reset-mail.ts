import { Refusal } from '@deckwright/deck';
import type { PublicContext } from '../../platform/context/context';
import { countAttempt } from '../../platform/database/attempts';
import { mailLater } from '../../platform/mail/mail';
import { say } from './messages';
import { createResetLink } from './password-reset';

/** Neither the answer nor the time it takes tells whether the address has an account. */
export async function requestResetMail(context: PublicContext, typedEmail: string): Promise<void> {
  const { db, settings, request } = context;
  if (!settings.SMTP_URL) {
    throw new Refusal('FORBIDDEN', say.sendsNoMail());
  }
  const email = typedEmail.trim().toLowerCase();
  await countAttempt(db, { key: `mail from ${request.ip}`, most: 60, minutes: 15 });
  await countAttempt(db, { key: `mail to ${email}`, most: 3, minutes: 15 });

  mailLater(context, email, async (origin) => {
    const link = await createResetLink(db, email, { hours: 1 });
    if (!link) return null;
    const { language } = await db.user.findUniqueOrThrow({ where: { email } });
    return { language, subject: say.resetSubject(), body: say.resetBody({ link: origin + link }) };
  });
}
