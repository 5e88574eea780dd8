import { History } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '@/ui/button';
import { BackLink } from '@/ui/page';
import { useChoices } from './choices/choices';
import { GameTiles } from './games/game-tiles';
import { OptionsPanel } from './options/options-panel';
import { EarlierPrints } from './output/earlier-prints';
import { PrintBar } from './output/print-bar';
import { Stage } from './preview/stage';
import { usePlan } from './preview/use-plan';
import styles from './print-desk.module.css';

/** The game, its sheets, and its options, in the order in which a teacher decides. */
export function PrintDesk(): ReactNode {
  const { deck, game } = useChoices();
  const planning = usePlan();
  const [showsEarlier, setShowsEarlier] = useState(false);
  return (
    <div className={styles.desk}>
      <div className={styles.games}>
        <div className={styles.titles}>
          {deck ? (
            <BackLink
              href={`/deck/?id=${deck.id}`}
              label={deck.viewerCanEdit ? 'Edit cards' : 'See cards'}
            />
          ) : (
            <BackLink href="/" label="Library" />
          )}
          <h1>
            <bdi>{deck?.title ?? 'Number bingo'}</bdi>
          </h1>
        </div>
        <GameTiles />
        <Button
          variant="quiet"
          size="small"
          icon={<History />}
          className={styles.earlier}
          onPress={() => setShowsEarlier(true)}
        >
          Earlier prints
        </Button>
      </div>
      <section aria-label="Preview" className={styles.stage}>
        <Stage {...planning} />
      </section>
      <div className={styles.side}>
        <section key={game.name} aria-label="Options" className={styles.options}>
          <OptionsPanel plan={planning.plan} />
        </section>
        <section aria-label="Print or download" className={styles.bar}>
          <PrintBar plan={planning.plan} />
        </section>
      </div>
      {showsEarlier && <EarlierPrints onClose={() => setShowsEarlier(false)} />}
    </div>
  );
}
