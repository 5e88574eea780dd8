import type { ReactNode } from 'react';
import { Link, RadioButton, RadioField, RadioGroup, VisuallyHidden } from 'react-aria-components';
import { graphql } from '@/api/graphql';
import { sideBySide } from '@/language/formats';
import { useChoices } from '../choices/choices';
import type { AnyForm, AnySettled } from '../choices/game-form';
import type { GameName } from '../choices/input';
import type { GameDescription } from '../choices/queries';
import { useDeckQuery } from '../choices/use-deck-query';
import styles from './game-tiles.module.css';
import { formsFor } from './games';
import { texts } from './texts';

const FitsQuery = graphql(`
  query GameFits($deckIds: [ID!]!, $pupils: Int, $cardIds: [ID!], $eachDeck: Boolean) {
    printSource(deckIds: $deckIds) {
      games(pupils: $pupils, cardIds: $cardIds, eachDeck: $eachDeck) {
        game
        ready
        hasClash
        summary
      }
    }
  }
`);

const GROUPS: GameDescription['group'][] = ['CARDS', 'GAMES', 'WORKSHEETS'];

/** Brings the remembered game into view, where the tiles scroll. */
function showChosen(tiles: HTMLElement | null): void {
  const chosen = tiles?.querySelector<HTMLElement>('[data-selected]');
  if (tiles && chosen) tiles.scrollLeft = chosen.offsetLeft - chosen.offsetWidth;
}

interface GameTilesProps {
  /** What the latest preview dealt. */
  settled?: { game: string; options: unknown };
}

/** The printables in their groups. The chosen one says what the deck makes, and any other what it lacks. */
export function GameTiles({ settled }: GameTilesProps): ReactNode {
  const { deck, equipment, game, pupils, input, isAsSuggested, chooseGame } = useChoices();
  const { data } = useDeckQuery(
    FitsQuery,
    { deckIds: deck?.ids ?? [], eachDeck: deck?.eachDeck, pupils, cardIds: input.cardIds },
    { enabled: !!deck },
  );
  if (!deck) {
    return (
      <div className={styles.alone}>
        <Canvas>
          <game.Picture />
        </Canvas>
        <p>{texts.needsDeck({ link: (words) => <Link href="/">{words}</Link> })}</p>
      </div>
    );
  }
  const groupOf = (name: string): string | undefined =>
    equipment.printRules.games.find(({ game }) => game === name)?.group;
  /** The API speaks of a game as it starts. Once an option is changed, only the preview knows. */
  const fitOf = ({ name, describe }: AnyForm) => {
    const atStart = data?.printSource.games.find(({ game }) => game === name);
    if (name !== game.name || isAsSuggested) return atStart;
    if (settled?.game !== name) return atStart?.ready ? undefined : atStart;
    const [first = false, second = false] = describe(settled.options as AnySettled);
    return { ready: true, hasClash: false, summary: sideBySide(first, second) };
  };
  const tile = (form: AnyForm): ReactNode => {
    const { name, title, description, Picture } = form;
    const fit = fitOf(form);
    const isChosen = name === game.name;
    // A clash is the deck's, so one tile speaks of it, and only until a way out is chosen.
    const isAsking = isChosen && (input.clashes ?? 'REFUSE') === 'REFUSE';
    const line = fit?.hasClash && !isAsking ? null : fit;
    const summary = fit && (line?.summary ?? description());
    return (
      <RadioField key={name} value={name}>
        <RadioButton className={styles.tile}>
          <Canvas>
            <Picture />
          </Canvas>
          <span className={styles.words}>
            <strong>{title()}</strong>{' '}
            {line && (isChosen || !line.ready) ? (
              <span className={styles.fit} data-ready={line.ready}>
                {summary}
              </span>
            ) : (
              <VisuallyHidden elementType="span">{summary}</VisuallyHidden>
            )}
          </span>
        </RadioButton>
      </RadioField>
    );
  };
  return (
    <RadioGroup
      ref={showChosen}
      aria-label={texts.game()}
      value={game.name}
      onChange={(name) => chooseGame(name as GameName)}
      className={styles.tiles}
    >
      {GROUPS.map((group) => (
        <div key={group} className={styles.group}>
          <h2>{texts.group({ group })}</h2>
          {formsFor(true)
            .filter(({ name }) => groupOf(name) === group)
            .map(tile)}
        </div>
      ))}
    </RadioGroup>
  );
}

function Canvas({ children }: { children: ReactNode }): ReactNode {
  return (
    <svg viewBox="0 0 80 64" aria-hidden className={styles.picture}>
      {children}
    </svg>
  );
}
