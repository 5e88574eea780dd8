import { Ellipsis, Images, KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { request } from '@/api/client';
import { graphql } from '@/api/graphql';
import { IconButton } from '@/ui/button';
import { Menu, MenuItem } from '@/ui/menu';
import { saveAll } from '@/working-copy/sync/unsaved-work';
import { useChoices } from '../choices/choices';
import { keyTextsOf } from '../games/games';
import type { Plan } from '../preview/use-plan';
import { Cost } from './cost';
import { PrintControls } from './print-controls';
import { texts } from './texts';
import { usePrinting } from './use-printing';

const CreateMutation = graphql(`
  mutation PrintCreate($input: GenerationInput!) {
    generationJobCreate(input: $input) {
      id
    }
  }
`);

export function PrintBar({ plan }: { plan?: Plan }): ReactNode {
  const { deck, game, described, input, isSettling } = useChoices();
  const deckVersion = plan?.deckVersion;
  const printing = usePrinting([input, deckVersion], async (format) => {
    await Promise.all(deck?.ids.map((id) => saveAll(id)) ?? []);
    const made = await request(CreateMutation, { input: { ...input, deckVersion, format } });
    return made.generationJobCreate;
  });
  // With no code yet, the server would deal other cards than those about to be shown.
  const isReady = plan !== undefined && !!input.seed && !isSettling;

  const cost = plan && (
    <Cost
      sheetCount={plan.sheetCount}
      paper={plan.input.print.paper}
      duplex={plan.settled.hasBacks ? plan.input.print.duplex : null}
    >
      {plan.settled.isCut &&
        texts.cardsOfSize({
          count: plan.cardCount,
          width: plan.cardWidth,
          height: plan.cardHeight,
        })}
    </Cost>
  );
  const hasPngs = described.isCut && !deck?.eachDeck;
  const menu = (hasPngs || !!plan?.keyPageCount) && (
    <Menu
      trigger={<IconButton label={texts.otherFiles()} icon={<Ellipsis />} isDisabled={!isReady} />}
    >
      {!!plan?.keyPageCount && (
        <MenuItem
          icon={<KeyRound />}
          description={texts.keyUse()}
          isDisabled={!!printing.pending}
          onAction={() => printing.start('key')}
        >
          {keyTextsOf(game.name).download()}
        </MenuItem>
      )}
      {hasPngs && (
        <MenuItem
          icon={<Images />}
          description={texts.pngUse()}
          isDisabled={!!printing.pending}
          onAction={() => printing.start('png')}
        >
          {texts.downloadPng()}
        </MenuItem>
      )}
    </Menu>
  );
  return <PrintControls {...{ printing, isReady, cost, menu }} />;
}
