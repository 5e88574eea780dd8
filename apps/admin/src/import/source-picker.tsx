import { useIsMutating } from '@tanstack/react-query';
import { FileText, Images, Upload, X } from 'lucide-react';
import { useRef, useState, type ClipboardEvent, type ReactNode } from 'react';
import { FileTrigger } from 'react-aria-components';
import { useSingleMutation } from '@/api/use-single-mutation';
import { Button, IconButton } from '@/ui/button';
import { TextField } from '@/ui/field';
import { Muted, Stack } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import type { List } from './list';
import styles from './source-picker.module.css';
import { texts } from './texts';
import { uploadFiles } from './upload-files';
import { useFileDrop } from './use-file-drop';
import type { Pasted } from './use-lists';

const mutationKey = ['upload a list'];
/** More would not fit in a request. The text alone still makes the cards. */
const MOST_HTML_CHARACTERS = 7_000_000;
const FAILURES_SHOWN = 10;

export function useIsUploading(): boolean {
  return useIsMutating({ mutationKey }) > 0;
}

interface SourcePickerProps {
  pasted: Pasted;
  /** Whether the paste's HTML has brought any. */
  hasFormatting: boolean;
  onPastedChange: (pasted: Pasted) => void;
  /** These take the place of the text, which comes back when they are removed. */
  uploaded: List[];
  onUploadedChange: (uploaded: List[]) => void;
}

/** The clipboard's HTML, where it stands for all that the box will hold. */
function htmlOfPaste({ clipboardData, target }: ClipboardEvent): string | undefined {
  const { value, selectionStart, selectionEnd } = target as HTMLTextAreaElement;
  const kept = value.slice(0, selectionStart) + value.slice(selectionEnd);
  const html = clipboardData.getData('text/html');
  return html && html.length <= MOST_HTML_CHARACTERS && !kept.trim() ? html : undefined;
}

export function SourcePicker(props: SourcePickerProps): ReactNode {
  const { pasted, hasFormatting, onPastedChange, uploaded, onUploadedChange } = props;
  const arriving = useRef<string>(undefined);
  const [done, setDone] = useState(0);
  const upload = useSingleMutation({
    mutationKey,
    takesTurns: true,
    mutationFn: ({ files }: { files: File[]; names: string[] }) => uploadFiles(files, setDone),
  });
  function take(files: File[]): void {
    if (files.length === 0) return;
    setDone(0);
    // Their names tell other files from the same ones dropped twice.
    upload.mutate(
      { files, names: files.map(({ name }) => name) },
      { onSuccess: ({ lists }) => lists.length > 0 && onUploadedChange(lists) },
    );
  }
  const { isOver } = useFileDrop(take);
  const total = upload.variables?.files.length ?? 0;
  const [first] = uploaded;
  const failures = upload.data?.failures ?? [];

  return (
    <Stack gap={3}>
      {first ? (
        <div className={styles.file}>
          {first.source.pictures ? <Images /> : <FileText />}
          <bdi>
            {uploaded.length > 1
              ? texts.files({
                  count: uploaded.reduce(
                    (sum, { source }) => sum + (source.pictures?.length ?? 1),
                    0,
                  ),
                })
              : first.name}
          </bdi>
          <IconButton
            label={texts.remove()}
            icon={<X />}
            onPress={() => {
              upload.reset();
              onUploadedChange([]);
            }}
          />
        </div>
      ) : (
        <TextField
          label={texts.pasteYourList()}
          description={hasFormatting ? texts.keepsFormatting() : texts.aboutPasting()}
          placeholder={texts.exampleList()}
          rows={6}
          value={pasted.text}
          onPaste={(event) => (arriving.current = htmlOfPaste(event))}
          onKeyDown={(event) => {
            arriving.current = undefined;
            event.continuePropagation();
          }}
          onChange={(text) => {
            onPastedChange({ text, html: arriving.current });
            arriving.current = undefined;
          }}
          spellCheck="false"
          autoFocus
        />
      )}
      <div className={styles.drop} data-over={isOver}>
        <FileTrigger allowsMultiple onSelect={(files) => take([...(files ?? [])])}>
          <Button icon={<Upload />} isPending={upload.isPending}>
            {first ? texts.chooseOtherFiles() : texts.chooseFiles()}
          </Button>
        </FileTrigger>
        <Muted>
          {upload.isPending && total > 1 ? texts.uploaded({ done, total }) : texts.dropHere()}
        </Muted>
      </div>
      {failures.length > 0 && (
        <Notice tone={upload.data?.lists.length ? 'warning' : 'error'}>
          {total > 1 && <p>{texts.filesLeftOut({ count: failures.length })}</p>}
          {failures.slice(0, FAILURES_SHOWN).map((failure, index) => (
            <p key={index}>{failure}</p>
          ))}
        </Notice>
      )}
    </Stack>
  );
}
