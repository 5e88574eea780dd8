import { useQuery } from '@tanstack/react-query';
import type { MathfieldElement } from 'mathlive';
import { useEffect, useEffectEvent, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { Muted, Stack } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { FormulaView } from '@/ui/words/formula-view';
import { hasEmptyBox, inCommonTex } from './buildable';
import styles from './formula.module.css';
import { KeyRow } from './key-row';
import { GREEK, SHAPES, SIGNS } from './keys';
import { texts } from './texts';

interface MathsBuilderProps {
  tex: string;
  onChange: (tex: string) => void;
  onEnter: (tex: string) => void;
}

export function MathsBuilder({ tex, onChange, onEnter }: MathsBuilderProps): ReactNode {
  const { data: mount, isError } = useQuery({
    queryKey: ['math field'],
    queryFn: async () => (await import('./math-field')).mountMathField,
    staleTime: 'static',
    retry: false,
  });
  const holder = useRef<HTMLDivElement>(null);
  const field = useRef<MathfieldElement>(null);
  const lastBuilt = useRef('');

  /** The formula, which keeps the spelling that it came with until it is changed. */
  const read = (): string => {
    const built = field.current?.getValue('latex-expanded') ?? '';
    if (built === lastBuilt.current) return tex;
    lastBuilt.current = built;
    onChange(inCommonTex(built));
    return inCommonTex(built);
  };
  const onInput = useEffectEvent(read);
  const open = useEffectEvent(
    () => holder.current && mount?.(holder.current, texts.formula(), tex),
  );
  useEffect(() => {
    const opened = open();
    field.current = opened ?? null;
    lastBuilt.current = opened?.getValue('latex-expanded') ?? '';
    opened?.addEventListener('input', () => onInput());
    return () => opened?.remove();
  }, [mount]);

  const insert = (inserts: string): void => {
    field.current?.insert(inserts, { focus: true, format: 'latex' });
    read();
  };
  /** False past the last box, where Tab leaves the field. */
  const goToNextBox = (): boolean => {
    const { current } = field;
    const rest = current?.getValue(current.position, current.lastOffset, 'latex') ?? '';
    return hasEmptyBox(rest) && !!current?.executeCommand('moveToNextPlaceholder');
  };
  const onKeyDownCapture = (event: KeyboardEvent): void => {
    const isTabToBox = event.key === 'Tab' && !event.shiftKey && goToNextBox();
    if (event.key !== 'Enter' && !isTabToBox) return;
    event.preventDefault();
    event.stopPropagation();
    // MathLive reports a key a moment late, and may not have reported the last one yet.
    if (event.key === 'Enter') onEnter(read());
  };

  if (isError) return <Notice tone="warning">{texts.builderDidNotLoad()}</Notice>;
  return (
    <Stack gap={2}>
      <div ref={holder} className={styles.holder} aria-busy={!mount} {...{ onKeyDownCapture }} />
      <Muted>{texts.mathsHelp()}</Muted>
      {/* Until the field has loaded, a key would be lost. */}
      <div inert={!mount}>
        <Stack gap={2}>
          <KeyRow
            label={texts.shapes()}
            keys={SHAPES}
            draw={(sign) => <FormulaView tex={sign} isAlone={false} />}
            onKey={insert}
          />
          <KeyRow label={texts.signs()} keys={SIGNS} onKey={insert} />
          <KeyRow label={texts.greek()} keys={GREEK} onKey={insert} />
        </Stack>
      </div>
    </Stack>
  );
}
