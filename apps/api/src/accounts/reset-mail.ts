import { createTransport } from 'nodemailer';
import type { Db } from '../database/database';
import { Failure } from '../failure';
import type { PublicContext } from '../graphql/context';
import { countAttempt } from './attempts';
import { createResetLink } from './password-reset';

interface Mailer {
  smtpUrl: string;
  from: string;
  /** From the settings, and never from the request, which could name any host. */
  origin: string;
}

async function mailResetLink(db: Db, mailer: Mailer, email: string): Promise<void> {
  const link = await createResetLink(db, email, 1);
  if (!link) return;
  await createTransport(mailer.smtpUrl).sendMail({
    from: mailer.from,
    to: { name: '', address: email },
    subject: 'Choose a new Deckwright password',
    text: [
      'To choose a new password for Deckwright, open this link within an hour:',
      mailer.origin + link,
      'If you did not ask for it, you need do nothing. Your password stays as it is.',
    ].join('\n\n'),
  });
}

/** Neither the answer nor the time it takes tells whether the address has an account. */
export async function requestResetMail(
  { db, settings, log, request }: PublicContext,
  typedEmail: string,
): Promise<void> {
  const { SMTP_URL: smtpUrl, PUBLIC_URL: origin, MAIL_FROM } = settings;
  if (!smtpUrl || !origin) {
    throw new Failure(
      'FORBIDDEN',
      'This installation sends no mail. Ask whoever runs it for a link to reset your password.',
    );
  }
  const email = typedEmail.trim().toLowerCase();
  await countAttempt(db, { key: `mail from ${request.ip}`, most: 60, minutes: 15 });
  await countAttempt(db, { key: `mail to ${email}`, most: 3, minutes: 15 });

  const from = MAIL_FROM ?? `Deckwright <deckwright@${new URL(origin).hostname}>`;
  mailResetLink(db, { smtpUrl, from, origin }, email).catch((err: unknown) =>
    log.error({ err }, 'A reset link could not be mailed. Check SMTP_URL and MAIL_FROM'),
  );
}
