import type { ReactNode } from 'react';
import { NumberField } from '@/ui/number-field';
import { Segmented } from '@/ui/segmented';
import { useChoices } from '../../choices/choices';
import type { GameForm, OptionsProps } from '../../choices/game-form';
import { optionsOf } from '../../choices/names';
import { Pair } from '../../parts/pair';
import { mixedSide, sidesOf } from '../kit/fields';
import { useGameOptions } from '../kit/use-game-options';
import { Picture } from './picture';
import { texts } from './texts';

const KINDS = { WRITE: texts.write, CHOOSE: texts.choose, MATCH: texts.match };

function Options({ settled }: OptionsProps<'test'>): ReactNode {
  const { deck, equipment } = useChoices();
  const { limits } = equipment.printRules;
  const [options, change] = useGameOptions('test');
  return (
    <>
      <Segmented
        label={texts.kind()}
        options={optionsOf(KINDS)}
        value={options.kind ?? null}
        onChange={(kind) => change({ kind })}
      />
      <Segmented
        label={texts.ask()}
        options={[...sidesOf(deck), mixedSide()]}
        value={options.ask ?? settled?.ask ?? null}
        onChange={(ask) => change({ ask })}
      />
      <Pair>
        <NumberField
          label={texts.questions()}
          minValue={1}
          maxValue={limits.testQuestions}
          value={options.questionCount ?? settled?.questionCount}
          onChange={(questionCount) => change({ questionCount })}
        />
        <NumberField
          label={texts.versions()}
          minValue={1}
          maxValue={limits.testVersions}
          value={options.versions}
          onChange={(versions) => change({ versions })}
        />
      </Pair>
    </>
  );
}

export const testPaper: GameForm<'test'> = {
  name: 'test',
  title: texts.title,
  description: texts.description,
  Options,
  describe: ({ kind, ask, questionCount, versions }) => [
    texts.kindIs({ kind }),
    texts.questionsOf({ count: questionCount, side: ask }),
    versions > 1 && texts.versionCount({ count: versions }),
  ],
  Picture,
};
