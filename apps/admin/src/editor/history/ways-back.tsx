import type { ReactNode } from 'react';
import { hasCode } from '@/api/api-error';
import { request } from '@/api/client';
import { graphql } from '@/api/graphql';
import { useSingleMutation } from '@/api/use-single-mutation';
import { Button } from '@/ui/button';
import { Row } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { toast } from '@/ui/toast';
import { useEditor } from '../open-deck/editor-context';
import type { Run } from './runs';
import { texts } from './texts';

const RevertDeck = graphql(`
  mutation RevertDeck($id: ID!, $from: Int!, $to: Int!, $overrule: Boolean) {
    deckRevert(id: $id, fromVersion: $from, toVersion: $to, overrule: $overrule) {
      version
    }
  }
`);

const RestoreDeck = graphql(`
  mutation RestoreDeck($id: ID!, $version: Int!) {
    deckRestore(id: $id, version: $version) {
      version
    }
  }
`);

type Way = 'takeBack' | 'overrule' | 'goBack';

interface WaysBackProps {
  run: Run;
  isLatest: boolean;
  onDone: () => void;
}

/** The buttons of one entry in the history: take it back, or go back to just after it. */
export function WaysBack({ run, isLatest, onDone }: WaysBackProps): ReactNode {
  const { deckId: id, session } = useEditor();
  const to = run[0].version;
  const from = to - run.length + 1;

  const travel = useSingleMutation({
    mutationFn: async (way: Way) => {
      await session.catchUp();
      const before = session.copy.version;
      const { version } =
        way === 'goBack'
          ? (await request(RestoreDeck, { id, version: to })).deckRestore
          : (await request(RevertDeck, { id, from, to, overrule: way === 'overrule' })).deckRevert;
      return version > before;
    },
    onMutate: () => session.moveCursor(null),
    onSuccess: async (hasChanged, way) => {
      if (!hasChanged) return toast(texts.nothingToChange());
      await session.catchUp();
      session.takeIn();
      onDone();
      toast(way === 'goBack' ? texts.wentBack() : texts.takenBack());
    },
  });

  const { error, isPending, variables } = travel;
  const button = (way: Way, label: string, variant?: 'quiet'): ReactNode => (
    <Button
      size="small"
      variant={variant}
      isPending={isPending && variables === way}
      onPress={() => travel.mutate(way)}
    >
      {label}
    </Button>
  );
  return (
    <>
      <Row gap={1}>
        {from > 1 && button('takeBack', texts.takeBack())}
        {!isLatest && button('goBack', texts.goBack(), 'quiet')}
      </Row>
      {error && (
        <Notice
          tone="error"
          action={hasCode(error, 'CONFLICT') && button('overrule', texts.overrule())}
        >
          {error.message}
        </Notice>
      )}
    </>
  );
}
