import { Maximize, Minimize, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useKeys } from '@/practice/screens/use-keys';
import { IconButton, LinkButton } from '@/ui/button';
import { useFullScreen } from '@/ui/use-full-screen';
import styles from './stage.module.css';
import { texts } from './texts';

interface StageProps {
  title: string;
  print: { seed: string; deckId: string | null };
  onForward(): void;
  onBack(): void;
  /** For Enter, and for the button of a clicker that would blank a slide. */
  onShow?(): void;
  controls: ReactNode;
  children: ReactNode;
}

const BLANKING_KEYS = ['.', 'b'];

/** Fills the screen, and takes whichever keys a clicker sends. */
export function Stage(props: StageProps): ReactNode {
  const { title, print, onForward, onBack, onShow, controls, children } = props;
  const { frame, isFull, setFull } = useFullScreen<HTMLDivElement>(true);
  useKeys({
    ...{ ' ': onForward, PageDown: onForward, ArrowRight: onForward, ArrowDown: onForward },
    ...{ PageUp: onBack, ArrowLeft: onBack, ArrowUp: onBack },
    ...{ Enter: onShow, Escape: () => setFull(false) },
  });
  return (
    <div
      ref={frame}
      className={styles.stage}
      data-full={isFull}
      onKeyDown={({ key, target }) =>
        BLANKING_KEYS.includes(key) && !(target instanceof HTMLInputElement) && onShow?.()
      }
    >
      <div className={styles.head}>
        <h1>
          <bdi>{title}</bdi>
        </h1>
        <span>{texts.code(print)}</span>
        <IconButton
          label={isFull ? texts.leaveFullScreen() : texts.fullScreen()}
          icon={isFull ? <Minimize /> : <Maximize />}
          onPress={() => setFull(!isFull)}
        />
        <LinkButton
          variant="quiet"
          icon={<X />}
          aria-label={texts.close()}
          href={print.deckId ? `/board/?deck=${print.deckId}` : '/board/'}
        />
      </div>
      {children}
      <div className={styles.controls}>{controls}</div>
    </div>
  );
}
