import { html, type Markup } from "./markup.ts";

/** A table as text, for the terminal and the page alike. */
export interface Column {
  readonly title: string;
  readonly align: "left" | "right";
  readonly cells: readonly string[];
}

type ColumnRecipe<Row> = readonly [title: string, align: Column["align"], cell: (row: Row) => string | undefined];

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

export function tableMarkup(label: string, columns: readonly Column[]): Markup {
  const head = columns.map(({ title, align }) => html`<th scope="col" class="${align}">${title}</th>`);
  const rows = columns[0].cells.map(
    (_, row) => html`<tr>${columns.map(({ cells, align }) => html`<td class="${align}">${cells[row]}</td>`)}</tr>`,
  );
  return html`<div class="scroll" tabindex="0" role="group" aria-label="${label}"><table><thead><tr>${head}</tr></thead><tbody>${rows}</tbody></table></div>`;
}
