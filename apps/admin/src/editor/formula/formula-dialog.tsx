import { useState, type ReactNode } from 'react';
import { Button } from '@/ui/button';
import { asTyped, TextField } from '@/ui/field';
import { FormDialog } from '@/ui/form-dialog';
import { Notice } from '@/ui/notice';
import { Segmented } from '@/ui/segmented';
import { storableText } from '@/working-copy/model/commands';
import { hasEmptyBox, isBuildable, withBoxesAs } from './buildable';
import { asChemistry, chemistryOf } from './chemistry';
import { ChemistryBuilder } from './chemistry-builder';
import { FormulaPreview } from './formula-preview';
import { MathsBuilder } from './maths-builder';
import { texts } from './texts';

const WAYS = ['maths', 'chemistry', 'tex'] as const;
type Way = (typeof WAYS)[number];

/** Someone who writes one formula in a way will write the next in it. */
let lastChosen: Way = 'maths';

function wayFor(tex: string): Way {
  if (tex === '' || lastChosen === 'tex') return lastChosen;
  if (chemistryOf(tex) !== undefined) return 'chemistry';
  return isBuildable(tex) ? 'maths' : 'tex';
}

/** TeX is often copied with the marks that set it off from words. */
function withoutDelimiters(tex: string): string {
  const found = /^(?:\$\$?([^$]+)\$\$?|\\[([]((?:(?!\\[)\]]).)+)\\[)\]])$/s.exec(tex.trim());
  return (found?.[1] ?? found?.[2] ?? tex).trim();
}

interface FormulaDialogProps {
  tex: string;
  /** With nothing, where the formula was emptied. */
  onDone: (tex: string) => void;
  onClose: () => void;
}

export function FormulaDialog({ tex: former, onDone, onClose }: FormulaDialogProps): ReactNode {
  const [tex, setTex] = useState(former);
  const [way, setWay] = useState(() => wayFor(former));
  const [isTooHard, setTooHard] = useState(false);
  const [refusal, setRefusal] = useState('');
  // Looking at Chemistry wraps the source, which only typing there makes final.
  const [beforeChemistry, setBeforeChemistry] = useState<string>();
  const result = storableText(withoutDelimiters(tex));

  const change = (changed: string): void => {
    setTex(changed);
    setBeforeChemistry(undefined);
    setRefusal('');
    setTooHard(false);
  };
  const choose = (chosen: Way): void => {
    const kept = beforeChemistry ?? withBoxesAs(result, '');
    change(chosen === 'chemistry' && !kept.includes('\\') ? asChemistry(kept) : kept);
    if (chosen === 'chemistry') setBeforeChemistry(kept);
    setTooHard(chosen === 'maths' && !isBuildable(kept));
    setWay(chosen);
    lastChosen = chosen;
  };
  const finish = (last: string): void => {
    const isBuilt = way === 'maths' && !isTooHard && last !== former;
    if (isBuilt && hasEmptyBox(last)) setRefusal(texts.fillTheBoxes());
    else if (isBuilt && !isBuildable(last)) setRefusal(texts.unknownSign());
    else onDone(storableText(withoutDelimiters(last)));
  };

  return (
    <FormDialog
      title={texts.formula()}
      size="wide"
      isSticky
      {...{ refusal, onClose }}
      onSubmit={() => finish(tex)}
    >
      <Segmented
        label={texts.howToWrite()}
        hideLabel
        options={WAYS.map((value) => ({ value, label: texts[value]() }))}
        value={way}
        onChange={choose}
      />
      {isTooHard && (
        <Notice
          action={
            <Button size="small" onPress={() => change('')}>
              {texts.startAgain()}
            </Button>
          }
        >
          {texts.notBuildable()}
        </Notice>
      )}
      {way === 'maths' && !isTooHard && (
        <MathsBuilder tex={tex} onChange={change} onEnter={finish} />
      )}
      {way === 'chemistry' && <ChemistryBuilder tex={tex} onChange={change} />}
      {way === 'tex' && (
        <TextField
          label={texts.formulaInTex()}
          description={texts.texHelp({ example: '\\frac{3}{4}' })}
          autoFocus
          {...asTyped}
          value={tex}
          onChange={change}
        />
      )}
      <FormulaPreview tex={withBoxesAs(result, '\\square ')} />
    </FormDialog>
  );
}
