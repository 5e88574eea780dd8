import { keepPreviousData } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { ListBox, ListBoxItem } from 'react-aria-components';
import { graphql } from '@/api/graphql';
import { useApiQuery } from '@/api/hooks';
import { SearchField } from '@/ui/field';
import { Muted, Stack } from '@/ui/layout';
import { Select } from '@/ui/select';
import { LoadingOrError } from '@/ui/states';
import { useDebounced } from '@/ui/use-debounced';
import styles from './pictures.module.css';
import { texts } from './texts';
import { MOST_CHARACTERS, TYPING_PAUSE_MS, type CardWords, type Wish } from './wish';

const forCard = { value: 'card', label: texts.forThisCard };

/** The values are Unicode's groups. */
const groups = [
  { value: '3', label: texts.animals },
  { value: '4', label: texts.food },
  { value: '5', label: texts.travel },
  { value: '6', label: texts.activities },
  { value: '7', label: texts.objects },
  { value: '0', label: texts.faces },
  { value: '1', label: texts.people },
  { value: '8', label: texts.symbols },
  { value: '9', label: texts.flags },
];

const SearchEmoji = graphql(`
  query SearchEmoji($wish: PictureWishInput!, $card: CardWordsInput!, $search: String!) {
    emojiSearch(wish: $wish, card: $card, search: $search) {
      text
      name
    }
  }
`);

const EmojiGroup = graphql(`
  query EmojiGroup($group: Int!) {
    emojiGroup(group: $group) {
      text
      name
    }
  }
`);

interface EmojiPickerProps {
  autoFocus: boolean;
  wish: Wish;
  /** For suggestions. */
  card: CardWords;
  onPick: (emoji: string) => void;
}

export function EmojiPicker({ autoFocus, wish, card, onPick }: EmojiPickerProps): ReactNode {
  const [typed, setSearch] = useState('');
  const [isSubmitted, setSubmitted] = useState(false);
  const [chosenGroup, setGroup] = useState<string>();
  const settled = useDebounced(typed, TYPING_PAUSE_MS);
  const search = (isSubmitted || !typed ? typed : settled).trim();

  const suggested = useApiQuery(SearchEmoji, { wish, card, search: '' });
  const options = suggested.data?.emojiSearch.length === 0 ? groups : [forCard, ...groups];
  const group = chosenGroup ?? options[0]?.value ?? null;
  const isGroup = !search && group !== forCard.value;
  const found = useApiQuery(
    SearchEmoji,
    { wish, card, search },
    { placeholderData: keepPreviousData },
  );
  const grouped = useApiQuery(EmojiGroup, { group: Number(group) }, { enabled: isGroup });
  const { data, error, refetch, isPlaceholderData } = isGroup ? grouped : found;
  const shown = (isGroup ? grouped.data?.emojiGroup : found.data?.emojiSearch) ?? [];

  // Enter may come before the answer to the last letters.
  const picked = isSubmitted && !isPlaceholderData ? shown[0]?.text : undefined;
  const pick = useEffectEvent(onPick);
  useEffect(() => {
    if (picked) pick(picked);
  }, [picked]);

  return (
    <Stack gap={3}>
      <div className={styles.finder}>
        <SearchField
          label={texts.searchEmoji()}
          autoFocus={autoFocus}
          maxLength={MOST_CHARACTERS}
          value={typed}
          onChange={(value) => {
            setSearch(value);
            setSubmitted(false);
          }}
          onSubmit={() => setSubmitted(true)}
        />
        <Select
          label={texts.groupOfEmoji()}
          hideLabel
          options={options.map(({ value, label }) => ({ value, label: label() }))}
          value={group}
          onChange={(value) => {
            setGroup(value);
            setSearch('');
            setSubmitted(false);
          }}
        />
      </div>
      <div className={styles.results}>
        {!data && <LoadingOrError error={error} onRetry={refetch} />}
        {data && shown.length === 0 && <Muted>{texts.noEmoji()}</Muted>}
        {shown.length > 0 && (
          <ListBox
            aria-label={texts.emoji()}
            layout="grid"
            items={shown}
            onAction={(text) => onPick(String(text))}
            className={styles.emojiList}
          >
            {({ text, name }) => (
              <ListBoxItem id={text} textValue={name} aria-label={name} className={styles.emoji}>
                <span title={name}>{text}</span>
              </ListBoxItem>
            )}
          </ListBox>
        )}
      </div>
    </Stack>
  );
}
