import { zip } from './lists';

export const textCell = (text: string) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
export const textRow = (...texts: string[]) => `<row>${texts.map(textCell).join('')}</row>`;

/** The parts of a workbook, from each sheet's rows. A name that starts with a dot is hidden. */
export function xlsxParts(
  sheets: Record<string, string>,
  { styles = '', strings = '', properties = '', after = '', theme = '' } = {},
) {
  const names = Object.keys(sheets);
  const link = (id: string, type: string) =>
    `<Relationship Id="${id}" Type="urn:relationships/${type}" Target="${id}.xml"/>`;
  const links = names.map((_, index) => link(`sheet${index}`, 'worksheet'));
  const list = names.map(
    (name, index) =>
      `<sheet name="${name}" r:id="sheet${index}" state="${name[0] === '.' ? 'hidden' : 'visible'}"/>`,
  );
  return {
    'xl/workbook.xml': `<workbook><workbookPr ${properties}/><sheets>${list.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${links.join('')}${link('styles', 'styles')}${link('theme', 'theme')}${link('strings', 'sharedStrings')}</Relationships>`,
    'xl/styles.xml': `<styleSheet>${styles}</styleSheet>`,
    'xl/theme.xml': `<a:theme>${theme}</a:theme>`,
    'xl/strings.xml': `<sst>${strings}</sst>`,
    ...Object.fromEntries(
      names.map((name, index) => [
        `xl/sheet${index}.xml`,
        `<worksheet><sheetData>${sheets[name]}</sheetData>${after}</worksheet>`,
      ]),
    ),
  };
}

export const xlsx = (...contents: Parameters<typeof xlsxParts>) => zip(xlsxParts(...contents));

export const odsCell = (text: string, attributes = '') =>
  `<table:table-cell ${attributes}><text:p>${text}</text:p></table:table-cell>`;
export const odsRow = (cells: string, repeats = 1) =>
  `<table:table-row table:number-rows-repeated="${repeats}">${cells}</table:table-row>`;

export function odsParts(sheets: Record<string, string>, styles = '') {
  const tables = Object.entries(sheets).map(
    ([name, rows]) => `<table:table table:name="${name}">${rows}</table:table>`,
  );
  return {
    mimetype: 'application/vnd.oasis.opendocument.spreadsheet',
    'content.xml': `<office:document-content>${styles}${tables.join('')}</office:document-content>`,
  };
}

export const ods = (...contents: Parameters<typeof odsParts>) => zip(odsParts(...contents));
