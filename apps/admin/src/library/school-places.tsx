import { ChevronDown, ChevronRight, Folder, Folders } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '@/ui/button';
import { groupKeyOf, splitTitle } from './collection-groups';
import type { Collection } from './collections';
import { libraryPath, type LibraryView } from './library-view';
import styles from './sidebar.module.css';
import { texts } from './texts';

export type PlaceLink = (
  view: LibraryView,
  icon: ReactNode,
  label: string,
  amount?: number,
) => ReactNode;

interface PlacesProps {
  /** Of one school, in order. */
  collections: Collection[];
  /** The path of the place shown. */
  place: string;
  link: PlaceLink;
}

export function SchoolPlaces({ collections, ...props }: PlacesProps): ReactNode {
  const keys = new Set(collections.map(({ title }) => groupKeyOf(title)));
  return [...keys].map((key) => (
    <Group
      key={key}
      collections={collections.filter(({ title }) => groupKeyOf(title) === key)}
      {...props}
    />
  ));
}

function Group({ collections, place, link }: PlacesProps): ReactNode {
  const [toggled, setToggled] = useState<boolean | null>(null);
  const links = collections.map(({ id, title, deckCount }) =>
    link({ collection: id }, <Folder />, splitTitle(title).name, deckCount),
  );
  const grouped = collections.find(({ title }) => splitTitle(title).group);
  if (!grouped) return links;

  const { group } = splitTitle(grouped.title);
  const view = { school: grouped.school.id, group };
  const views = [view, ...collections.map(({ id }) => ({ collection: id }))];
  const isOpen = toggled ?? views.map(libraryPath).includes(place);
  const total = collections.reduce((sum, { deckCount }) => sum + deckCount, 0);
  return (
    <>
      <div className={styles.opening}>
        {link(view, <Folders />, group, total)}
        <Button
          variant="quiet"
          size="small"
          aria-label={texts.collectionsIn({ group })}
          aria-expanded={isOpen}
          icon={isOpen ? <ChevronDown /> : <ChevronRight />}
          onPress={() => setToggled(!isOpen)}
        />
      </div>
      {isOpen && <div className={styles.members}>{links}</div>}
    </>
  );
}
