import { Arg, Args, Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import { Failure } from '../failure';
import { Allow } from '../graphql/allow';
import { type Connection, PageArgs } from '../graphql/connection';
import type { Context } from '../graphql/context';
import { IdArg } from '../graphql/id-arg';
import { deleteAccount } from './delete-account';
import { AccountRightsInput, AccountSummary, AccountSummaryConnection } from './operator-types';
import { createResetLinkFor, listAccounts, setRights } from './operators';

@Resolver()
export class OperatorResolver {
  @Allow('operator')
  @Query(() => AccountSummaryConnection, { description: 'For operators: everyone, by address.' })
  accounts(
    @Ctx() context: Context,
    @Arg('search', () => String, { nullable: true, defaultValue: null }) search: string | null,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Connection<AccountSummary>> {
    return listAccounts(context, search, page);
  }

  @Allow('operator')
  @Mutation(() => AccountSummary, {
    description: 'For operators: names founders of schools, and operators. One operator remains.',
  })
  accountSetRights(
    @Ctx() context: Context,
    @IdArg() id: string,
    @Arg('input', () => AccountRightsInput) input: AccountRightsInput,
  ): Promise<AccountSummary> {
    return setRights(context, id, input);
  }

  @Allow('operator')
  @Mutation(() => String, {
    description:
      'For operators: the path on this server at which that person chooses a new password. It works once, within a day.',
  })
  accountCreateResetLink(@Ctx() context: Context, @IdArg() id: string): Promise<string> {
    return createResetLinkFor(context, id);
  }

  @Allow('operator')
  @Mutation(() => ID, { description: "For operators: `accountDelete` for someone else's account." })
  accountRemove(@Ctx() context: Context, @IdArg() id: string): Promise<string> {
    if (id === context.viewer.id) {
      throw new Failure('FORBIDDEN', 'Delete your own account on its page, with your password.');
    }
    return deleteAccount(context, id);
  }
}
