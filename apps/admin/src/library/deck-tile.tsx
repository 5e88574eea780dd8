import { ArchiveRestore, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-aria-components';
import { graphql, type ResultOf } from '@/api/graphql';
import { sideBySide, timeAgo } from '@/language/formats';
import { languageName } from '@/language/language-names';
import { Button, LinkButton } from '@/ui/button';
import { useViewer } from '@/viewer/viewer';
import { DeckCover } from './deck-cover';
import { DeckMenu, ManagedDeck } from './deck-menu';
import styles from './deck-tile.module.css';
import { texts } from './texts';
import { useDeckActions } from './use-deck-actions';

export const ListedDeck = graphql(
  `
    fragment ListedDeck on Deck {
      ...ManagedDeck
      cardCount
      frontLanguage
      backLanguage
      updatedAt
      deletedAt
      updatedBy {
        id
        name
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
  [ManagedDeck],
);

export function DeckTile({ deck }: { deck: ResultOf<typeof ListedDeck> }): ReactNode {
  const viewer = useViewer();
  const { undelete } = useDeckActions(deck.id);
  const { id, title, collection, updatedBy, deletedAt } = deck;
  const languages = [...new Set([deck.frontLanguage, deck.backLanguage])].flatMap((tag) =>
    tag ? languageName(tag) : [],
  );
  const colleague = updatedBy?.id !== viewer.id && updatedBy?.name;
  const when = timeAgo(deck.updatedAt);
  const lastChange = colleague ? texts.changedBy({ name: colleague, when }) : when;

  return (
    <li className={styles.tile}>
      <DeckCover name={id} faces={deck.sampleCards.map(({ front }) => front)} />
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
      </div>
      <div className={styles.actions}>
        {deletedAt ? (
          <Button
            size="small"
            icon={<ArchiveRestore />}
            aria-label={texts.restoreNamed({ title })}
            onPress={undelete}
          >
            {texts.restore()}
          </Button>
        ) : (
          <>
            <LinkButton
              size="small"
              icon={<Printer />}
              href={`/print/?deck=${id}`}
              aria-label={texts.printNamed({ title })}
              isDisabled={deck.cardCount === 0}
            >
              {texts.print()}
            </LinkButton>
            <DeckMenu deck={deck} size="small" />
          </>
        )}
      </div>
    </li>
  );
}
