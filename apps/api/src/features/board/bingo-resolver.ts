import type { Face as DealtFace } from '@deckwright/deck';
import { calledGame, type Deal, describeGame, isPack, type Pack } from '@deckwright/games';
import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import type { Context } from '../../platform/context/context';
import { fromJson } from '../../platform/threads/json';
import type { Face } from '../cards/card-types';
import { GenerationJob } from '../printing/jobs/job-types';
import { loadDeal } from '../printing/jobs/load-deal';
import { BingoGame } from './bingo-types';

const toFace = (face: DealtFace): Face => ({ ...face, pictureId: face.picture?.id ?? null });

@Resolver(() => GenerationJob)
export class BingoResolver {
  @FieldResolver(() => BingoGame, {
    nullable: true,
    description: 'For calling it and checking claims. Null for any other game, and for a pack.',
  })
  async bingo(@Root() job: GenerationJob, @Ctx() context: Context): Promise<BingoGame | null> {
    if (job.game !== 'bingo') return null;
    const deal = fromJson<Deal | Pack>(await loadDeal(context, job));
    if (isPack(deal)) return null;
    // A deal stored long ago gets the defaults of any options added since.
    const { options } = describeGame({ bingo: deal.options }, context.word);
    const { calls, cards, ...game } = calledGame(deal, options);
    return {
      ...game,
      cards: cards.map((cells) => cells.map((place) => (place === null ? 0 : place + 1))),
      calls: calls.map(({ said, answer, letter }) => ({
        letter,
        said: toFace(said),
        answer: answer && toFace(answer),
        saidLanguage: said.language,
        answerLanguage: answer?.language ?? null,
      })),
    };
  }
}
