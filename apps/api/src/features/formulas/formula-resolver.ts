import { Arg, Ctx, Query, Resolver } from 'type-graphql';
import type { Context } from '../../platform/context/context';
import { POINTS, spend, spendOnCards } from '../../platform/context/request-cost';
import { runTask } from '../../platform/context/request-task';
import { Allow } from '../../platform/graphql/allow';
import { drawFormulas, MOST_FORMULAS } from './draw-formulas';
import { Formula } from './formula-types';
import { formulaTasks } from './tasks';

@Resolver()
export class FormulaResolver {
  @Allow('signedIn')
  @Query(() => [Formula], {
    description: `Draws up to ${MOST_FORMULAS} formulas as they print, in the order given.`,
  })
  async formulas(
    @Ctx() context: Context,
    @Arg('tex', () => [String]) tex: string[],
  ): Promise<Formula[]> {
    const formulas = await drawFormulas(tex, (unknown) => {
      spend(context, POINTS.threadTask);
      return runTask(context, formulaTasks.drawEach, unknown);
    });
    const bytes = formulas.reduce((sum, { display }) => sum + (display?.path.length ?? 0), 0);
    spendOnCards(context, 0, bytes);
    return formulas;
  }
}
