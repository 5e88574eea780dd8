import { useState } from 'react';
import { useStored } from '@/viewer/use-stored';
import { choicesAfterEdit } from './choices';
import { FIRST_SETTINGS, type List, type SetList, type Settings } from './list';

/** `html` is what the clipboard held, until the text is edited. */
export type Pasted = { text: string; html?: string };

/** A workbook that is taken a sheet at a time. */
export type Workbook = List & { sheets: string[] };

export interface Lists {
  pasted: Pasted;
  setPasted: (pasted: Pasted) => void;
  uploaded: List[];
  setUploaded: (lists: List[]) => void;
  /** What is to be imported. */
  lists: SetList[];
  /** Holds what is filled in while there is no list. */
  blank: SetList;
  workbooks: Workbook[];
  takeEachSheet: (list: List, sheets: string[]) => void;
  takeOneSheet: (workbook: Workbook) => void;
  /** Takes imported lists off the screen. */
  remove: (keys: string[]) => void;
  /** The text will not come back with the screen. */
  forgetPasted: () => void;
}

const PASTE = 'paste';

function sheetsOf({ key, source, sheets }: Workbook): List[] {
  return sheets.map((sheet) => ({
    key: `${key} ${sheet}`,
    name: sheet,
    source: { ...source, sheet },
  }));
}

export function useLists(storageName: string): Lists {
  // A list typed by hand is work, so it outlives a reload or a look at another screen.
  const [text, setText, forgetText] = useStored(sessionStorage, storageName, '');
  const [html, setHtml, forgetHtml] = useStored(sessionStorage, `${storageName}.html`, '');
  const [uploaded, setUploaded] = useState<List[]>([]);
  const [workbooks, setWorkbooks] = useState<Workbook[]>([]);
  const [removed, setRemoved] = useState<string[]>([]);
  const [all, setAll] = useState<Record<string, Settings>>({});

  function withSettings(list: List): SetList {
    const change = (some: Partial<Settings>): void =>
      setAll((now) => ({ ...now, [list.key]: { ...(now[list.key] ?? FIRST_SETTINGS), ...some } }));
    return { ...list, settings: all[list.key] ?? FIRST_SETTINGS, change };
  }
  const paste = withSettings({ key: PASTE, name: '', source: { text, html: html || undefined } });
  const files = uploaded
    .flatMap((list) => {
      const workbook = workbooks.find(({ key }) => key === list.key);
      return workbook ? sheetsOf(workbook) : list;
    })
    .filter(({ key }) => !removed.includes(key));
  const hasText = text.trim() !== '';
  const lists = uploaded.length > 0 ? files.map(withSettings) : hasText ? [paste] : [];

  return {
    pasted: { text, html: html || undefined },
    setPasted(next) {
      setText(next.text);
      setHtml(next.html ?? '');
      if (!hasText) return;
      const choices = choicesAfterEdit(paste.settings.choices, text, next.text);
      // The title is the teacher's own words, and in plain view.
      const { title } = paste.settings.details;
      paste.change(choices ? { choices } : { ...FIRST_SETTINGS, details: { title } });
    },
    uploaded,
    setUploaded(next) {
      const [only] = next;
      setAll((now) => {
        const kept = { [PASTE]: now[PASTE] ?? FIRST_SETTINGS };
        if (!only || next.length > 1 || lists.length > 0) return kept;
        // What was filled in before there was any list is meant for this one.
        return { [only.key]: kept[PASTE] };
      });
      setUploaded(next);
      setWorkbooks([]);
      setRemoved([]);
    },
    lists,
    blank: paste,
    workbooks,
    takeEachSheet: (list, sheets) => setWorkbooks([...workbooks, { ...list, sheets }]),
    takeOneSheet: (workbook) => setWorkbooks(workbooks.filter((other) => other !== workbook)),
    remove: (keys) => setRemoved((now) => [...now, ...keys]),
    forgetPasted() {
      forgetText();
      forgetHtml();
    },
  };
}
