import {
  joinDocuments,
  paginate,
  type JoinedDocument,
  type PrintDocument,
  type PrintOptions,
} from '@deckwright/layout';
import type { Layout } from '../drawing/job';
import { say as sayOfDrawing } from '../drawing/messages';
import { requireFewEnoughPages } from '../drawing/require-printable';
import { layOutDeal, type Tools } from '../lay-out-deal';
import { asRefusal, requireAll, warningsOfDecks, type Outcome } from './about-decks';
import type { Pack } from './pack';

export interface PackLayout extends Layout {
  document: JoinedDocument;
  /** Each deck's own sheets, in the order of the pack's parts. */
  parts: PrintDocument[];
}

/** `sheets` counts through the whole pack, so no one deck follows it. */
const whole = (print: PrintOptions): PrintOptions => ({ ...print, sheets: undefined });

/** Each deck starts on a new sheet, under its own title. Their keys make one key. */
export async function layOutPack(
  { title, parts }: Pack,
  print: PrintOptions,
  tools: Tools,
): Promise<PackLayout> {
  const outcomes: Outcome<Layout & { title: string }>[] = [];
  for (const { deckId, deal } of parts) {
    const named = { deckId, title: deal.title };
    outcomes.push(
      await layOutDeal(deal, whole(print), tools).then(
        (layout) => ({ ...named, result: { ...layout, title: deal.title } }),
        (error: unknown) => ({ ...named, refusal: asRefusal(error) }),
      ),
    );
  }
  const layouts = requireAll(outcomes);
  const documents = layouts.map((layout) => layout.document);
  const document = joinDocuments(title, documents, print);
  requireFewEnoughPages(document);
  return {
    document,
    parts: documents,
    key() {
      const keys = layouts.flatMap((layout) => layout.key() ?? []);
      const name = tools.wording(sayOfDrawing.keyTitle({ title }));
      return keys.length > 0 ? joinDocuments(name, keys, whole(print)) : null;
    },
    sheetCountWith(other) {
      const count = layouts.reduce((sum, layout) => sum + layout.sheetCountWith(whole(other)), 0);
      return paginate(count, null, other.sheets).sheets.length;
    },
    warnings: () =>
      warningsOfDecks(layouts.map(({ title, warnings }) => ({ title, warnings: warnings() }))),
  };
}
