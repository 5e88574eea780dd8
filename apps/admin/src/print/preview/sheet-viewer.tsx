import { Dices, Sun, ZoomIn, ZoomOut } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ToggleButton } from 'react-aria-components';
import { Button, IconButton } from '@/ui/button';
import { Segmented } from '@/ui/segmented';
import { useChoices } from '../choices/choices';
import { keyTextsOf } from '../games/games';
import { PageTurner } from './page-turner';
import type { Part } from './sheet';
import { SheetView } from './sheet-view';
import styles from './sheet-viewer.module.css';
import { texts } from './texts';
import type { Plan, Planning } from './use-plan';

const MOST_ZOOM = 4;

type SheetViewerProps = Pick<Planning, 'isUpdating' | 'place' | 'turnTo'> & { plan: Plan };

export function SheetViewer({ plan, isUpdating, place, turnTo }: SheetViewerProps): ReactNode {
  const { described, change } = useChoices();
  const [zoom, setZoom] = useState(1);
  const [isLit, setLit] = useState(false);
  const { part } = place;
  const { sheet } = plan;
  const last = part === 'KEY' ? plan.keyPageCount : plan.sheetCount;
  const key = keyTextsOf(plan.settled.game);
  const nameOf = plan.part === 'KEY' ? key.page : texts.sheetNumber;

  return (
    <>
      <div className={styles.toolbar}>
        <div className={styles.tools}>
          {plan.keyPageCount > 0 && (
            <Segmented<Part>
              label={texts.show()}
              hideLabel
              options={[
                { value: 'CARDS', label: plan.settled.isCut ? texts.cards() : texts.worksheet() },
                { value: 'KEY', label: key.name() },
              ]}
              value={part}
              onChange={(part) => turnTo({ part, number: 1 })}
            />
          )}
          <PageTurner
            unit={part === 'KEY' ? 'page' : 'sheet'}
            number={Math.min(place.number, last)}
            last={last}
            onChange={(number) => turnTo({ part, number })}
          />
        </div>
        <div className={styles.tools}>
          {sheet.backSvg && (
            <ToggleButton isSelected={isLit} onChange={setLit} className={styles.lamp}>
              <Sun />
              {texts.holdToLight()}
            </ToggleButton>
          )}
          {described.isShuffled && (
            <Button
              variant="quiet"
              size="small"
              icon={<Dices />}
              onPress={() => change({ seed: null })}
            >
              {texts.shuffleAgain()}
            </Button>
          )}
          <IconButton
            label={texts.zoomOut()}
            size="small"
            icon={<ZoomOut />}
            isDisabled={zoom === 1}
            onPress={() => setZoom(zoom - 1)}
          />
          <IconButton
            label={texts.zoomIn()}
            size="small"
            icon={<ZoomIn />}
            isDisabled={zoom === MOST_ZOOM}
            onPress={() => setZoom(zoom + 1)}
          />
        </div>
      </div>
      <div className={styles.table} aria-busy={isUpdating}>
        <SheetView
          {...{ sheet, zoom, isLit }}
          print={plan.input.print}
          name={nameOf({ number: sheet.number })}
        />
      </div>
    </>
  );
}
