import { Ctx, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import type { Context, PublicContext } from '../../platform/context/context';
import { Allow } from '../../platform/graphql/allow';
import { mayFoundSchool } from '../access/school-policy';
import { User } from '../users/user-type';
import { awaitsFirstAccount, isLocalRequest } from './first-account';
import { Installation } from './installation-type';
import { listProviders } from './providers';

@Resolver(() => User)
export class ViewerResolver {
  @Allow('anyone')
  @Query(() => User, { nullable: true, description: 'Who is signed in, if anyone.' })
  viewer(@Ctx() { viewer }: PublicContext): User | null {
    return viewer;
  }

  @Allow('anyone')
  @Query(() => Installation, { description: 'How people get in here.' })
  async installation(@Ctx() { db, settings, request }: PublicContext): Promise<Installation> {
    const needsFirstAccount = await awaitsFirstAccount(db);
    return {
      needsFirstAccount,
      needsSetupLink: needsFirstAccount && !isLocalRequest(request, settings),
      signUpOpen: settings.SIGN_UP === 'open',
      sendsMail: settings.SMTP_URL !== undefined,
      providers: listProviders(settings),
    };
  }

  @FieldResolver(() => String, { nullable: true, description: 'Null for anyone but the viewer.' })
  email(@Root() user: User, @Ctx() { viewer }: Context): string | null {
    return user.id === viewer.id ? viewer.email : null;
  }

  @FieldResolver(() => String, {
    nullable: true,
    description: 'The one that they have chosen, if any. Null for anyone but the viewer.',
  })
  language(@Root() user: User, @Ctx() { viewer }: Context): string | null {
    return user.id === viewer.id ? viewer.language : null;
  }

  @FieldResolver(() => Boolean, {
    nullable: true,
    description: 'Whether they run the installation. Null for anyone but the viewer.',
  })
  isOperator(@Root() user: User, @Ctx() { viewer }: Context): boolean | null {
    return user.id === viewer.id ? viewer.isOperator : null;
  }

  @FieldResolver(() => Boolean, {
    nullable: true,
    description: 'Whether they may use `schoolCreate`. Null for anyone but the viewer.',
  })
  canFoundSchool(@Root() user: User, @Ctx() { viewer, settings }: Context): boolean | null {
    return user.id === viewer.id ? mayFoundSchool(viewer, settings) : null;
  }
}
