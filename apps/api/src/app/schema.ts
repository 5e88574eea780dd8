import type { GraphQLSchema } from 'graphql';
import 'reflect-metadata';
import { buildSchemaSync, type PubSub } from 'type-graphql';
import { AccountResolver } from '../features/accounts/account-resolver';
import { BingoResolver } from '../features/board/bingo-resolver';
import { DeckCardsResolver } from '../features/cards/deck-cards-resolver';
import { FaceResolver } from '../features/cards/face-resolver';
import { MatchingCardResolver } from '../features/cards/matching-card-resolver';
import { CollectionFieldsResolver } from '../features/collections/collection-fields-resolver';
import { CollectionResolver } from '../features/collections/collection-resolver';
import { DeckFieldsResolver } from '../features/decks/deck-fields-resolver';
import { DeckResolver } from '../features/decks/deck-resolver';
import { CardResolver } from '../features/editing/card-resolver';
import { DeckEditingResolver } from '../features/editing/deck-editing-resolver';
import { StarterResolver } from '../features/editing/starter-resolver';
import { FindingResolver } from '../features/finding-pictures/finding-resolver';
import { DeckSourceResolver, FollowingResolver } from '../features/following/following-resolver';
import { FormulaResolver } from '../features/formulas/formula-resolver';
import { DeckHistoryResolver, DeckVersionResolver } from '../features/history/history-resolver';
import {
  DeckLinksResolver,
  LinkFieldsResolver,
  SchoolLinksResolver,
} from '../features/links/link-fields-resolver';
import { LinkResolver } from '../features/links/link-resolver';
import { LiveResolver } from '../features/live/live-resolver';
import { OperatorResolver } from '../features/operators/operator-resolver';
import { JobFieldsResolver } from '../features/printing/jobs/job-fields-resolver';
import { JobResolver } from '../features/printing/jobs/job-resolver';
import { DeckFitnessResolver } from '../features/printing/preview/deck-fitness-resolver';
import { PreviewResolver } from '../features/printing/preview/preview-resolver';
import { PrintSourceResolver } from '../features/printing/preview/print-source-resolver';
import { PresetResolver } from '../features/printing/presets/preset-resolver';
import { PrinterResolver } from '../features/printing/printers/printer-resolver';
import { CardSizesResolver } from '../features/printing/rules/card-sizes-resolver';
import { PrintRulesResolver } from '../features/printing/rules/print-rules-resolver';
import { InvitationResolver } from '../features/schools/invitation-resolver';
import { SchoolFieldsResolver } from '../features/schools/school-fields-resolver';
import { SchoolResolver } from '../features/schools/school-resolver';
import { PasswordResetResolver } from '../features/sign-in/password-reset-resolver';
import { ViewerResolver } from '../features/sign-in/viewer-resolver';
import { CollectionExportResolver, DeckExportResolver } from '../features/transfer/export-resolver';
import { ImportResolver } from '../features/transfer/import-resolver';
import { UpkeepResolver } from '../features/upkeep/upkeep-resolver';
import { guardRootFields } from '../platform/graphql/allow';
import { chargeForLists } from '../platform/graphql/list-cost';

export const schema: GraphQLSchema = guardRootFields(
  chargeForLists(
    buildSchemaSync({
      resolvers: [
        ViewerResolver,
        AccountResolver,
        PasswordResetResolver,
        OperatorResolver,
        UpkeepResolver,
        SchoolResolver,
        SchoolFieldsResolver,
        InvitationResolver,
        CollectionResolver,
        CollectionFieldsResolver,
        DeckResolver,
        DeckEditingResolver,
        DeckFieldsResolver,
        StarterResolver,
        CardResolver,
        DeckCardsResolver,
        MatchingCardResolver,
        FaceResolver,
        DeckHistoryResolver,
        DeckVersionResolver,
        FollowingResolver,
        DeckSourceResolver,
        LiveResolver,
        FormulaResolver,
        FindingResolver,
        ImportResolver,
        DeckExportResolver,
        CollectionExportResolver,
        CardSizesResolver,
        PrintRulesResolver,
        DeckFitnessResolver,
        PrintSourceResolver,
        PreviewResolver,
        JobResolver,
        JobFieldsResolver,
        BingoResolver,
        PrinterResolver,
        PresetResolver,
        LinkResolver,
        LinkFieldsResolver,
        DeckLinksResolver,
        SchoolLinksResolver,
      ],
      // type-graphql insists on one, but subscriptions here bring their own iterators.
      pubSub: {} as PubSub,
    }),
  ),
);
