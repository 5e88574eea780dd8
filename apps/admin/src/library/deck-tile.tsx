import { ArchiveRestore, Printer, RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-aria-components';
import { ShownFace } from '@/api/face-fragments';
import { graphql, type ResultOf } from '@/api/graphql';
import { sideBySide, timeAgo } from '@/language/formats';
import { languageName } from '@/language/language-names';
import { LinkButton } from '@/ui/button';
import { FaceView } from '@/ui/face-view';
import { WorkButton } from '@/ui/work-button';
import { useViewer } from '@/viewer/viewer';
import { DeckCover } from './deck-cover';
import { DeckMenu } from './deck-menu';
import styles from './deck-tile.module.css';
import { ManagedDeck } from './managed-deck';
import { texts } from './texts';
import { Tick } from './tick';
import { useDeckActions } from './use-deck-actions';

export const ListedDeck = graphql(
  `
    fragment ListedDeck on Deck {
      ...ManagedDeck
      viewerCanEdit
      version
      tags
      cardCount
      frontLanguage
      backLanguage
      updatedAt
      deletedAt
      updatedBy {
        id
        name
      }
      source {
        hasChanged
      }
      matchingCard(search: $search) {
        front {
          ...ShownFace
        }
        back {
          ...ShownFace
        }
      }
      sampleCards {
        front {
          text
          html
          picture {
            url
          }
        }
      }
    }
  `,
  [ManagedDeck, ShownFace],
);

export type Listed = ResultOf<typeof ListedDeck>;

interface DeckTileProps {
  deck: Listed;
  hasCover: boolean;
  isTicked: boolean;
  onTick: (isTicked: boolean, withShift: boolean) => void;
}

export function DeckTile({ deck, hasCover, isTicked, onTick }: DeckTileProps): ReactNode {
  const viewer = useViewer();
  const { undelete } = useDeckActions();
  const { id, title, collection, updatedBy, deletedAt, matchingCard } = deck;
  const languages = [...new Set([deck.frontLanguage, deck.backLanguage])].flatMap((tag) =>
    tag ? languageName(tag) : [],
  );
  const colleague = updatedBy?.id !== viewer.id && updatedBy?.name;
  const when = timeAgo(deck.updatedAt);
  const lastChange = colleague ? texts.changedBy({ name: colleague, when }) : when;

  return (
    <li className={styles.tile} data-ticked={isTicked}>
      <Tick
        label={texts.tickNamed({ title })}
        className={styles.tick}
        state={isTicked}
        onChange={onTick}
      />
      {hasCover && <DeckCover name={id} faces={deck.sampleCards.map(({ front }) => front)} />}
      <div className={styles.words}>
        <h3>
          {deletedAt ? (
            <bdi>{title}</bdi>
          ) : (
            <Link href={`/deck/?id=${id}`} className={styles.opener}>
              <bdi>{title}</bdi>
            </Link>
          )}
        </h3>
        <p>{sideBySide(texts.cards({ count: deck.cardCount }), languages.join('–'))}</p>
        <p>
          <bdi>{collection?.title ?? texts.private()}</bdi> ·{' '}
          {deletedAt ? texts.deletedWhen({ when: timeAgo(deletedAt) }) : lastChange}
        </p>
        {deck.source?.hasChanged && !deletedAt && (
          <div className={styles.news}>
            <RefreshCw />
            {texts.originalChanged()}
          </div>
        )}
        {matchingCard && (
          <div role="group" aria-label={texts.matchingCard()} className={styles.match}>
            <FaceView face={matchingCard.front} language={deck.frontLanguage} />
            <FaceView face={matchingCard.back} language={deck.backLanguage} />
          </div>
        )}
      </div>
      <div className={styles.actions}>
        {deletedAt ? (
          <WorkButton
            size="small"
            icon={<ArchiveRestore />}
            aria-label={texts.restoreNamed({ title })}
            work={() => undelete([deck])}
          >
            {texts.restore()}
          </WorkButton>
        ) : (
          <>
            <LinkButton
              size="small"
              icon={<Printer />}
              href={`/print/?deck=${id}`}
              aria-label={texts.printNamed({ title })}
              isDisabled={deck.cardCount === 0}
            >
              <span className={styles.label}>{texts.print()}</span>
            </LinkButton>
            <DeckMenu deck={deck} size="small" />
          </>
        )}
      </div>
    </li>
  );
}
