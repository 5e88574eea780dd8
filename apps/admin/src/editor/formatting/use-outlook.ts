import { looksLikeTex, readingsOf, type TextColour } from '@deckwright/deck';
import { useCallback, useSyncExternalStore } from 'react';
import { useEditor } from '../open-deck/editor-context';
import { mountedEditor } from '../rich/mounted-editor';
import type { FormatTarget } from './format-target';
import { isOnForAll, sharedColour, STYLES, type Style } from './styles';
import { hasToneNumbers } from './tone-marks';

/** What the bar shows of its target. */
interface Outlook {
  takesMarks: boolean;
  on: Style[];
  colour?: TextColour;
  hasTex: boolean;
  hasTones: boolean;
}

function outlookOf(target: FormatTarget): Outlook {
  const { takesMarks } = target;
  const [marks, words] = [target.marks(), target.words()];
  return {
    takesMarks,
    on: STYLES.filter((style) => isOnForAll(marks, style)),
    colour: sharedColour(marks),
    hasTex: takesMarks && words.some(looksLikeTex),
    hasTones: words.some((said) => [said.text, ...readingsOf(said)].some(hasToneNumbers)),
  };
}

/** Compared as text, so that a key that changes nothing in the bar does not render it. */
export function useOutlook(target: () => FormatTarget): Outlook {
  const { session } = useEditor();
  const subscribe = useCallback(
    (listener: () => void) => {
      const stops = [session.subscribe(listener), mountedEditor.subscribe(listener)];
      return () => stops.forEach((stop) => stop());
    },
    [session],
  );
  const outlook = useSyncExternalStore(subscribe, () => JSON.stringify(outlookOf(target())));
  return JSON.parse(outlook) as Outlook;
}
