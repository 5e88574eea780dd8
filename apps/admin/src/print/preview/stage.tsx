import type { ReactNode } from 'react';
import { Button } from '@/ui/button';
import { Notice } from '@/ui/notice';
import { Loading } from '@/ui/states';
import { useChoices } from '../choices/choices';
import { sidesOf } from '../games/kit/fields';
import { texts as textsOfDecks } from '../several/texts';
import { Refusal } from './refusal';
import { SheetViewer } from './sheet-viewer';
import styles from './stage.module.css';
import { texts } from './texts';
import type { Planning } from './use-plan';
import { Warnings } from './warnings';

interface StageProps extends Planning {
  /** Notices, to go before the stage's own. */
  children: ReactNode;
}

/** The sheets as they will print, or why they cannot. */
export function Stage({ plan, error, retry, children, ...viewing }: StageProps): ReactNode {
  const { deck, input, hidesHints, change } = useChoices();
  const hidden = input.hints !== 'NONE' && sidesOf(deck).find(({ value }) => value !== input.hints);
  return (
    <>
      {error ? (
        <Refusal error={error} onRetry={retry} />
      ) : plan ? (
        <SheetViewer plan={plan} {...viewing} />
      ) : (
        <div className={styles.centred}>
          <Loading label={texts.preparing()} />
        </div>
      )}
      <div className={styles.notices}>
        {children}
        {input.cardIds && (
          <Notice
            action={
              <Button size="small" onPress={() => change({ cardIds: null })}>
                {deck?.only ? texts.wholeDeck() : textsOfDecks.allCards()}
              </Button>
            }
          >
            {texts.onlyChosen({ count: input.cardIds.length })}
          </Notice>
        )}
        {hidesHints && (
          <Notice
            action={
              <Button size="small" onPress={() => change({ hints: 'BOTH' })}>
                {texts.printHints()}
              </Button>
            }
          >
            {hidden ? texts.hintsHiddenOn({ side: hidden.label }) : texts.hintsHidden()}
          </Notice>
        )}
        {plan && <Warnings plan={plan} isUpdating={viewing.isUpdating} />}
      </div>
    </>
  );
}
