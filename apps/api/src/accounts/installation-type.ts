import { Field, ObjectType } from 'type-graphql';

@ObjectType({ description: 'What the sign-in screen needs to know.' })
export class Installation {
  @Field(() => Boolean, { description: 'Nobody has an account yet.' })
  needsFirstAccount!: boolean;

  @Field(() => Boolean, { description: 'From here, the first account needs the set-up link.' })
  needsSetupLink!: boolean;

  @Field(() => Boolean, { description: 'Anyone may sign up, with no invitation.' })
  signUpOpen!: boolean;
}
