import { plain, printLines } from '../terminal.ts';

export interface TextColumn<Row> {
  title: string;
  text: (row: Row) => string;
}

/** One huge message must not pad every row of the table to its length. */
const WIDEST_PADDED = 400;
const LINES_PER_WRITE = 2000;

/** A table as oc lays it out, for any number of rows. */
export function printColumns<Row>(columns: TextColumn<Row>[], rows: Row[], withHeader: boolean): void {
  const laidOut = columns.map(({ title, text }, position) => {
    const cells = rows.map((row) => oneLine(text(row)));
    if (withHeader) cells.unshift(oneLine(title));
    const widest = cells.reduce((most, { length }) => (length > WIDEST_PADDED ? most : Math.max(most, length)), 0);
    return { cells, width: position < columns.length - 1 ? widest : 0 };
  });
  let lines: string[] = [];
  for (let line = 0; line < rows.length + Number(withHeader); line++) {
    const text = laidOut.map(({ cells, width }) => cells[line]?.padEnd(width)).join('   ');
    if (lines.push(text.trimEnd()) < LINES_PER_WRITE) continue;
    printLines(lines);
    lines = [];
  }
  printLines(lines);
}

function oneLine(cell: string): string {
  return /[^ -~]/.test(cell) ? plain(cell).replace(/[\n\t]/g, ' ') : cell;
}
