import { Field, ID, InputType, ObjectType } from 'type-graphql';
import { connectionType } from '../graphql/connection';

@ObjectType({ description: 'An account, as those who run the installation see it.' })
export class AccountSummary {
  @Field(() => ID, { description: 'The same as `User.id`.' })
  id!: string;

  @Field(() => String, { description: 'As colleagues see it.' })
  name!: string;

  @Field(() => String, { description: 'As it was given at sign-up. Nothing has verified it.' })
  email!: string;

  @Field(() => Boolean, { description: 'Whether they run the installation.' })
  isOperator!: boolean;

  @Field(() => Boolean, { description: 'Whether an operator has let them found schools.' })
  mayFoundSchools!: boolean;

  @Field(() => Date, { description: 'When they signed up.' })
  createdAt!: Date;
}

export const AccountSummaryConnection = connectionType(AccountSummary, 'AccountSummary');

@InputType({ description: 'What is left out stays as it is.' })
export class AccountRightsInput {
  @Field(() => Boolean, { nullable: true, description: 'Whether they run the installation.' })
  isOperator?: boolean | null;

  @Field(() => Boolean, { nullable: true, description: 'Whether they may found schools.' })
  mayFoundSchools?: boolean | null;
}
