import { Field, ID, ObjectType, registerEnumType } from 'type-graphql';
import { SchoolRole } from '../../generated/prisma/enums';
import { defineRowLoader } from '../../platform/graphql/loader';
import { User } from '../users/user-type';

registerEnumType(SchoolRole, {
  name: 'SchoolRole',
  description: 'What a member may do.',
  valuesConfig: {
    ADMIN: { description: 'Manages people, sharing and settings, and all that a teacher does.' },
    TEACHER: { description: 'Makes collections and edits decks.' },
    READER: { description: 'Views, prints and exports.' },
  },
});

@ObjectType({ description: 'People who keep a library together.' })
export class School {
  @Field(() => ID, {
    description: 'Also the code that it gives to schools that want to share with it.',
  })
  id!: string;

  @Field(() => String, { description: 'As members and partners see it.' })
  name!: string;

  allowsLinks!: boolean;
}

export const loadSchool = defineRowLoader<School>(({ db }, ids) =>
  db.school.findMany({ where: { id: { in: ids } } }),
);

@ObjectType({ description: 'A person in a school.' })
export class Member {
  @Field(() => User, { description: 'Who they are.' })
  user!: User;

  @Field(() => SchoolRole, { description: 'What they may do there.' })
  role!: SchoolRole;

  @Field(() => String, {
    nullable: true,
    description: "Null unless the viewer is the school's admin.",
  })
  email!: string | null;
}

@ObjectType({ description: 'An invitation that has not been used. Its link is not kept.' })
export class OpenInvitation {
  @Field(() => ID, { description: 'For `invitationWithdraw`.' })
  id!: string;

  @Field(() => SchoolRole, { description: 'The role that it gives.' })
  role!: SchoolRole;

  @Field(() => String, { nullable: true, description: 'Whom it is for. Only admins see this.' })
  note!: string | null;

  @Field(() => Date, { description: 'When it was made.' })
  createdAt!: Date;

  @Field(() => Date, { description: 'When it stops working.' })
  expiresAt!: Date;
}

@ObjectType({ description: 'A secret, single-use way into a school. It is shown only once.' })
export class Invitation extends OpenInvitation {
  @Field(() => String, {
    description: 'For `invitationAccept`, and for the `X-Invitation` header of a sign-up.',
  })
  token!: string;

  @Field(() => String, { description: 'The path on this server that opens it in the app.' })
  joinUrl!: string;
}

@ObjectType({ description: 'What an invitation offers.' })
export class InvitationOffer {
  @Field(() => String, { description: 'The school that invites.' })
  schoolName!: string;

  @Field(() => SchoolRole, { description: 'The role that it gives.' })
  role!: SchoolRole;
}
