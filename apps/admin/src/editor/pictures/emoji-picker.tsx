import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { ListBox, ListBoxItem } from 'react-aria-components';
import { SearchField } from '@/ui/field';
import { Muted, Stack } from '@/ui/layout';
import { Select } from '@/ui/select';
import { LoadingOrError } from '@/ui/states';
import { loadEmoji, searchEmoji, suggestEmoji, type Emoji } from './emoji-library';
import styles from './pictures.module.css';

const forCard = { value: 'card', label: 'For this card' };

/** The values are Unicode's groups. */
const groups = [
  { value: '3', label: 'Animals and nature' },
  { value: '4', label: 'Food and drink' },
  { value: '5', label: 'Travel and places' },
  { value: '6', label: 'Activities' },
  { value: '7', label: 'Objects' },
  { value: '0', label: 'Faces and feelings' },
  { value: '1', label: 'People and body' },
  { value: '8', label: 'Symbols' },
  { value: '9', label: 'Flags' },
];

const mostFound = 120;

interface EmojiPickerProps {
  languages: (string | null)[];
  /** The card's words, for suggestions. */
  context: string;
  onPick: (emoji: string) => void;
}

export function EmojiPicker({ languages, context, onPick }: EmojiPickerProps): ReactNode {
  const [search, setSearch] = useState('');
  const [chosenGroup, setGroup] = useState<string>();
  const { data, error, refetch } = useQuery({
    queryKey: ['emoji', languages],
    queryFn: () => loadEmoji(languages),
    staleTime: 'static',
  });
  const library = data ?? [];

  const suggested = suggestEmoji(library, context);
  const options = suggested.length > 0 ? [forCard, ...groups] : groups;
  const group = chosenGroup ?? options[0]?.value ?? null;
  let shown: Emoji[];
  if (search.trim()) shown = searchEmoji(library, search).slice(0, mostFound);
  else if (group === forCard.value) shown = suggested.slice(0, mostFound);
  else shown = library.filter((emoji) => String(emoji.group) === group);

  return (
    <Stack gap={3}>
      <div className={styles.finder}>
        <SearchField
          label="Search emoji"
          autoFocus
          value={search}
          onChange={setSearch}
          onSubmit={() => shown[0] && onPick(shown[0].text)}
        />
        <Select
          label="Group of emoji"
          hideLabel
          options={options}
          value={group}
          onChange={(value) => {
            setGroup(value);
            setSearch('');
          }}
        />
      </div>
      <div className={styles.results}>
        {!data && <LoadingOrError error={error} onRetry={refetch} />}
        {data && shown.length === 0 && (
          <Muted>No emoji by that name. Try a simpler word, or one in English.</Muted>
        )}
        {shown.length > 0 && (
          <ListBox
            aria-label="Emoji"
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
