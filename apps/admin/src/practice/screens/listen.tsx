import { hasFormula, runsOf, type Face, type Side } from '@deckwright/deck';
import { Volume2 } from 'lucide-react';
import { useSyncExternalStore, type ReactNode } from 'react';
import { languageOf, useDeck } from '../deck-context';
import { texts } from '../texts';
import { Control } from './control';

function watchVoices(onChange: () => void): () => void {
  globalThis.speechSynthesis?.addEventListener('voiceschanged', onChange);
  return () => globalThis.speechSynthesis?.removeEventListener('voiceschanged', onChange);
}

/** A browser's other voices send the words to its maker. */
function voiceOnDevice(language = ''): SpeechSynthesisVoice | undefined {
  const tagOf = ({ lang }: SpeechSynthesisVoice): string => lang.toLowerCase().replace('_', '-');
  const wanted = language.toLowerCase();
  const voices = (globalThis.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && tagOf(voice).split('-')[0] === wanted.split('-')[0],
  );
  return voices.find((voice) => tagOf(voice) === wanted) ?? voices[0];
}

/** Kana say how their kanji are read, but a voice would spell out pinyin. */
function spoken(face: Face): string {
  const parts = runsOf(face).map((run) => {
    if (run.kind !== 'ruby') return run.kind === 'text' ? run.text : '';
    return /^[ぁ-ー]+$/.test(run.reading) ? run.reading : run.base.map(({ text }) => text).join('');
  });
  return parts.join('');
}

/** Shows only where the device has a voice of its own for that side. */
export function Listen({ face, side }: { face: Face; side: Side }): ReactNode {
  const language = languageOf(useDeck(), side);
  const hasVoice = useSyncExternalStore(
    watchVoices,
    () => !!language && !!voiceOnDevice(language),
    () => false,
  );
  const hasMaths = hasFormula(face) || /<su[pb]>/.test(face.html ?? '');
  if (!hasVoice || hasMaths || !/\p{L}/u.test(face.text)) return null;

  function speak(): void {
    const voice = voiceOnDevice(language);
    if (!voice) return;
    speechSynthesis.cancel();
    speechSynthesis.speak(
      Object.assign(new SpeechSynthesisUtterance(spoken(face)), { voice, lang: voice.lang }),
    );
  }
  return (
    <Control onClick={speak}>
      <Volume2 />
      {texts.listen()}
    </Control>
  );
}
