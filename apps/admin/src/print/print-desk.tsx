import { History } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '@/ui/button';
import { BackLink } from '@/ui/page';
import { useChoices } from './choices/choices';
import { CodeNotice } from './earlier/code-notice';
import type { EarlierView } from './earlier/earlier-print';
import { EarlierPrints } from './earlier/earlier-prints';
import { Reprint } from './earlier/reprint';
import { GameTiles } from './games/game-tiles';
import { PupilsField } from './games/pupils-field';
import { OptionsPanel } from './options/options-panel';
import { PrintBar } from './output/print-bar';
import { PresetsButton } from './presets/presets';
import { Stage } from './preview/stage';
import { usePlan } from './preview/use-plan';
import styles from './print-desk.module.css';
import { SeveralDecks } from './several/several-decks';
import { texts } from './texts';
import { UnsentNotice } from './unsent-notice';

/** The game, its sheets, and its options, in the order in which a teacher decides. */
export function PrintDesk({ unsentId }: { unsentId?: string }): ReactNode {
  const { deck, game } = useChoices();
  const planning = usePlan();
  const { plan } = planning;
  const [earlier, showEarlier] = useState<EarlierView | null>(null);
  const closeEarlier = (): void => showEarlier(null);
  return (
    <div className={styles.desk}>
      <div className={styles.games}>
        <div className={styles.titles}>
          {deck?.only ? (
            <BackLink
              href={`/deck/?id=${deck.only.id}`}
              label={deck.only.viewerCanEdit ? texts.editCards() : texts.seeCards()}
            />
          ) : (
            <BackLink href="/" label={texts.library()} />
          )}
          {deck && !deck.only ? (
            <SeveralDecks deck={deck} />
          ) : (
            <h1>
              <bdi>{deck?.title ?? texts.numberBingo()}</bdi>
            </h1>
          )}
        </div>
        <div className={styles.classroom}>
          <PupilsField />
          <PresetsButton />
        </div>
        <GameTiles settled={plan?.settled} />
        <Button
          variant="quiet"
          size="small"
          icon={<History />}
          className={styles.earlier}
          onPress={() => showEarlier({})}
        >
          {texts.earlierPrints()}
        </Button>
      </div>
      <section aria-label={texts.preview()} className={styles.stage}>
        <Stage {...planning}>
          {unsentId && <UnsentNotice deckId={unsentId} />}
          {plan && <CodeNotice plan={plan} onOpen={showEarlier} />}
        </Stage>
      </section>
      <div className={styles.side}>
        <section key={game.name} aria-label={texts.options()} className={styles.options}>
          <OptionsPanel plan={plan} onFound={showEarlier} />
        </section>
        <section aria-label={texts.output()} className={styles.bar}>
          <PrintBar plan={plan} />
        </section>
      </div>
      {earlier &&
        ('print' in earlier ? (
          <Reprint print={earlier.print} onClose={closeEarlier} />
        ) : (
          <EarlierPrints
            code={earlier.code}
            onOpen={(print) => showEarlier({ print })}
            onClose={closeEarlier}
          />
        ))}
    </div>
  );
}
