import type { Transaction } from '../database/database';
import { Failure, notFound } from '../failure';
import type { SchoolRole } from '../generated/prisma/enums';
import type { Context } from '../graphql/context';
import { withLockedSchool } from './lock-school';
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
    throw new Failure(
      'CONFLICT',
      `${school.name} needs an admin. Make someone else an admin first, or delete the school.`,
    );
  }
  // Otherwise a former admin could let themselves back in.
  if (role !== 'ADMIN') await tx.invitation.deleteMany({ where: { schoolId, inviterId: userId } });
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
