import { Failure } from '../failure';
import { claimInvitation, findInvitation } from '../schools/invitations';
import type { Services } from '../services';
import { awaitsFirstAccount, claimFirstAccount, isSetupToken } from './first-account';

interface Applicant {
  email: string;
  /** From the set-up link or an invitation. */
  token: string | null;
  isLocal: boolean;
}

function requireToken({ token }: Applicant): string {
  if (token) return token;
  throw new Failure('FORBIDDEN', 'Sign-up is closed. Ask your school for an invitation link.');
}

/** Refuses whoever may not sign up, and uses nothing up. */
export async function screenApplicant(
  { db, settings }: Services,
  applicant: Applicant,
): Promise<void> {
  const { email, token, isLocal } = applicant;
  if (await awaitsFirstAccount(db)) {
    if (isLocal || (token && (await isSetupToken(db, token)))) return;
    throw new Failure(
      'FORBIDDEN',
      'The first account needs the link that Deckwright printed when it started.',
    );
  }
  if (settings.SIGN_UP !== 'open') await findInvitation(db, requireToken(applicant), email);
}

/** Decides whether a new account may be made, and uses up the link that allows it. */
export async function admitAccount(
  services: Services,
  applicant: Applicant,
): Promise<{ isOperator: boolean }> {
  const { db, settings } = services;
  await screenApplicant(services, applicant);
  if (await claimFirstAccount(db)) return { isOperator: true };
  if (settings.SIGN_UP !== 'open') {
    await claimInvitation(db, requireToken(applicant), applicant.email);
  }
  return { isOperator: false };
}
