import type { ReactNode } from 'react';
import type { GameForm, OptionsProps } from '../../choices/game-form';
import { Pair } from '../../parts/pair';
import { describeEnds, EndsFields } from '../chain/fields';
import { BacksSwitch, CountField, describeBacks } from '../kit/fields';
import { PhraseField } from '../kit/phrase-field';
import { useGameOptions } from '../kit/use-game-options';
import { Picture } from './picture';
import { texts } from './texts';

function Options({ settled }: OptionsProps<'loop'>): ReactNode {
  const [options, change] = useGameOptions('loop');
  return (
    <>
      <CountField
        label={texts.cards()}
        value={options.cardCount ?? settled?.cardCount}
        onChange={(cardCount) => change({ cardCount })}
      />
      <Pair>
        {(['answerPhrase', 'questionPhrase'] as const).map((name) => (
          <PhraseField
            key={name}
            label={texts[name]()}
            value={options[name]}
            onChange={(text) => change({ [name]: text })}
          />
        ))}
      </Pair>
      <EndsFields options={options} alwaysStarts onChange={change} />
      <BacksSwitch options={options} onChange={change} />
    </>
  );
}

export const loop: GameForm<'loop'> = {
  name: 'loop',
  title: texts.title,
  description: texts.description,
  Options,
  // A class larger than the deck gets every card; the game's tile says how many more it needs.
  start: ({ cardCount, pupils }) =>
    pupils && pupils > 1 && pupils < cardCount ? { cardCount: pupils } : {},
  describe: (options) => [
    texts.pupils({ count: options.cardCount }),
    texts.phrases({ answer: options.answerPhrase, question: options.questionPhrase }),
    describeEnds(options),
    describeBacks(options),
  ],
  Picture,
};
