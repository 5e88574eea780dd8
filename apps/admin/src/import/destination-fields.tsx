import { deckLimits } from '@deckwright/deck';
import type { ReactNode } from 'react';
import { sideBySide } from '@/language/formats';
import { languageOptions } from '@/language/language-names';
import { describeDestination, useCollections } from '@/library/collections';
import { TextField } from '@/ui/field';
import { Segmented } from '@/ui/segmented';
import { Select, type Option } from '@/ui/select';
import styles from './import.module.css';
import type { Details } from './list';
import type { ImportInput } from './operations';
import { texts } from './texts';

const UNSET = 'unset';
const LANGUAGE_LABELS = { frontLanguage: texts.frontLanguage, backLanguage: texts.backLanguage };

interface NewDeckFieldsProps {
  details: Details;
  /** What the deck gets where the teacher says nothing. */
  suggested: Details & { title: string };
  /** An archive brings its own. */
  asksLanguages: boolean;
  onChange: (details: Details) => void;
}

export function NewDeckFields(props: NewDeckFieldsProps): ReactNode {
  const { details, suggested, asksLanguages, onChange } = props;
  const shown = { ...suggested, ...details };
  const languages = [
    { value: UNSET, label: texts.notSet() },
    ...languageOptions(shown.frontLanguage, shown.backLanguage),
  ];
  return (
    <>
      <TextField
        label={texts.title()}
        placeholder={suggested.title}
        maxLength={deckLimits.charactersInTitle}
        value={details.title ?? ''}
        onChange={(title) => onChange({ ...details, title })}
      />
      {asksLanguages && (
        <div className={styles.pairs}>
          {(['frontLanguage', 'backLanguage'] as const).map((side) => (
            <Select
              key={side}
              label={LANGUAGE_LABELS[side]()}
              description={!(side in details) && suggested[side] && texts.fromYourList()}
              options={languages}
              value={shown[side] ?? UNSET}
              onChange={(tag) => onChange({ ...details, [side]: tag === UNSET ? null : tag })}
            />
          ))}
        </div>
      )}
    </>
  );
}

const PRIVATE = 'private';

interface DestinationProps {
  collectionId: string | null;
  onChange: (collectionId: string | null) => void;
}

export function DestinationField({ collectionId, onChange }: DestinationProps): ReactNode {
  const collections = useCollections().filter(({ viewerCanEdit }) => viewerCanEdit);
  const chosen = collections.find(({ id }) => id === collectionId);
  const options = collections.map(({ id, title, school }) => ({
    value: id,
    label: sideBySide(title, school.name),
  }));
  return (
    <Select
      label={texts.putItIn()}
      description={chosen ? describeDestination(chosen) : texts.onlyYou()}
      options={[{ value: PRIVATE, label: texts.myPrivateDecks() }, ...options]}
      value={collectionId ?? PRIVATE}
      onChange={(value) => onChange(value === PRIVATE ? null : value)}
    />
  );
}

type Repeats = NonNullable<ImportInput['repeats']>;

const repeatOptions = (): Option<Repeats>[] => [
  { value: 'SKIP', label: texts.skip(), description: texts.aboutSkip() },
  { value: 'UPDATE', label: texts.update(), description: texts.aboutUpdate() },
  { value: 'ADD', label: texts.addAgain(), description: texts.aboutAddAgain() },
];

interface RepeatsFieldProps {
  count: number;
  value: Repeats;
  onChange: (repeats: Repeats) => void;
}

export function RepeatsField({ count, value, onChange }: RepeatsFieldProps): ReactNode {
  if (count === 0) return null;
  const options = repeatOptions();
  return (
    <Segmented
      label={texts.repeats({ count })}
      description={options.find((option) => option.value === value)?.description}
      options={options}
      value={value}
      onChange={onChange}
    />
  );
}
