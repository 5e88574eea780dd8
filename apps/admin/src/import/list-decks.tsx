import type { ReactNode } from 'react';
import { DeckItem, DeckItems } from './deck-item';
import { NewDeckFields } from './destination-fields';
import { partKey, settleDetails, suggestDetails, type SetList, type Settings } from './list';
import type { Preview } from './operations';
import { PreviewCards } from './preview-cards';
import { texts } from './texts';

/** The decks of one list: its sections, or those of a collection's archive. */
export function ListDecks({ list, preview }: { list: SetList; preview: Preview }): ReactNode {
  const { parts } = list.settings;
  return (
    <DeckItems>
      {preview.decks.map((deck, index) => {
        const key = partKey(index, deck);
        const { details = {}, isLeftOut } = parts[key] ?? {};
        const change = (some: Settings['parts'][string]): void =>
          list.change({ parts: { ...parts, [key]: { ...parts[key], ...some } } });
        const suggested = suggestDetails(list, preview, index);
        const settled = settleDetails(suggested, details);
        return (
          <DeckItem
            key={key}
            title={settled.title}
            summary={texts.cards({ added: deck.cardCount })}
            isChosen={!isLeftOut}
            onChosenChange={(isChosen) => change({ isLeftOut: !isChosen })}
          >
            <NewDeckFields
              {...{ details, suggested }}
              asksLanguages={preview.kind !== 'ARCHIVE'}
              onChange={(next) => change({ details: next })}
            />
            <PreviewCards
              name={texts.theFirstCards()}
              showsName
              cards={deck.cards}
              languages={settled}
            />
          </DeckItem>
        );
      })}
    </DeckItems>
  );
}
