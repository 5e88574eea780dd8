import {
  ChevronDown,
  Clock,
  Folder,
  Grid3x3,
  LayoutGrid,
  Lock,
  School,
  Trash2,
  Users,
} from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-aria-components';
import { graphql } from '@/api/graphql';
import { useApiQuery } from '@/api/hooks';
import { Button } from '@/ui/button';
import { useViewer } from '@/viewer/viewer';
import type { Collection } from './collections';
import { libraryPath } from './library-view';
import { recentDeckIds } from './recent-decks';
import { SchoolPlaces, type PlaceLink } from './school-places';
import styles from './sidebar.module.css';
import { texts } from './texts';

const RecentDeck = graphql(`
  query RecentDeck($id: ID!) {
    deck(id: $id) {
      title
    }
  }
`);

interface SidebarProps {
  /** The path of the place shown. */
  place: string;
  collections: Collection[];
}

export function Sidebar({ place, collections }: SidebarProps): ReactNode {
  const viewer = useViewer();
  // On a phone the list folds away.
  const [isOpen, setOpen] = useState(false);
  const schools = new Map(collections.map(({ school }) => [school.id, school.name]));

  const link: PlaceLink = (view, icon, label, amount) => {
    const href = libraryPath(view);
    return (
      <Link
        key={href}
        href={href}
        aria-current={href === place ? 'page' : undefined}
        onPress={() => setOpen(false)}
      >
        {icon}
        <bdi>{label}</bdi>
        {!!amount && <small>{amount}</small>}
      </Link>
    );
  };

  return (
    <nav aria-label={texts.library()} className={styles.sidebar} data-open={isOpen}>
      <Button
        aria-expanded={isOpen}
        icon={<Folder />}
        className={styles.toggle}
        onPress={() => setOpen(!isOpen)}
      >
        {texts.collectionsAndMore()}
        <ChevronDown />
      </Button>
      <div className={styles.group}>
        {link({}, <LayoutGrid />, texts.allDecks())}
        {link({ view: 'private' }, <Lock />, texts.private())}
        {schools.size > 0 && link({ view: 'colleagues' }, <Users />, texts.byColleagues())}
        {link({ view: 'bin' }, <Trash2 />, texts.bin())}
      </div>
      {[...schools].map(([schoolId, name]) => (
        <div
          key={schoolId}
          role="group"
          aria-label={name}
          className={`${styles.group} ${styles.school}`}
        >
          {link({ school: schoolId }, null, name)}
          <SchoolPlaces
            collections={collections.filter(({ school }) => school.id === schoolId)}
            {...{ place, link }}
          />
        </div>
      ))}
      <div className={styles.group}>
        <Link href="/print/">
          <Grid3x3 />
          {texts.numberBingo()}
        </Link>
        <Link href="/schools/">
          <School />
          {schools.size > 0 ? texts.peopleAndCollections() : texts.shareWithColleagues()}
        </Link>
      </div>
      <div role="group" aria-labelledby="recent-decks" className={styles.group}>
        <p id="recent-decks">{texts.recentlyOpened()}</p>
        {recentDeckIds(viewer.id).map((id) => (
          <RecentLink key={id} id={id} />
        ))}
      </div>
    </nav>
  );
}

function RecentLink({ id }: { id: string }): ReactNode {
  const { data, error } = useApiQuery(RecentDeck, { id });
  if (error || !data?.deck) return null;
  return (
    <Link href={`/deck/?id=${id}`}>
      <Clock />
      <bdi>{data.deck.title}</bdi>
    </Link>
  );
}
