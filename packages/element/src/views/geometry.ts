import { html } from "lit";

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Two marks, in the middle of the table's right and bottom edges, by which `TableSpace` finds its axes. */
export const AXIS_MARKS = html`<i class="axis x"></i><i class="axis y"></i>`;

/** The table's own pixels as they lie on the screen just now. The page may have scaled, zoomed, mirrored or turned it. */
export class TableSpace {
  readonly #fromScreen: DOMMatrix;

  constructor(table: HTMLElement) {
    const [middle, right, bottom] = [table, ...table.querySelectorAll(".axis")].map(centreOf);
    const [x, y] = [table.offsetWidth / 2, table.offsetHeight / 2];
    const across = [(right.x - middle.x) / x, (right.y - middle.y) / x];
    const down = [(bottom.x - middle.x) / y, (bottom.y - middle.y) / y];
    this.#fromScreen = new DOMMatrix([...across, ...down, middle.x, middle.y]).translate(-x, -y).inverse();
  }

  pointOf({ clientX, clientY }: MouseEvent): Point {
    return this.#fromScreen.transformPoint({ x: clientX, y: clientY });
  }

  /** A box keeps its centre under any such transform, though not its corners. */
  boxOf(element: HTMLElement): DOMRect {
    const { x, y } = this.#fromScreen.transformPoint(centreOf(element));
    const { offsetWidth, offsetHeight } = element;
    return new DOMRect(x - offsetWidth / 2, y - offsetHeight / 2, offsetWidth, offsetHeight);
  }
}

function centreOf(element: Element): Point {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}
