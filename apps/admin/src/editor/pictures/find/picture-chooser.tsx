import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { ListBox, ListBoxItem } from 'react-aria-components';
import { useApiQuery } from '@/api/hooks';
import { Dialog } from '@/ui/dialog';
import { SearchField } from '@/ui/field';
import { Muted } from '@/ui/layout';
import { LoadingOrError } from '@/ui/states';
import { useDebounced } from '@/ui/use-debounced';
import { MOST_CHARACTERS, TYPING_PAUSE_MS, type CardWords, type Wish } from '../wish';
import styles from './find.module.css';
import { hasFailed, SearchPictures, type Found } from './found-pictures';
import { MissingPictograms } from './missing-pictograms';
import { sourceOf } from './proposal-tile';
import { texts } from './texts';

interface PictureChooserProps {
  wish: Wish;
  card: CardWords;
  onChoose: (found: Found) => void;
  onClose: () => void;
}

export function PictureChooser({ wish, card, onChoose, onClose }: PictureChooserProps): ReactNode {
  const [typed, setTyped] = useState('');
  const search = useDebounced(typed.trim(), TYPING_PAUSE_MS);
  const { data, error, isFetching, refetch } = useApiQuery(
    SearchPictures,
    { wish, card, search },
    { placeholderData: keepPreviousData, refetchOnWindowFocus: false, gcTime: 0 },
  );
  const pictures = data?.pictureSearch.pictures.filter((found) => found !== null) ?? [];

  return (
    <Dialog
      title={texts.chooseFor({ words: card.front || card.back })}
      size="wide"
      onClose={onClose}
    >
      <SearchField
        label={texts.search()}
        autoFocus
        maxLength={MOST_CHARACTERS}
        value={typed}
        onChange={setTyped}
      />
      {data && hasFailed(data.pictureSearch.arasaac) && <MissingPictograms retry={refetch} />}
      <div className={styles.results} aria-busy={isFetching}>
        {!data && <LoadingOrError error={error} onRetry={refetch} />}
        <div role="status">
          {data && pictures.length === 0 && <Muted>{texts.nothingFound()}</Muted>}
        </div>
        {pictures.length > 0 && (
          <ListBox aria-label={texts.pictures()} layout="grid" className={styles.options}>
            {pictures.map((found) => (
              <ListBoxItem
                key={found.key}
                id={found.key}
                textValue={found.notes.description}
                className={styles.option}
                onAction={() => onChoose(found)}
              >
                <img src={found.previewUrl} alt="" />
                <span dir="auto">{found.notes.description}</span>
                <span className={styles.source}>{sourceOf(found)}</span>
              </ListBoxItem>
            ))}
          </ListBox>
        )}
      </div>
    </Dialog>
  );
}
