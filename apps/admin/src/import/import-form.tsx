import { useQueryClient } from '@tanstack/react-query';
import { ClipboardPaste } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useState, type FormEvent, type ReactNode } from 'react';
import { useApiMutation } from '@/api/hooks';
import { useSingleMutation } from '@/api/use-single-mutation';
import { libraryPath } from '@/library/library-view';
import { Button } from '@/ui/button';
import { Panel } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { EmptyState } from '@/ui/states';
import { toast } from '@/ui/toast';
import { DestinationField } from './destination-fields';
import { importLists, isTaken, type Imported } from './import-lists';
import styles from './import.module.css';
import { chosenDecks, settleDetails, suggestDetails } from './list';
import { ListFields } from './list-fields';
import { ListPreview } from './list-preview';
import { CreateEmptyDeck, type DeckToFill, type Preview } from './operations';
import { SeveralLists } from './several-lists';
import { SourcePicker, useIsUploading } from './source-picker';
import { texts } from './texts';
import { useLists } from './use-lists';
import { PREVIEWS, usePreviews, type PreviewedList } from './use-previews';

interface ImportFormProps {
  /** The deck to add to. Without one, the form makes decks. */
  deck?: DeckToFill;
  /** With this the form asks where the new decks go. Null stands for the private decks. */
  firstDestination?: string | null;
}

function announce({ keys, deckIds, added, updated, warnings }: Imported): void {
  if (keys.length === 0) return;
  const decks = new Set(deckIds).size;
  if (decks > 1) toast(texts.madeDecks({ decks }));
  else toast(updated > 0 ? texts.addedAndUpdated({ added, updated }) : texts.added({ added }));
  for (const warning of warnings) toast(warning);
}

function hasFormatting(preview: Preview | undefined): boolean {
  return preview?.layout?.rows.some(({ cells }) => cells.some(({ html }) => html)) ?? false;
}

export function ImportForm({ deck, firstDestination }: ImportFormProps): ReactNode {
  const router = useRouter();
  const queries = useQueryClient();
  const sources = useLists(`list.${deck?.id ?? 'new'}`);
  const [collectionId, setCollectionId] = useState(firstDestination ?? null);
  const lists = usePreviews(sources.lists, { deckId: deck?.id, collectionId });
  const isSeveral = sources.uploaded.length > 1 || sources.workbooks.length > 0;
  const only = isSeveral ? undefined : lists[0];
  const taken = lists.filter(isTaken);

  const [isLeaving, setLeaving] = useState(false);
  function leaveFor(path: string): void {
    setLeaving(true);
    router.push(path);
  }
  const createEmpty = useApiMutation(CreateEmptyDeck, {
    onSuccess: ({ deckCreate }) => leaveFor(`/deck/?id=${deckCreate.id}`),
  });
  const importing = useSingleMutation({
    mutationFn: (wanted: PreviewedList[]) => importLists(wanted, deck?.id),
    onSuccess(result, wanted) {
      announce(result);
      const isDone = result.keys.length === wanted.length;
      void queries.invalidateQueries({
        predicate: ({ queryKey }) => !isDone || queryKey[0] !== PREVIEWS,
      });
      if (!isDone) return sources.remove(result.keys);
      sources.forgetPasted();
      const [deckId, other] = new Set(result.deckIds);
      leaveFor(
        other ? libraryPath({ collection: collectionId ?? undefined }) : `/deck/?id=${deckId}`,
      );
    },
  });
  const isBusy = useIsUploading() || importing.isPending || createEmpty.isPending || isLeaving;

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (isBusy || (taken.length === 0 && (deck || lists.length > 0))) return;
    if (lists.length > 0) return importing.mutate(taken);
    const details = settleDetails(
      suggestDetails(undefined, undefined),
      sources.blank.settings.details,
    );
    createEmpty.mutate({ input: { ...details, collectionId } });
  }

  const failures = importing.data?.failures ?? {};
  const failed = lists.filter(({ key }) => key in failures).length;
  const failure =
    (createEmpty.error ?? importing.error)?.message ??
    (only
      ? !only.problem && failures[only.key]
      : failed > 0 && texts.someNotImported({ count: failed }));
  const count = taken.reduce(
    (sum, list) => sum + (list.preview ? chosenDecks(list, list.preview).length : 1),
    0,
  );
  const newDeckLabel = lists.length > 0 ? texts.makeDecks({ count }) : texts.startEmpty();
  const shared = { deck, onEachSheet: sources.takeEachSheet };
  return (
    <div className={styles.columns}>
      <form
        onSubmit={submit}
        onChange={() => isBusy || [createEmpty, importing].forEach(({ reset }) => reset())}
      >
        <Panel>
          {firstDestination !== undefined && (
            <DestinationField collectionId={collectionId} onChange={setCollectionId} />
          )}
          <SourcePicker
            pasted={sources.pasted}
            hasFormatting={sources.pasted.html !== undefined && hasFormatting(only?.preview)}
            onPastedChange={sources.setPasted}
            uploaded={sources.uploaded}
            onUploadedChange={sources.setUploaded}
          />
          {!isSeveral && (
            <ListFields list={only ?? sources.blank} preview={only?.preview} deck={deck} />
          )}
          {only?.preview?.rival && (
            <div className={styles.abovePreview}>
              <Notice tone="warning">{texts.questionBelow()}</Notice>
            </div>
          )}
          {failure && <Notice tone="error">{failure}</Notice>}
          <Button
            type="submit"
            variant={lists.length > 0 || deck ? 'primary' : 'secondary'}
            size="large"
            className={lists.length > 0 ? styles.submit : undefined}
            isPending={isBusy}
            isDisabled={lists.length > 0 ? taken.length === 0 : deck !== undefined}
          >
            {deck ? texts.addToDeck() : newDeckLabel}
          </Button>
        </Panel>
      </form>
      <section aria-label={texts.preview()}>
        {lists.length === 0 && (
          <EmptyState icon={<ClipboardPaste />} title={texts.noCardsYet()}>
            {texts.aboutPreview()}
          </EmptyState>
        )}
        {only && <ListPreview key={only.key} list={only} level={2} {...shared} />}
        {isSeveral && (
          <SeveralLists
            {...shared}
            lists={lists}
            failures={failures}
            workbooks={sources.workbooks}
            onOneSheet={sources.takeOneSheet}
          />
        )}
      </section>
    </div>
  );
}
