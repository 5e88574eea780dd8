import { findAll, tooComplex, type Element } from './element-tree';
import { isHidden, type Style } from './look';

/** As browsers have it. */
const WIDEST_SPAN = 1000;

function spanOf(written: string | undefined, most = WIDEST_SPAN): number {
  return Math.min(Math.max(parseInt(written ?? '') || 1, 1), most);
}

/** Lays out the tables of one page. Spans cost little to write, so all share one allowance. */
export class TableGrids {
  private placesLeft = 6_000_000;

  constructor(private readonly styleOf: (element: Element) => Style) {}

  /** The cells that are seen, by row and column. One that spans rows is read once. */
  layOut<Cell>(
    rows: { row: Element; isSeen: boolean; read: (cell: Element) => Cell }[],
    columns: Element[],
  ): (Cell | undefined)[][] {
    const isColumnHidden = columns.flatMap((column) =>
      Array<boolean>(this.take(spanOf(column.attributes.span))).fill(this.isHidden(column)),
    );
    const spans: { untilRow: number; cell?: Cell }[] = [];
    return rows.flatMap(({ row, isSeen, read }, index) => {
      let column = 0;
      for (const cell of findAll(row, ({ tag }) => tag === 'td' || tag === 'th')) {
        while ((spans[column]?.untilRow ?? 0) > index) column++;
        if (this.isHidden(cell) && !isColumnHidden[column]) continue;
        const untilRow = index + spanOf(cell.attributes.rowspan, rows.length);
        const end = column + this.take(spanOf(cell.attributes.colspan));
        for (let isPlaced = false; column < end; column++) {
          const isItsPlace: boolean = !isPlaced && !isColumnHidden[column];
          spans[column] = { untilRow, cell: isItsPlace ? read(cell) : undefined };
          isPlaced ||= isItsPlace;
        }
      }
      while ((spans.at(-1)?.untilRow ?? Infinity) <= index) spans.pop();
      this.take(spans.length);
      const cells = spans.map(({ untilRow, cell }) => (untilRow > index ? cell : undefined));
      // A row of nothing but cells from above is only their height.
      return isSeen && column > 0 ? [cells.filter((_, place) => !isColumnHidden[place])] : [];
    });
  }

  private isHidden(element: Element): boolean {
    return isHidden(this.styleOf(element));
  }

  private take(places: number): number {
    this.placesLeft -= places;
    if (this.placesLeft < 0) throw tooComplex();
    return places;
  }
}
