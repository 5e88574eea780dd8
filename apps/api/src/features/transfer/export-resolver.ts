import { Arg, Ctx, FieldResolver, ID, Query, Resolver, Root } from 'type-graphql';
import type { Context } from '../../platform/context/context';
import { Allow } from '../../platform/graphql/allow';
import { defineEnum } from '../../platform/graphql/enum';
import { Collection } from '../collections/collection-type';
import { Deck } from '../decks/deck-type';
import { Warning } from '../warnings/warning-type';
import { requireChosenDecks } from './export-decks';
import { EXPORT_FORMATS, EXTENSIONS, type ExportFormat } from './export-formats';
import { warnOfExport } from './export-warnings';

const ExportFormatEnum = defineEnum(
  'ExportFormat',
  'All hold text and hints, and all but CSV formatting. An ANKI_PACKAGE also holds pictures, and an ARCHIVE everything.',
  EXPORT_FORMATS,
);

@Resolver(() => Deck)
export class DeckExportResolver {
  @FieldResolver(() => String, { description: 'Downloads the deck as it is at that moment.' })
  exportUrl(
    @Root() deck: Deck,
    @Arg('format', () => ExportFormatEnum) format: ExportFormat,
  ): string {
    return `/downloads/decks/${deck.id}/${EXTENSIONS[format]}`;
  }

  @Allow('signedIn')
  @Query(() => String, { description: 'Downloads up to 200 decks as one archive, in this order.' })
  async archiveUrl(
    @Ctx() context: Context,
    @Arg('deckIds', () => [ID]) deckIds: string[],
  ): Promise<string> {
    const decks = await requireChosenDecks(context, deckIds);
    return `/downloads/decks/zip?ids=${decks.map(({ id }) => id).join()}`;
  }

  @Allow('signedIn')
  @Query(() => [Warning], { description: 'The cards whose pictures an export would lack.' })
  exportWarnings(
    @Ctx() context: Context,
    @Arg('deckId', () => ID) deckId: string,
    @Arg('format', () => ExportFormatEnum) format: ExportFormat,
  ): Promise<Warning[]> {
    return warnOfExport(context, deckId, format);
  }
}

@Resolver(() => Collection)
export class CollectionExportResolver {
  @FieldResolver(() => String, { description: 'Downloads all of its decks as one archive.' })
  archiveUrl(@Root() collection: Collection): string {
    return `/downloads/collections/${collection.id}/zip`;
  }
}
