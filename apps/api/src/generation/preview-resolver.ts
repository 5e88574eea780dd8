import { printOptionsSchema } from '@deckwright/layout';
import {
  Arg,
  Ctx,
  Field,
  FieldResolver,
  Float,
  Int,
  ObjectType,
  Query,
  Resolver,
  Root,
} from 'type-graphql';
import { isFailure, parseInput } from '../failure';
import { Allow } from '../graphql/allow';
import type { Context } from '../graphql/context';
import { givenFields } from '../graphql/given-fields';
import { GenerationInput } from './generation-input';
import { planPrint } from './plan-print';
import { runPreviewTask } from './preview-task';
import { PrintInput } from './print-input';
import type { Plan, Printable } from './print-tasks';
import { Warning } from './warning-type';

@ObjectType({ description: 'What an input would print. Pages are drawn only when asked for.' })
class Preview {
  @Field(() => String, {
    description: 'The seed given, or the one drawn: pass it on to print what was shown.',
  })
  seed!: string;

  @Field(() => Int, { description: 'Cards or tiles, over all sets.' })
  cardCount!: number;

  @Field(() => Float, { description: 'In millimetres.' })
  cardWidth!: number;

  @Field(() => Float, { description: 'In millimetres.' })
  cardHeight!: number;

  @Field(() => Int, { description: 'On a full sheet.' })
  cardsPerSheet!: number;

  @Field(() => Int, { description: 'Sheets of paper.' })
  sheetCount!: number;

  @Field(() => Int, { description: 'Printed sides.' })
  pageCount!: number;

  @Field(() => Int, {
    description: 'Pages of the answer key or call sheet; 0 where there is none.',
  })
  keyPageCount!: number;

  @Field(() => [String], { description: 'What was verified, in sentences.' })
  checks!: string[];

  printable!: Printable;
}

@Resolver(() => Preview)
export class PreviewResolver {
  @Allow('signedIn')
  @Query(() => Preview, { description: 'What this input would print, without making a job.' })
  preview(
    @Ctx() context: Context,
    @Arg('input', () => GenerationInput) input: GenerationInput,
  ): Promise<Plan> {
    return planPrint(context, input);
  }

  @FieldResolver(() => [Warning], {
    description: 'Fits every card, so it takes longer than a page.',
  })
  warnings(@Root() { printable }: Preview, @Ctx() context: Context): Promise<Warning[]> {
    return runPreviewTask(context, 'findWarnings', printable);
  }

  @FieldResolver(() => String, { description: 'One page as a self-contained SVG. Counted from 1.' })
  pageSvg(
    @Root() { printable }: Preview,
    @Ctx() context: Context,
    @Arg('page', () => Int) page: number,
  ): Promise<string> {
    return runPreviewTask(context, 'drawPage', { printable, part: 'CARDS', page });
  }

  @FieldResolver(() => String, { description: 'One page of the key. Counted from 1.' })
  keyPageSvg(
    @Root() { printable }: Preview,
    @Ctx() context: Context,
    @Arg('page', () => Int) page: number,
  ): Promise<string> {
    return runPreviewTask(context, 'drawPage', { printable, part: 'KEY', page });
  }

  @FieldResolver(() => Int, {
    nullable: true,
    description:
      'The sheets needed with these options changed; null where the cards would not fit.',
  })
  async sheetCountWith(
    @Root() { printable }: Preview,
    @Ctx() context: Context,
    @Arg('print', () => PrintInput) changes: PrintInput,
  ): Promise<number | null> {
    const print = parseInput(printOptionsSchema, { ...printable.print, ...givenFields(changes) });
    return runPreviewTask(context, 'countSheets', { ...printable, print }).catch(
      (error: unknown) => {
        if (isFailure(error)) return null;
        throw error;
      },
    );
  }
}
