import { Megaphone, Presentation } from 'lucide-react';
import type { ReactNode } from 'react';
import { LinkButton } from '@/ui/button';
import { Row } from '@/ui/layout';
import { texts } from './texts';

interface BoardButtonsProps {
  print: { id: string; game: string; keyUrl: string | null; eachDeck?: boolean };
}

/** What the whiteboard can do with a finished print. */
export function BoardButtons({ print }: BoardButtonsProps): ReactNode {
  const { id, game, keyUrl, eachDeck } = print;
  if (!keyUrl) return null;
  return (
    <Row>
      {game === 'bingo' && !eachDeck && (
        <LinkButton size="small" icon={<Megaphone />} href={`/board/?call=${id}`}>
          {texts.callOnScreen()}
        </LinkButton>
      )}
      <LinkButton size="small" icon={<Presentation />} href={`/board/?key=${id}`}>
        {texts.keyOnScreen()}
      </LinkButton>
    </Row>
  );
}
