import { parseInput } from '@deckwright/deck';
import { Arg, Ctx, ID, Int, Mutation, Query, Resolver } from 'type-graphql';
import type { Context } from '../../platform/context/context';
import { Allow } from '../../platform/graphql/allow';
import { IdArg } from '../../platform/graphql/id-arg';
import { confirmIdentity, PASSWORD_PROVIDER } from '../sign-in/passwords';
import { personName, User } from '../users/user-type';
import { Account, NewApiToken } from './account-types';
import { createApiToken, revokeApiToken } from './api-tokens';
import { changeOwnEmail } from './change-email';
import { changePassword } from './change-password';
import { deleteOwnAccount } from './delete-account';
import { listLinkedProviders, unlinkProvider } from './linked-providers';
import { setLanguage } from './set-language';
import { endOtherSignIns, endSignIn, listSignIns } from './sign-ins';

function CurrentPasswordArg(name: string): ReturnType<typeof Arg> {
  return Arg(name, () => String, {
    nullable: true,
    defaultValue: null,
    description: 'An account that has none must have signed in within the last 10 minutes.',
  });
}

@Resolver()
export class AccountResolver {
  @Allow('inPerson')
  @Query(() => Account, { description: "The viewer's own account." })
  async account(@Ctx() context: Context): Promise<Account> {
    const { db, viewer } = context;
    const where = { userId: viewer.id };
    const passwords = await db.account.count({
      where: { ...where, providerId: PASSWORD_PROVIDER },
    });
    return {
      hasPassword: passwords > 0,
      providers: await listLinkedProviders(context),
      signIns: await listSignIns(context),
      apiTokens: await db.apiToken.findMany({ where, orderBy: { createdAt: 'desc' } }),
    };
  }

  @Allow('inPerson')
  @Mutation(() => User, { description: "Changes the viewer's name." })
  accountRename(
    @Ctx() { db, viewer }: Context,
    @Arg('name', () => String) name: string,
  ): Promise<User> {
    const data = { name: parseInput(personName, name) };
    return db.user.update({ where: { id: viewer.id }, data });
  }

  @Allow('inPerson')
  @Mutation(() => User, {
    description:
      "Chooses the language of the viewer's app and mail. Requests with a token still follow `Accept-Language`.",
  })
  accountSetLanguage(
    @Ctx() context: Context,
    @Arg('language', () => String, {
      nullable: true,
      description: 'BCP 47. Null follows each browser.',
    })
    language?: string | null,
  ): Promise<User> {
    return setLanguage(context, language ?? null);
  }

  @Allow('inPerson')
  @Mutation(() => User, {
    description: 'Changes the address with which the viewer signs in. Password links stop working.',
  })
  accountChangeEmail(
    @Ctx() context: Context,
    @Arg('email', () => String) email: string,
    @CurrentPasswordArg('password') password: string | null,
  ): Promise<User> {
    return changeOwnEmail(context, email, password);
  }

  @Allow('inPerson')
  @Mutation(() => ID, {
    description:
      "Deletes the viewer's account and private decks for good. Decks in schools stay. The last admin of a school, and the last operator, are refused.",
  })
  async accountDelete(
    @Ctx() context: Context,
    @CurrentPasswordArg('password') password: string | null,
  ): Promise<string> {
    await confirmIdentity(context, password);
    return deleteOwnAccount(context);
  }

  @Allow('inPerson')
  @Mutation(() => Boolean, { description: 'Sets a new password, and ends every other sign-in.' })
  async passwordChange(
    @Ctx() context: Context,
    @CurrentPasswordArg('currentPassword') currentPassword: string | null,
    @Arg('newPassword', () => String) newPassword: string,
  ): Promise<boolean> {
    await changePassword(context, currentPassword, newPassword);
    return true;
  }

  @Allow('inPerson')
  @Mutation(() => ID, { description: 'Signs one browser or program out.' })
  signInEnd(@Ctx() context: Context, @IdArg() id: string): Promise<string> {
    return endSignIn(context, id);
  }

  @Allow('inPerson')
  @Mutation(() => Int, { description: 'Signs out all but this one, and says how many.' })
  signInEndOthers(@Ctx() context: Context): Promise<number> {
    return endOtherSignIns(context);
  }

  @Allow('inPerson')
  @Mutation(() => ID, { description: 'Stops a provider from signing in to this account.' })
  providerUnlink(@Ctx() context: Context, @IdArg() id: string): Promise<string> {
    return unlinkProvider(context, id);
  }

  @Allow('inPerson')
  @Mutation(() => NewApiToken, {
    description: 'Makes a token that may do what the viewer may, except manage the account.',
  })
  apiTokenCreate(
    @Ctx() context: Context,
    @Arg('name', () => String) name: string,
    @Arg('readOnly', () => Boolean) readOnly: boolean,
  ): Promise<NewApiToken> {
    return createApiToken(context, name, readOnly);
  }

  @Allow('inPerson')
  @Mutation(() => ID, { description: 'Makes a token stop working at once.' })
  apiTokenRevoke(@Ctx() context: Context, @IdArg() id: string): Promise<string> {
    return revokeApiToken(context, id);
  }
}
