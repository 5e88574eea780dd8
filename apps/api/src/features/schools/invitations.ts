import { parseInput, Refusal } from '@deckwright/deck';
import type { Prisma } from '../../generated/prisma/client';
import type { SchoolRole } from '../../generated/prisma/enums';
import type { Context, PublicContext } from '../../platform/context/context';
import type { Transaction } from '../../platform/database/database';
import { drawToken, hashToken } from '../../platform/database/secrets';
import { daysFromNow } from '../../platform/days';
import { nameSchema } from '../../platform/graphql/names';
import { limits } from '../../platform/limits';
import { notFound } from '../access/not-found';
import { requireRole, roleIn } from '../access/school-policy';
import { lockSchool, withLockedSchool } from './lock-school';
import { say } from './messages';
import type { Invitation, InvitationOffer, School } from './school-types';

function unusable(): Refusal {
  return new Refusal('NOT_FOUND', say.invitationUnusable());
}

/** Unused, or used by this address to sign up and not yet accepted. */
function usableBy(token: string, email: string | undefined): Prisma.InvitationWhereInput {
  return {
    tokenHash: hashToken(token),
    expiresAt: { gt: new Date() },
    OR: [{ usedBy: null }, ...(email ? [{ usedBy: email }] : [])],
  };
}

export async function createInvitation(
  context: Context,
  schoolId: string,
  role: SchoolRole,
  note: string | null,
): Promise<Invitation> {
  const token = drawToken();
  const invitation = await withLockedSchool(context, 'ADMIN', schoolId, (tx) =>
    tx.invitation.create({
      data: {
        schoolId,
        role,
        note: note?.trim() ? parseInput(nameSchema(say.noteEmpty, say.noteTooLong), note) : null,
        inviterId: context.viewer.id,
        tokenHash: hashToken(token),
        expiresAt: daysFromNow(limits.daysOfInvitation),
      },
    }),
  );
  return { ...invitation, token, joinUrl: `/join/?token=${token}` };
}

export async function findInvitation(
  db: Transaction,
  token: string,
  email: string | undefined,
): Promise<{ school: School; role: SchoolRole }> {
  const invitation = await db.invitation.findFirst({
    where: usableBy(token, email),
    include: { school: true },
  });
  // Prisma reads the school in a second statement, by when it may have been deleted.
  if (!invitation?.school) throw unusable();
  return invitation;
}

export async function describeInvitation(
  { db, viewer }: PublicContext,
  token: string,
): Promise<InvitationOffer> {
  const { school, role } = await findInvitation(db, token, viewer?.email);
  return { schoolName: school.name, role };
}

/** Ties the invitation to one address, so that one link makes at most one account. */
export async function claimInvitation(
  db: Transaction,
  token: string,
  email: string,
): Promise<{ id: string; schoolId: string; role: SchoolRole }> {
  const [invitation] = await db.invitation.updateManyAndReturn({
    where: usableBy(token, email),
    data: { usedBy: email },
  });
  if (!invitation) throw unusable();
  return invitation;
}

export async function acceptInvitation(
  { db, viewer, signals }: Context,
  token: string,
): Promise<School> {
  const joined = await db.$transaction(async (tx) => {
    const { school } = await findInvitation(tx, token, viewer.email);
    await lockSchool(tx, school.id);
    const { id, schoolId, role } = await claimInvitation(tx, token, viewer.email);
    // Rolling back keeps the link good for whomever it was meant for.
    if (roleIn(viewer, schoolId)) {
      throw new Refusal('CONFLICT', say.alreadyMember({ school: school.name }));
    }
    await tx.invitation.delete({ where: { id } });
    await tx.membership.createMany({
      data: { schoolId, role, userId: viewer.id },
      skipDuplicates: true,
    });
    return school;
  });
  signals.send('access');
  return joined;
}

export async function withdrawInvitation({ db, viewer }: Context, id: string): Promise<School> {
  const invitation = await db.invitation.findUnique({ where: { id }, include: { school: true } });
  if (!invitation?.school || !roleIn(viewer, invitation.schoolId)) throw notFound('invitation');
  requireRole(viewer, 'ADMIN', invitation.schoolId);
  await db.invitation.deleteMany({ where: { id } });
  return invitation.school;
}
