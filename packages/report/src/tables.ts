import { html, type Markup } from "./markup.ts";

/** A table as text, for the terminal and the page alike. */
export interface Column {
  readonly title: string;
  readonly align: "left" | "right";
  readonly cells: readonly string[];
}

export type ColumnRecipe<Row> = readonly [
  title: string,
  align: Column["align"],
  cell: (row: Row) => string | undefined,
];

/** A column that no row has a cell for is left out. */
export function tableOf<Row>(rows: readonly Row[], recipes: readonly ColumnRecipe<Row>[]): Column[] {
  return recipes
    .map(([title, align, cell]) => ({ title, align, cells: rows.map((row) => cell(row) ?? "") }))
    .filter(({ cells }) => cells.some(Boolean));
}

export function tableLines(columns: readonly Column[]): string {
  const padded = columns.map(({ title, align, cells }) => {
    const width = Math.max(title.length, ...cells.map((cell) => cell.length));
    return [title, ...cells].map((cell) => (align === "left" ? cell.padEnd(width) : cell.padStart(width)));
  });
  return padded[0]
    .map((_, row) =>
      padded
        .map((cells) => cells[row])
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}

/** On a narrow page only the `leading` columns stay columns. The other cells of a row follow under them, with labels. */
export function tableMarkup(label: string, columns: readonly Column[], leading?: readonly string[]): Markup {
  const classOf = ({ title, align }: Column): string => (leading?.includes(title) === false ? `${align} minor` : align);
  const head = columns.map((column) => html`<th scope="col" class="${classOf(column)}">${column.title}</th>`);
  const rows = columns[0].cells.map(
    (_, row) =>
      html`<tr>${columns.map(
        (column) => html`<td class="${classOf(column)}" data-label="${column.title}">${column.cells[row]}</td>`,
      )}</tr>`,
  );
  return html`<div class="scroll" tabindex="0" role="group" aria-label="${label}"><table${leading && html` class="wide"`}><thead><tr>${head}</tr></thead><tbody>${rows}</tbody></table></div>`;
}
