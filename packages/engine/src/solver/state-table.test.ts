import { expect, it } from "vitest";
import { STATE_WORDS, State } from "./state.ts";
import { NO_STATE, StateTable } from "./state-table.ts";

it("tells apart states that differ in one word only, whichever it is, as the table grows", () => {
  const states = Array.from({ length: 5000 }, (_, index) => {
    const state = new State(15);
    state.words[index % STATE_WORDS] = index + 1;
    return state;
  });
  const ids = [...states.keys()];
  const table = new StateTable();
  expect(states.map((state, index) => table.add(state, index - 1))).toEqual(ids);
  expect(states.map((state) => table.find(state))).toEqual(ids);
  expect(states.filter((state) => table.add(state, 0) !== NO_STATE)).toEqual([]);
  expect(table.find(new State(15))).toBe(NO_STATE);
  expect(table.read(4321, new State(15)).words).toEqual(states[4321].words);
  expect(table.parentOf(4321)).toBe(4320);
});
