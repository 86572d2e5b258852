import { LitElement } from "lit";
import { SETTING_ATTRIBUTES } from "./state/settings.ts";

const TEXT_ATTRIBUTES: Readonly<Record<string, readonly [attribute: string, fallback: string]>> = {
  deal: ["deal", "winnable"],
  difficulty: ["difficulty", "easy"],
  rules: ["rules", "standard"],
  piles: ["piles", "9"],
  moves: ["moves", ""],
  link: ["link", ""],
  storageKey: ["storage-key", ""],
  workerSrc: ["worker-src", ""],
  theme: ["theme", "auto"],
  controls: ["controls", "all"],
  speed: ["speed", "normal"],
};

const SWITCH_ATTRIBUTES = { ...SETTING_ATTRIBUTES, fit: "fit" };

/**
 * Properties that live in their attributes, as those of built-in elements do. Lit's own cannot tell a default that
 * was written out from one that was left out, and a stored game depends on the difference.
 */
export class AttributeHost extends LitElement {
  /** A deal number, 52 cards, `winnable`, `daily` or `random`. */
  declare deal: string | number;
  /** `easy`, `medium` or `hard`, for a `winnable` deal. */
  declare difficulty: string;
  /** The name of a rule set. */
  declare rules: string;
  /** The number of piles, 1 to 15. It reads as a number unless it was set to something else. */
  declare piles: number | string;
  /** Moves in notation, already played when the deal is shown. */
  declare moves: string;
  /** An address that may name a table, as the links of the game's page do. That table is shown, whatever is stored. */
  declare link: string;
  /** The `localStorage` key under which the game, the settings and the statistics are kept. */
  declare storageKey: string;
  /** The address of a copy of `element-worker.js`, for pages whose policy forbids Blob workers. */
  declare workerSrc: string;
  /** `auto`, `light` or `dark`. */
  declare theme: string;
  /** `all`, `none`, or some of `undo redo hint restart new menu`. */
  declare controls: string;
  /** Fills the box that the page gives the element, in height as well as width. */
  declare fit: boolean;
  /** Draws by itself while every undrawn card would fit. */
  declare autoDraw: boolean;
  /** Dragging a run plays the single-card moves that carry it. */
  declare moveRuns: boolean;
  /** Blue diamonds and green clubs. */
  declare fourColour: boolean;
  /** Shows whether the game can still be won, which looks at the stock. */
  declare peek: boolean;
  /** Shows the chance to win, which does not look at the stock. */
  declare showChance: boolean;
  /** Hides the odds of the next draw. */
  declare hideOdds: boolean;
  /** Shows how long the game has taken. */
  declare timer: boolean;
  /** Swaps the sides of the stock and the controls. */
  declare leftHanded: boolean;
  /** Plays a quiet sound for each move. */
  declare sounds: boolean;
  /** How fast the cards move: `slow`, `normal`, `fast` or `instant`. */
  declare speed: string;

  static override get observedAttributes(): string[] {
    const own = [...Object.values(TEXT_ATTRIBUTES).map(([name]) => name), ...Object.values(SWITCH_ATTRIBUTES), "texts"];
    // biome-ignore lint/complexity/noThisInStatic: Lit's getter prepares the class that it is called on.
    return [...super.observedAttributes, ...own];
  }

  override connectedCallback(): void {
    // A property that was set before the tag was defined hides its accessor.
    for (const name of [...Object.keys({ ...TEXT_ATTRIBUTES, ...SWITCH_ATTRIBUTES }), "texts"]) {
      const early = Object.getOwnPropertyDescriptor(this, name);
      if (early && Reflect.deleteProperty(this, name)) Reflect.set(this, name, early.value);
    }
    super.connectedCallback();
  }
}

function reflect(property: string, attribute: string, read: (text: string | null) => unknown): void {
  Object.defineProperty(AttributeHost.prototype, property, {
    get(this: HTMLElement): unknown {
      return read(this.getAttribute(attribute));
    },
    set(this: HTMLElement, value: unknown) {
      if (value === null || value === undefined || value === false) this.removeAttribute(attribute);
      else this.setAttribute(attribute, value === true ? "" : String(value));
    },
  });
}

for (const [property, [attribute, fallback]] of Object.entries(TEXT_ATTRIBUTES)) {
  reflect(property, attribute, (text) => {
    const value = text ?? fallback;
    return property === "piles" && /^\d+$/.test(value) ? Number(value) : value;
  });
}

// Vue and server templates write a false value as the word.
for (const [property, attribute] of Object.entries(SWITCH_ATTRIBUTES))
  reflect(property, attribute, (text) => text !== null && text !== "false");
