import { chooseLocale, type Message } from '@deckwright/deck';
import { serverWording } from '@deckwright/deck/server-wording';
import { createTransport } from 'nodemailer';
import type { PublicContext } from '../context/context';

interface Mail {
  /** The one that its reader has chosen. Without one, it is in that of the request. */
  language: string | null;
  subject: Message;
  /** Its paragraphs are parted by empty lines. */
  body: Message;
}

/**
 * Nobody waits for it, so a failure goes to the log. Without a mail server it does nothing. `write`
 * is given the origin from the settings, never from the request, which could name any host.
 */
export function mailLater(
  {
    settings,
    log,
    locale,
    catalogue,
  }: Pick<PublicContext, 'settings' | 'log' | 'locale' | 'catalogue'>,
  address: string,
  write: (origin: string) => Promise<Mail | null>,
): void {
  const { SMTP_URL: smtpUrl, PUBLIC_URL: origin, MAIL_FROM } = settings;
  if (!smtpUrl || !origin) return;
  write(origin)
    .then(async (mail) => {
      if (!mail) return;
      const word = serverWording(chooseLocale([mail.language ?? locale]), catalogue);
      await createTransport(smtpUrl).sendMail({
        from: MAIL_FROM ?? `Deckwright <deckwright@${new URL(origin).hostname}>`,
        to: { name: '', address },
        subject: word(mail.subject),
        text: word(mail.body),
      });
    })
    .catch((err: unknown) =>
      log.error({ err }, 'A mail could not be sent. Check SMTP_URL and MAIL_FROM'),
    );
}
