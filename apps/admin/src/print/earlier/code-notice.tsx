import type { ReactNode } from 'react';
import { useApiQuery } from '@/api/hooks';
import { Button } from '@/ui/button';
import { Notice } from '@/ui/notice';
import { useChoices } from '../choices/choices';
import type { Plan } from '../preview/use-plan';
import { PrintsQuery, viewOf, type EarlierView } from './earlier-print';
import { texts } from './texts';

interface CodeNoticeProps {
  plan: Plan;
  onOpen: (view: EarlierView) => void;
}

/** One code can deal two games, and a sheet of one would break the other. */
export function CodeNotice({ plan, onOpen }: CodeNoticeProps): ReactNode {
  const { deck, change } = useChoices();
  const { data } = useApiQuery(PrintsQuery, { deckIds: deck?.ids, seed: plan.seed });
  const prints = (data?.generationJobs.nodes ?? []).filter(
    ({ game, deckIds, downloadUrl }) =>
      game in plan.input.game && deckIds.length > 0 === (deck !== null) && downloadUrl,
  );
  if (prints.length === 0 || prints.some(({ fingerprint }) => fingerprint === plan.fingerprint)) {
    return null;
  }
  const isKnown = prints.every(({ fingerprint }) => fingerprint !== null);
  const actions = (
    <>
      <Button size="small" onPress={() => onOpen(viewOf(prints, plan.seed))}>
        {texts.openPrint()}
      </Button>
      <Button size="small" variant="quiet" onPress={() => change({ seed: null })}>
        {texts.newCode()}
      </Button>
    </>
  );
  return (
    <Notice tone="warning" action={actions}>
      {(isKnown ? texts.notThoseSheets : texts.maybeNotThoseSheets)({ seed: plan.seed })}
    </Notice>
  );
}
