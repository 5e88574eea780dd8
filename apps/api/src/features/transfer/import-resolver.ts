import { Refusal } from '@deckwright/deck';
import { Arg, Ctx, FieldResolver, Int, Mutation, Query, Resolver, Root } from 'type-graphql';
import type { Context } from '../../platform/context/context';
import { spendOnCards } from '../../platform/context/request-cost';
import { Allow } from '../../platform/graphql/allow';
import { limits } from '../../platform/limits';
import { textBytesOf } from '../cards/card-state';
import { importDeck } from './import-deck';
import { DeckImportInput } from './import-input';
import { DeckImport } from './import-types';
import { say } from './messages';
import { previewImport } from './preview-import';
import { ImportCard, ImportPreview, type RowOutcome, RowOutcomeEnum } from './preview-types';

@Resolver(() => ImportPreview)
export class ImportResolver {
  @Allow('signedIn')
  @Query(() => ImportPreview, { description: 'What `deckImport` would do, without doing it.' })
  importPreview(
    @Ctx() context: Context,
    @Arg('input', () => DeckImportInput) input: DeckImportInput,
  ): Promise<ImportPreview> {
    return previewImport(context, input);
  }

  @FieldResolver(() => [ImportCard], { description: 'The rows that hold a card, in order.' })
  cards(
    @Root() { rows }: ImportPreview,
    @Ctx() context: Context,
    @Arg('first', () => Int, {
      defaultValue: limits.cardsInImportPreview,
      description: 'How many.',
    })
    first: number,
    @Arg('outcome', () => RowOutcomeEnum, {
      nullable: true,
      description: 'Only rows with this one.',
    })
    outcome?: RowOutcome | null,
  ): ImportCard[] {
    if (first < 0) throw new Refusal('BAD_USER_INPUT', say.negativeCount());
    const wanted = rows.plan.filter((row) => !outcome || row.outcome === outcome).slice(0, first);
    const textBytes = wanted.reduce((sum, row) => sum + textBytesOf(row), 0);
    spendOnCards(context, wanted.length, textBytes);
    return wanted.map(rows.show);
  }

  @Allow('signedIn')
  @Mutation(() => DeckImport, {
    description:
      'Makes a deck from a list, or adds to one, all or nothing. Whatever the input leaves out is worked out from the file.',
  })
  deckImport(
    @Ctx() context: Context,
    @Arg('input', () => DeckImportInput) input: DeckImportInput,
  ): Promise<DeckImport> {
    return importDeck(context, input);
  }
}
