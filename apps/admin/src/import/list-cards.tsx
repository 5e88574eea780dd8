import type { ReactNode } from 'react';
import { Button } from '@/ui/button';
import { Muted, Row } from '@/ui/layout';
import type { Languages, Preview } from './operations';
import { PreviewCards } from './preview-cards';
import { texts } from './texts';

interface ListCardsProps {
  preview: Preview;
  languages: Languages;
  onShowMore: () => void;
}

/** The cards that a list changes come first, since only they can lose anything. */
export function ListCards({ preview, languages, onShowMore }: ListCardsProps): ReactNode {
  const hasChanges = preview.updatedCount > 0;
  const groups = [
    { name: texts.changed(), cards: preview.changed, total: preview.updatedCount },
    {
      name: hasChanges ? texts.new() : texts.theFirstCards(),
      cards: preview.added,
      total: preview.addedCount,
    },
  ];
  return groups
    .filter(({ total }) => total > 0)
    .map(({ name, cards, total }) => (
      <div key={name}>
        <PreviewCards {...{ name, cards, languages }} showsName={hasChanges} />
        {total > cards.length && (
          <Row>
            <Muted>{texts.firstOnly({ count: cards.length, total })}</Muted>
            <Button size="small" variant="quiet" onPress={onShowMore}>
              {texts.showMore()}
            </Button>
          </Row>
        )}
      </div>
    ));
}
