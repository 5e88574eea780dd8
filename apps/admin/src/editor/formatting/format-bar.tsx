import {
  type Run,
  type Side,
  TEXT_COLOURS,
  withTexAsFormulas,
  type TextColour,
} from '@deckwright/deck';
import {
  Baseline,
  Bold,
  Italic,
  Radical,
  RemoveFormatting,
  Subscript,
  Superscript,
  Underline,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Toolbar } from 'react-aria-components';
import { IconButton } from '@/ui/button';
import { Menu, MenuItem } from '@/ui/menu';
import { colourOnScreen } from '@/ui/words/look';
import styles from './format-bar.module.css';
import type { FormatTarget } from './format-target';
import { LetterKeys } from './letter-keys';
import { Offers, type Offer } from './offers';
import { STYLES, type Style } from './styles';
import { texts } from './texts';
import { runsWithToneMarks } from './tone-marks';
import { useOutlook } from './use-outlook';

/** What the keys and the bar both do. */
export interface FormatActions {
  target(): FormatTarget;
  toggle(style: Style): void;
  /** These two are null unless the cursor is in the text of one cell. */
  formula: (() => void) | null;
  reading: (() => void) | null;
  type(text: string): void;
  /** Gives the focus back to the table. */
  refocus(): void;
}

const ICONS = {
  bold: Bold,
  italic: Italic,
  underline: Underline,
  raised: Superscript,
  lowered: Subscript,
};
const COLOURS = Object.keys(TEXT_COLOURS) as TextColour[];
const tool = { size: 'small', preventFocusOnPress: true } as const;

interface FormatBarProps {
  actions: FormatActions;
  /** The side that is being typed in, if any. */
  side: Side | null;
  /** Besides those that the words give rise to. */
  otherOffers: Offer[];
}

export function FormatBar({ actions, side, otherOffers }: FormatBarProps): ReactNode {
  const { takesMarks, on, colour, hasTex, hasTones } = useOutlook(actions.target);

  const andRefocus = (act: () => void) => (): void => {
    act();
    actions.refocus();
  };
  const paint = (chosen?: TextColour): void => {
    actions.target().restyle((marks) => ({ ...marks, colour: chosen }));
    // An open menu holds the focus.
    requestAnimationFrame(actions.refocus);
  };
  const rewriting = (label: string, change: (runs: Run[]) => Run[]): Offer => ({
    label,
    take: () => actions.target().rewrite(change),
  });
  const offers = [
    ...otherOffers,
    ...(hasTex ? [rewriting(texts.showAsFormula(), withTexAsFormulas)] : []),
    ...(hasTones ? [rewriting(texts.addToneMarks(), runsWithToneMarks)] : []),
  ];
  const styleButton = (style: Style): ReactNode => {
    const Icon = ICONS[style];
    return (
      <IconButton
        key={style}
        {...tool}
        label={texts[style]()}
        icon={<Icon />}
        aria-pressed={on.includes(style)}
        isDisabled={!takesMarks}
        onPress={andRefocus(() => actions.toggle(style))}
      />
    );
  };

  return (
    <Toolbar aria-label={texts.formatting()} className={styles.bar} data-format-bar>
      {STYLES.slice(0, 3).map(styleButton)}
      <Menu
        trigger={
          <IconButton
            size="small"
            label={texts.colour()}
            icon={<Baseline color={colour && colourOnScreen(colour)} />}
            isDisabled={!takesMarks}
          />
        }
      >
        {[...COLOURS, undefined].map((name) => (
          <MenuItem
            key={name ?? 'none'}
            icon={
              <span className={styles.swatch} style={{ color: name && colourOnScreen(name) }} />
            }
            onAction={() => paint(name)}
          >
            {texts[name ?? 'noColour']()}
          </MenuItem>
        ))}
      </Menu>
      {STYLES.slice(3).map(styleButton)}
      <IconButton
        {...tool}
        label={texts.reading()}
        icon={<ReadingIcon />}
        isDisabled={!actions.reading}
        onPress={() => actions.reading?.()}
      />
      <IconButton
        {...tool}
        label={texts.formula()}
        icon={<Radical />}
        isDisabled={!actions.formula}
        onPress={() => actions.formula?.()}
      />
      <IconButton
        {...tool}
        label={texts.clearFormatting()}
        icon={<RemoveFormatting />}
        isDisabled={!takesMarks}
        onPress={andRefocus(() => actions.target().clear())}
      />
      <Offers offers={offers} refocus={actions.refocus} />
      <LetterKeys side={side} onLetter={actions.type} />
    </Toolbar>
  );
}

/** 文, with small signs above it. */
function ReadingIcon(): ReactNode {
  return (
    <svg
      aria-hidden
      className="lucide"
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      strokeWidth={2}
      strokeLinecap="round"
    >
      <path d="M6 3h2m3 0h2m3 0h2M12 8v3M5 11h14M16 11c-1 5-5 9-11 11M8 11c1 5 5 9 11 11" />
    </svg>
  );
}
