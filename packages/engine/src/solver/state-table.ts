import { STATE_WORDS, type State } from "./state.ts";

/** A row is a state, and then the number of the state that led to it. */
const ROW_WORDS = STATE_WORDS + 1;
const FIRST_CAPACITY = 256;

export const NO_STATE = -1;

/**
 * A set of states, numbered from 0 in the order that they came. It lives in typed arrays, since millions of objects
 * would fill the heap. The hash only says where to look: states are compared whole.
 */
export class StateTable {
  private size = 0;
  private rows = new Int32Array(FIRST_CAPACITY * ROW_WORDS);
  /** Open addressing, at most half full. */
  private slots = new Int32Array(FIRST_CAPACITY * 2).fill(NO_STATE);

  /** Adds a state and gives its number, or `NO_STATE` if it was there already. */
  add({ words }: State, parent: number): number {
    const slot = this.slotOf(words, 0);
    if (this.slots[slot] !== NO_STATE) return NO_STATE;
    const id = this.size++;
    const row = id * ROW_WORDS;
    for (let word = 0; word < STATE_WORDS; word++) this.rows[row + word] = words[word];
    this.rows[row + STATE_WORDS] = parent;
    this.slots[slot] = id;
    if (row + ROW_WORDS === this.rows.length) this.grow();
    return id;
  }

  /** The number of a state, or `NO_STATE`. */
  find({ words }: State): number {
    return this.slots[this.slotOf(words, 0)];
  }

  read(id: number, into: State): State {
    for (let word = 0; word < STATE_WORDS; word++) into.words[word] = this.rows[id * ROW_WORDS + word];
    return into;
  }

  parentOf(id: number): number {
    return this.rows[id * ROW_WORDS + STATE_WORDS];
  }

  /** The slot of the state that starts at `words[start]`, or else the free slot where it belongs. */
  private slotOf(words: Int32Array, start: number): number {
    const { slots } = this;
    let hash = 0;
    for (let word = 0; word < STATE_WORDS; word++) {
      hash = Math.imul(hash ^ words[start + word], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    const mask = slots.length - 1;
    let slot = hash & mask;
    while (slots[slot] !== NO_STATE && !this.equals(slots[slot], words, start)) slot = (slot + 1) & mask;
    return slot;
  }

  private equals(id: number, words: Int32Array, start: number): boolean {
    for (let word = 0; word < STATE_WORDS; word++) {
      if (this.rows[id * ROW_WORDS + word] !== words[start + word]) return false;
    }
    return true;
  }

  private grow(): void {
    const rows = new Int32Array(this.rows.length * 2);
    rows.set(this.rows);
    this.rows = rows;
    this.slots = new Int32Array(this.slots.length * 2).fill(NO_STATE);
    for (let id = 0; id < this.size; id++) this.slots[this.slotOf(rows, id * ROW_WORDS)] = id;
  }
}
