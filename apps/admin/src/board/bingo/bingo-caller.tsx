import { ChevronLeft, ChevronRight, Eye, EyeOff, RotateCcw } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { preload } from 'react-dom';
import { useApiQuery } from '@/api/hooks';
import { FittedFace } from '@/practice/screens/fitted-face';
import { Button } from '@/ui/button';
import { Dialog, DialogActions } from '@/ui/dialog';
import { DialogButton } from '@/ui/dialog-button';
import { useStored } from '@/viewer/use-stored';
import { NoPrint } from '../no-print';
import { Stage } from '../stage';
import { texts } from '../texts';
import styles from './bingo.module.css';
import { CalledNumbers, CalledWords } from './called';
import { ClaimForm } from './claim-form';
import { ClaimedCard } from './claimed-card';
import { gameOf, GameToCall, type Game } from './game';

export function BingoCaller({ id }: { id: string }): ReactNode {
  const query = useApiQuery(GameToCall, { id }, { staleTime: 'static' });
  const print = query.data?.generationJob;
  const game = useMemo(() => print?.bingo && gameOf(print.bingo), [print]);
  return print && game ? <Caller {...{ id, print, game }} /> : <NoPrint query={query} />;
}

interface CallerProps {
  id: string;
  print: { title: string; seed: string; deckId: string | null };
  game: Game;
}

function Caller({ id, print, game }: CallerProps): ReactNode {
  const { calls, cards, kind } = game;
  // The order is the print's, so the number of calls made is all there is to keep.
  const [made, setMade] = useStored(localStorage, `board.calls.${id}`, 0);
  // Naming the call hides the answer again when another tab moves on.
  const [answered, setAnswered] = useState<number | null>(null);
  const [claimed, setClaimed] = useState<number | null>(null);
  const call = calls[made - 1];
  const showsAnswer = answered === made && !!call?.hasAnswer;
  const coming = calls[made]?.said.pictureUrl;
  if (coming) preload(coming, { as: 'image' });

  function move(by: number): void {
    setAnswered(null);
    setClaimed(null);
    if (claimed === null) setMade((count) => Math.max(0, Math.min(calls.length, count + by)));
  }
  function startAgain(): void {
    setAnswered(null);
    setClaimed(null);
    setMade(0);
  }
  const toggleAnswer = (): void => setAnswered(showsAnswer ? null : made);
  const forward = claimed !== null ? texts.backToGame : made > 0 ? texts.nextCall : texts.firstCall;
  const count = made === calls.length ? texts.lastCall : texts.callOf;

  return (
    <Stage
      title={print.title}
      print={print}
      onForward={() => move(1)}
      onBack={() => move(-1)}
      onShow={toggleAnswer}
      controls={
        <>
          <Button icon={<ChevronLeft />} onPress={() => move(-1)}>
            {texts.back()}
          </Button>
          <Button variant="primary" icon={<ChevronRight />} onPress={() => move(1)}>
            {forward()}
          </Button>
          {calls.some(({ hasAnswer }) => hasAnswer) && (
            <Button
              icon={showsAnswer ? <EyeOff /> : <Eye />}
              isDisabled={!call?.hasAnswer || claimed !== null}
              onPress={toggleAnswer}
            >
              {showsAnswer ? texts.hideAnswer() : texts.showAnswer()}
            </Button>
          )}
          <ClaimForm cardCount={cards.length} onClaim={setClaimed} />
          <StartAgain onStart={startAgain} />
        </>
      }
    >
      {claimed !== null ? (
        <ClaimedCard key={claimed} {...{ game, made }} number={claimed} />
      ) : (
        <div className={styles.table} data-kind={kind}>
          <div role="status" className={styles.call}>
            {call ? (
              <>
                <p>{count({ number: made, count: calls.length })}</p>
                <div className={styles.said}>
                  <FittedFace key={made} {...call.said} />
                </div>
                {showsAnswer && (
                  <div className={styles.answer}>
                    <FittedFace {...call.covered} />
                  </div>
                )}
              </>
            ) : (
              <div className={styles.ready}>
                <h2>{texts.ready()}</h2>
                <p>{texts.aboutKeys()}</p>
              </div>
            )}
          </div>
          {kind === 'WORDS' ? (
            <CalledWords calls={calls.slice(0, made)} showsAnswers={showsAnswer} />
          ) : (
            <CalledNumbers {...{ game, made }} />
          )}
        </div>
      )}
    </Stage>
  );
}

function StartAgain({ onStart }: { onStart(): void }): ReactNode {
  return (
    <DialogButton
      variant="quiet"
      icon={<RotateCcw />}
      dialog={(close) => (
        <Dialog title={texts.askStartAgain()} onClose={close}>
          <p>{texts.afterStartingAgain()}</p>
          <DialogActions>
            <Button onPress={close}>{texts.keepPlaying()}</Button>
            <Button
              variant="danger"
              onPress={() => {
                onStart();
                close();
              }}
            >
              {texts.startAgain()}
            </Button>
          </DialogActions>
        </Dialog>
      )}
    >
      {texts.startAgain()}
    </DialogButton>
  );
}
