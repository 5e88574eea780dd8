import { SIDES, type Side } from '@deckwright/deck';
import { useState, type ReactNode } from 'react';
import { languageName } from '@/language/language-names';
import { Button } from '@/ui/button';
import { FaceView } from '@/ui/face-view';
import { Muted, Stack } from '@/ui/layout';
import { CardChange } from '../history/card-change';
import styles from './change-list.module.css';
import type { Change, Changes } from './operations';
import { texts } from './texts';

const shownAtOnce = 50;

const isOn = (change: Change, side: Side): boolean =>
  side === 'front' ? change.isOnFront : change.isOnBack;

const nameOf = (tag: string | null): string => (tag ? languageName(tag) : texts.noLanguage());

interface ChangeListProps {
  changes: Changes;
  /** The contested changes that are to be taken all the same. */
  overruled: string[];
  onOverrule: (ids: string[]) => void;
}

export function ChangeList({ changes, overruled, onOverrule }: ChangeListProps): ReactNode {
  const { cards, languages } = changes;
  const choose = ({ id }: Change, isTaken: boolean): void =>
    onOverrule([...overruled.filter((other) => other !== id), ...(isTaken ? [id] : [])]);
  return (
    <>
      {languages && (
        <p>
          {texts.newLanguages({
            front: nameOf(languages.frontLanguage),
            back: nameOf(languages.backLanguage),
          })}
        </p>
      )}
      <Part title={texts.bothChanged} changes={cards.filter(({ isContested }) => isContested)}>
        {(change) => (
          <Contested
            change={change}
            isTaken={overruled.includes(change.id)}
            onChoose={(isTaken) => choose(change, isTaken)}
          />
        )}
      </Part>
      <Part title={texts.onlyThere} changes={cards.filter(({ isContested }) => !isContested)}>
        {(change) => <Uncontested change={change} />}
      </Part>
    </>
  );
}

interface PartProps {
  title: (values: { count: number }) => string;
  changes: Change[];
  children: (change: Change) => ReactNode;
}

function Part({ title, changes, children }: PartProps): ReactNode {
  const [most, setMost] = useState(shownAtOnce);
  if (changes.length === 0) return null;
  return (
    <Stack gap={2}>
      <h3>{title({ count: changes.length })}</h3>
      <ul className={styles.changes}>
        {changes.slice(0, most).map((change) => (
          <li key={change.id}>{children(change)}</li>
        ))}
      </ul>
      {changes.length > most && (
        <Button onPress={() => setMost(most + shownAtOnce)}>{texts.showMore()}</Button>
      )}
    </Stack>
  );
}

function Uncontested({ change }: { change: Change }): ReactNode {
  const { inCopy, inSource } = change;
  const verb = inCopy && inSource ? texts.edited : inCopy ? texts.removed : texts.added;
  return (
    <div className={styles.change}>
      <Muted>{verb()}</Muted>
      <CardChange before={inCopy} after={inSource} isChanged={(side) => isOn(change, side)} />
    </div>
  );
}

interface ContestedProps {
  change: Change;
  isTaken: boolean;
  onChoose: (isTaken: boolean) => void;
}

function Contested({ change, isTaken, onChoose }: ContestedProps): ReactNode {
  const version = (label: string, card: Change['inCopy'], takes: boolean): ReactNode => (
    <label className={styles.version}>
      <span>
        <input
          type="radio"
          name={change.id}
          checked={isTaken === takes}
          onChange={() => onChoose(takes)}
        />
        {label}
      </span>
      {card ? (
        SIDES.map((side) => (
          <span key={side} data-contested={isOn(change, side)}>
            <FaceView face={(isOn(change, side) ? card : (change.inCopy ?? card))[side]} />
          </span>
        ))
      ) : (
        <em>{texts.noCard()}</em>
      )}
    </label>
  );
  return (
    <div role="radiogroup" aria-label={texts.whichVersion()} className={styles.versions}>
      {version(texts.keepMine(), change.inCopy, false)}
      {version(texts.takeOriginal(), change.inSource, true)}
    </div>
  );
}
