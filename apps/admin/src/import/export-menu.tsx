import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useApiQuery } from '@/api/hooks';
import { Button } from '@/ui/button';
import { Menu, MenuItem } from '@/ui/menu';

const ExportUrls = graphql(`
  query ExportUrls($id: ID!) {
    deck(id: $id) {
      xlsx: exportUrl(format: XLSX)
      csv: exportUrl(format: CSV)
      anki: exportUrl(format: ANKI_TEXT)
      archive: exportUrl(format: ARCHIVE)
    }
  }
`);

const FORMATS = [
  ['xlsx', 'Excel workbook', 'Words and hints, exactly as typed'],
  ['csv', 'CSV file', 'Words and hints, for other programs'],
  ['anki', 'Anki text', 'For File › Import in Anki'],
  ['archive', 'Deckwright archive', 'Everything, with pictures and tags'],
] as const;

export function ExportMenu({ deckId }: { deckId: string }): ReactNode {
  const urls = useApiQuery(ExportUrls, { id: deckId }).data?.deck;
  const trigger = (
    <Button variant="quiet" icon={<Download />} isDisabled={!urls}>
      Export
    </Button>
  );
  return (
    <Menu trigger={trigger}>
      {FORMATS.map(([format, name, description]) => (
        <MenuItem key={format} href={urls?.[format]} download="" description={description}>
          {name}
        </MenuItem>
      ))}
    </Menu>
  );
}
