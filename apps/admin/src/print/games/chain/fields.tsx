import type { ReactNode } from 'react';
import { Switch } from '@/ui/switch';
import { Pair } from '../../parts/pair';
import { PhraseField } from '../kit/phrase-field';
import { texts } from './texts';

interface Ends {
  startToFinish?: boolean | null;
  startLabel?: string | null;
  finishLabel?: string | null;
}

interface EndsFieldsProps {
  options: Ends;
  /** Whether a loop names its first card too. */
  alwaysStarts?: boolean;
  onChange: (options: Ends) => void;
}

/** Loop cards and dominoes close into a ring, or run from one end to the other. */
export function EndsFields({ options, alwaysStarts, onChange }: EndsFieldsProps): ReactNode {
  const isLine = options.startToFinish ?? false;
  return (
    <>
      <Switch
        label={texts.startToFinish()}
        description={texts.startToFinishUse()}
        isSelected={isLine}
        onChange={(startToFinish) => onChange({ startToFinish })}
      />
      {(isLine || alwaysStarts) && (
        <Pair>
          <PhraseField
            label={texts.startLabel()}
            value={options.startLabel}
            onChange={(startLabel) => onChange({ startLabel })}
          />
          {isLine && (
            <PhraseField
              label={texts.finishLabel()}
              value={options.finishLabel}
              onChange={(finishLabel) => onChange({ finishLabel })}
            />
          )}
        </Pair>
      )}
    </>
  );
}

export function describeEnds({ startToFinish }: Ends): string | false {
  return !!startToFinish && texts.startToFinish();
}
