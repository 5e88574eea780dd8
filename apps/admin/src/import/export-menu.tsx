import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { request } from '@/api/client';
import { graphql } from '@/api/graphql';
import { useApiQuery } from '@/api/hooks';
import { useSingleMutation } from '@/api/use-single-mutation';
import { Button } from '@/ui/button';
import { downloadFile } from '@/ui/download';
import { Menu, MenuItem } from '@/ui/menu';
import { toast } from '@/ui/toast';
import { saveAll } from '@/working-copy/sync/unsaved-work';
import { texts } from './texts';

const ExportUrls = graphql(`
  query ExportUrls($id: ID!) {
    deck(id: $id) {
      XLSX: exportUrl(format: XLSX)
      CSV: exportUrl(format: CSV)
      ANKI_PACKAGE: exportUrl(format: ANKI_PACKAGE)
      ANKI_TEXT: exportUrl(format: ANKI_TEXT)
      ARCHIVE: exportUrl(format: ARCHIVE)
    }
  }
`);

const ExportWarnings = graphql(`
  query ExportWarnings($deckId: ID!, $format: ExportFormat!) {
    exportWarnings(deckId: $deckId, format: $format) {
      message
    }
  }
`);

const FORMATS = [
  ['XLSX', texts.xlsx, texts.xlsxHolds],
  ['CSV', texts.csv, texts.csvHolds],
  ['ANKI_PACKAGE', texts.ankiPackage, texts.ankiPackageHolds],
  ['ANKI_TEXT', texts.anki, texts.ankiHolds],
  ['ARCHIVE', texts.archive, texts.archiveHolds],
] as const;

export function ExportMenu({ deckId }: { deckId: string }): ReactNode {
  const urls = useApiQuery(ExportUrls, { id: deckId }).data?.deck;
  const download = useSingleMutation({
    async mutationFn({ format, url }: { format: (typeof FORMATS)[number][0]; url: string }) {
      if (!(await saveAll(deckId))) return toast(texts.notExported());
      downloadFile(url);
      // If the server cannot be asked, the download says why.
      const answer = await request(ExportWarnings, { deckId, format }).catch(() => null);
      for (const { message } of answer?.exportWarnings ?? []) toast(message);
    },
  });
  const trigger = (
    <Button variant="quiet" icon={<Download />} isDisabled={!urls} isPending={download.isPending}>
      {texts.export()}
    </Button>
  );
  return (
    <Menu trigger={trigger}>
      {FORMATS.map(([format, name, description]) => (
        <MenuItem
          key={format}
          onAction={() => urls && download.mutate({ format, url: urls[format] })}
          description={description()}
        >
          {name()}
        </MenuItem>
      ))}
    </Menu>
  );
}
