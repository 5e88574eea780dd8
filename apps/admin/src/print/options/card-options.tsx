import { ListChecks } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '@/ui/button';
import { Disclosure } from '@/ui/disclosure';
import { NumberField } from '@/ui/number-field';
import { Select } from '@/ui/select';
import { useChoices } from '../choices/choices';
import { optionsOf } from '../choices/names';
import { CardChooser } from './card-chooser';
import { texts } from './texts';

const CLASH_POLICIES = { REFUSE: texts.ask, LEAVE_OUT: texts.keepFirst, KEEP: texts.keepAll };

const SETS = {
  title: texts.setsAndCards,
  label: texts.sets,
  use: texts.setsUse,
  count: texts.setCount,
  ofChosen: texts.setsOfChosen,
};
const COPIES = {
  title: texts.copiesAndCards,
  label: texts.copies,
  use: texts.copiesUse,
  count: texts.copyCount,
  ofChosen: texts.copiesOfChosen,
};

export function CardOptions(): ReactNode {
  const { deck, equipment, described, input, change } = useChoices();
  const [isChoosing, setChoosing] = useState(false);
  const sets = input.sets ?? 1;
  const words = described.isCut ? SETS : COPIES;
  return (
    <Disclosure
      title={deck ? words.title() : words.label()}
      summary={
        input.cardIds
          ? words.ofChosen({ sets, chosen: input.cardIds.length })
          : words.count({ sets })
      }
    >
      <NumberField
        label={words.label()}
        description={words.use()}
        minValue={1}
        maxValue={equipment.printRules.limits.sets}
        value={sets}
        onChange={(sets) => change({ sets })}
      />
      {deck && (
        <>
          <Button icon={<ListChecks />} onPress={() => setChoosing(true)}>
            {texts.choose()}
          </Button>
          {described.isCut && (
            <Select
              label={texts.clashes()}
              options={optionsOf(CLASH_POLICIES).filter(
                ({ value }) => value !== 'KEEP' || described.mayKeepClashes,
              )}
              value={input.clashes ?? (described.mayKeepClashes ? 'KEEP' : 'REFUSE')}
              onChange={(clashes) => change({ clashes })}
            />
          )}
          {isChoosing && <CardChooser onClose={() => setChoosing(false)} />}
        </>
      )}
    </Disclosure>
  );
}
