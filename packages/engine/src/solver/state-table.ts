import type { Run } from "./layout.ts";
import type { State } from "./state.ts";

/** A key is up to 15 piles and the number of draws in four words, and the waste in a fifth. */
const KEY_WORDS = 5;
const DRAWS_WORD = 3;
const WASTE_WORD = 4;
/** A row is a key, and then the number of the state that led to it. */
const ROW_WORDS = KEY_WORDS + 1;
const FIRST_CAPACITY = 64;

export const NO_STATE = -1;

/**
 * A set of states, numbered from 0 in the order that they came. It lives in typed arrays, since millions of objects
 * would fill the heap. The hash only says where to look: keys are compared whole.
 */
export class StateTable {
  private size = 0;
  private rows = new Int32Array(FIRST_CAPACITY * ROW_WORDS);
  /** Open addressing, at most half full. */
  private slots = new Int32Array(FIRST_CAPACITY * 2).fill(NO_STATE);

  /** Adds a state and gives its number, or `NO_STATE` if it was there already. */
  add(state: State, parent: number): number {
    const slot = this.slotOfState(state);
    if (this.slots[slot] !== NO_STATE) return NO_STATE;
    const id = this.size++;
    this.slots[slot] = id;
    this.rows[id * ROW_WORDS + KEY_WORDS] = parent;
    if (this.size * ROW_WORDS === this.rows.length) this.grow();
    return id;
  }

  /** The number of a state, or `NO_STATE`. */
  find(state: State): number {
    return this.slots[this.slotOfState(state)];
  }

  get(id: number): State {
    const row = id * ROW_WORDS;
    const layout: Run[] = [];
    for (let index = 0; index < 15; index++) {
      const run = (this.rows[row + (index >> 2)] >> ((index & 3) * 8)) & 255;
      if (run === 0) break;
      layout.push(run);
    }
    return { draws: this.rows[row + DRAWS_WORD] >> 24, layout, waste: this.rows[row + WASTE_WORD] };
  }

  parentOf(id: number): number {
    return this.rows[id * ROW_WORDS + KEY_WORDS];
  }

  /** Writes the state's key in the first unused row, and looks for that. */
  private slotOfState({ draws, layout, waste }: State): number {
    const { rows } = this;
    const row = this.size * ROW_WORDS;
    for (let word = 0; word < DRAWS_WORD; word++) rows[row + word] = 0;
    rows[row + DRAWS_WORD] = draws << 24;
    rows[row + WASTE_WORD] = waste;
    for (let index = 0; index < layout.length; index++) rows[row + (index >> 2)] |= layout[index] << ((index & 3) * 8);
    return this.slotOfRow(row);
  }

  /** The slot that holds this row's key, or else the free slot where it belongs. */
  private slotOfRow(row: number): number {
    const { rows, slots } = this;
    let hash = 0;
    for (let word = 0; word < KEY_WORDS; word++) {
      hash = Math.imul(hash ^ rows[row + word], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    const mask = slots.length - 1;
    let slot = hash & mask;
    while (slots[slot] !== NO_STATE && !this.sameKey(slots[slot] * ROW_WORDS, row)) slot = (slot + 1) & mask;
    return slot;
  }

  private sameKey(row: number, other: number): boolean {
    for (let word = 0; word < KEY_WORDS; word++) {
      if (this.rows[row + word] !== this.rows[other + word]) return false;
    }
    return true;
  }

  private grow(): void {
    const rows = new Int32Array(this.rows.length * 2);
    rows.set(this.rows);
    this.rows = rows;
    this.slots = new Int32Array(this.slots.length * 2).fill(NO_STATE);
    for (let id = 0; id < this.size; id++) this.slots[this.slotOfRow(id * ROW_WORDS)] = id;
  }
}
