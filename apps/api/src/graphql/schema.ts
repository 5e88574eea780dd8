import 'reflect-metadata';
import type { GraphQLSchema } from 'graphql';
import { buildSchemaSync, type PubSub } from 'type-graphql';
import { AccountResolver } from '../accounts/account-resolver';
import { OperatorResolver } from '../accounts/operator-resolver';
import { PasswordResetResolver } from '../accounts/password-reset-resolver';
import { ViewerResolver } from '../accounts/viewer-resolver';
import { CardResolver } from '../cards/card-resolver';
import { DeckCardsResolver } from '../cards/deck-cards-resolver';
import { CollectionFieldsResolver } from '../collections/collection-fields-resolver';
import { CollectionResolver } from '../collections/collection-resolver';
import { DeckFieldsResolver } from '../decks/deck-fields-resolver';
import { DeckResolver } from '../decks/deck-resolver';
import { FaceResolver } from '../cards/face-resolver';
import { DeckHistoryResolver, DeckVersionResolver } from '../history/history-resolver';
import { LiveResolver } from '../live/live-resolver';
import { InvitationResolver } from '../schools/invitation-resolver';
import { SchoolFieldsResolver } from '../schools/school-fields-resolver';
import { SchoolResolver } from '../schools/school-resolver';
import { CollectionExportResolver, DeckExportResolver } from '../transfer/export-resolver';
import { ImportResolver } from '../transfer/import-resolver';
import { guardRootFields } from './allow';

export const schema: GraphQLSchema = guardRootFields(
  buildSchemaSync({
    resolvers: [
      ViewerResolver,
      AccountResolver,
      PasswordResetResolver,
      OperatorResolver,
      SchoolResolver,
      SchoolFieldsResolver,
      InvitationResolver,
      CollectionResolver,
      CollectionFieldsResolver,
      DeckResolver,
      DeckFieldsResolver,
      CardResolver,
      DeckCardsResolver,
      FaceResolver,
      DeckHistoryResolver,
      DeckVersionResolver,
      LiveResolver,
      ImportResolver,
      DeckExportResolver,
      CollectionExportResolver,
    ],
    // type-graphql insists on one, but subscriptions here bring their own iterators.
    pubSub: {} as PubSub,
  }),
);
