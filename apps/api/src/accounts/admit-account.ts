import { Failure } from '../failure';
import { claimInvitation } from '../schools/invitations';
import type { Services } from '../services';
import { awaitsFirstAccount, claimFirstAccount, isSetupToken } from './first-account';

export interface Applicant {
  email: string;
  /** From the set-up link or an invitation. */
  token: string | null;
  isLocal: boolean;
}

/** Decides whether a new account may be made, and uses up the link that allows it. */
export async function admitAccount(
  { db, settings }: Services,
  { email, token, isLocal }: Applicant,
): Promise<{ isOperator: boolean }> {
  if (await awaitsFirstAccount(db)) {
    if (!isLocal && !(token && (await isSetupToken(db, token)))) {
      throw new Failure(
        'FORBIDDEN',
        'The first account needs the link that Deckwright printed when it started.',
      );
    }
    if (await claimFirstAccount(db)) return { isOperator: true };
  }
  if (settings.SIGN_UP === 'open') return { isOperator: false };
  if (!token) {
    throw new Failure('FORBIDDEN', 'Sign-up is closed. Ask your school for an invitation link.');
  }
  await claimInvitation(db, token, email);
  return { isOperator: false };
}
