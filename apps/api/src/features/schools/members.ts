import { Refusal } from '@deckwright/deck';
import type { SchoolRole } from '../../generated/prisma/enums';
import type { Context } from '../../platform/context/context';
import type { Transaction } from '../../platform/database/database';
import { endLostLinks } from '../access/link-policy';
import { notFound } from '../access/not-found';
import { withLockedSchool } from './lock-school';
import { say } from './messages';
import type { School } from './school-types';

/** A null role removes the member. The caller holds the school's lock. */
export async function changeMembership(
  tx: Transaction,
  member: { schoolId: string; userId: string },
  role: SchoolRole | null,
): Promise<School> {
  const { schoolId, userId } = member;
  const { count } = role
    ? await tx.membership.updateMany({ where: member, data: { role } })
    : await tx.membership.deleteMany({ where: member });
  if (count === 0) throw notFound('member');

  const school = await tx.school.findUniqueOrThrow({ where: { id: schoolId } });
  if ((await tx.membership.count({ where: { schoolId, role: 'ADMIN' } })) === 0) {
    throw new Refusal('CONFLICT', say.needsAdmin({ school: school.name }));
  }
  // Otherwise a former admin could let themselves back in.
  if (role !== 'ADMIN') await tx.invitation.deleteMany({ where: { schoolId, inviterId: userId } });
  await endLostLinks(tx, { creatorId: userId });
  return school;
}

/** Admins change anyone's membership, and anyone may leave. */
export async function setMemberRole(
  context: Context,
  member: { schoolId: string; userId: string },
  role: SchoolRole | null,
): Promise<School> {
  const isLeaving = role === null && member.userId === context.viewer.id;
  const school = await withLockedSchool(
    context,
    isLeaving ? 'READER' : 'ADMIN',
    member.schoolId,
    (tx) => changeMembership(tx, member, role),
  );
  context.signals.send('access');
  return school;
}
