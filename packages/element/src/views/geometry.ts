/** A distance on the screen, in the table's own pixels: the page may have scaled or zoomed it. */
export function localOffset(table: HTMLElement, x: number, y: number): [x: number, y: number] {
  const { width, height } = table.getBoundingClientRect();
  return [(x * table.offsetWidth) / width, (y * table.offsetHeight) / height];
}
