import { positionOf } from "@corner-suite/engine/game";
import { advance, uncheckedLegalMoves } from "@corner-suite/engine/position";
import { fitsSomewhere } from "@corner-suite/engine/table";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { FOUR_CARDS } from "../../test/games.ts";
import { storeWith } from "../../test/state.ts";
import { attempt } from "../state/actions.ts";
import { closePanel, openPanel, press } from "../state/controls.ts";
import { newGame } from "../state/dealing.ts";
import { byPlayer } from "../state/input.ts";
import { COURSE, hasSpace } from "./course.ts";
import { judge, openingOf } from "./judge.ts";
import { guidanceOf, leaveLesson, movesMade, startLesson } from "./lesson.ts";
import { keepLesson } from "./lesson-keeper.ts";

/** For each lesson, the moves that do it, and moves whose last one spoils it. */
const WAYS = [
  ["d 8H-1 d KD-4", "d 8H-4 d"],
  ["8H-1 d 6D-4", "d"],
  ["5D-3 6C-4 7H-1 6C-1 5D-1", "5D-3 d"],
  ["d 8D-2 d 7C-2 d TD-4 9H-4", "d 8D-1 d 7C-1 d"],
  ["9H-1 d 6S-3 5C-3 d 4D-3 d KH-2", "9H-1 d 6S-3 d"],
];

function inLesson(index, attributes = {}) {
  const game = storeWith({ moves: FOUR_CARDS }, attributes);
  const act = (change) => game.store.apply(byPlayer(change));
  // So that the game's clock stands still.
  game.store.apply((state) => ({ ...state, isHidden: true }));
  const before = game.store.state;
  act((state) => startLesson(state, index));
  const verdictAfter = (move) => {
    act((state) => attempt(state, move));
    return game.store.state.lesson.verdict;
  };
  const guidance = () => guidanceOf(game.store.state.lesson)(game.store.state.words);
  return { ...game, before, act, guidance, verdicts: (moves) => moves.split(" ").map(verdictAfter) };
}

describe.each(COURSE.map(({ name }, index) => [name, index]))("%s", (_, index) => {
  const [right, wrong] = WAYS[index];
  const openUntil = (moves, verdict) => [...moves.split(" ").slice(1).fill("open"), verdict];

  it("notices when it is done, and leaves the game, the statistics and the page alone", () => {
    const { store, verdicts, spoken, events, before } = inLesson(index);
    const sent = events.length;
    expect(verdicts(right)).toEqual(openUntil(right, "done"));
    expect(spoken.at(-1)).toMatch(/^Well done! /);
    expect([{ ...store.state, lesson: null }, events.length]).toEqual([before, sent]);
  });

  it("notices when it has gone wrong, and undoes no further than its start", () => {
    const { store, verdicts, spoken, act } = inLesson(index);
    expect(verdicts(wrong)).toEqual(openUntil(wrong, "wrong"));
    expect(spoken.at(-1)).toMatch(/^Not quite\. /);
    for (let undos = 0; undos < 9; undos++) act((state) => press(state, "undo"));
    expect([store.state.lesson.verdict, movesMade(store.state.lesson).length]).toEqual(["open", 0]);
  });

  it("can be done by its hints alone", () => {
    const { store, act } = inLesson(index);
    for (let presses = 0; presses < 20 && store.state.lesson.verdict === "open"; presses++)
      act((state) => press(state, "hint"));
    expect([store.state.lesson.verdict, movesMade(store.state.lesson).length]).toEqual([
      "done",
      right.split(" ").length,
    ]);
  });
});

it.each([
  [3, "d 8D-2 d 7C-4 d", "Not quite. No pile was empty, and this card fits nowhere."],
  [3, "d 8D-1 d 7C-1 d", "Not quite. The 9 is buried"],
  [3, "d 8D-2 d 7C-2 d TD-4 d", "Not quite. This step needs no draw."],
  [1, "8H-1 JS-4 d", "Not quite. No pile was empty, and this card fits nowhere."],
  [1, "8H-1", "A pile is empty now"],
  [0, "d 8H-4", "The 8 took the only empty pile, which the next card may need. Move it onto the 9."],
  [0, "d", "Put the 8 on the 9. To move a card, drag it, or tap it and then a pile."],
])("lesson %d, after %s, says: %s", (index, moves, words) => {
  const { verdicts, guidance } = inLesson(index);
  verdicts(moves);
  expect(guidance()).toContain(words);
});

it("each text is true of every table on which it is shown", () => {
  const rankAt = (pile, at) => pile.at(at)?.[0];
  const liesOpen = (rank, piles) => piles.some((pile) => rankAt(pile, -1) === rank);
  const claims = {
    lessonBuild2: ({ drawn, piles }) => drawn === "8H" && liesOpen("9", piles),
    lessonBuild3: ({ piles }) => hasSpace(piles),
    lessonBuild4: ({ drawn, piles }) => drawn === "KD" && hasSpace(piles),
    lessonBuildFull: ({ piles }) => !hasSpace(piles) && liesOpen("9", piles) && piles.some((pile) => pile[0] === "8H"),
    lessonSpace1: ({ piles }) => !hasSpace(piles),
    lessonSpaceFree: ({ piles }) => hasSpace(piles),
    lessonCarryDone: ({ piles }) => piles.filter((pile) => pile.length === 0).length === 3,
    lessonNoFit: (table) => !fitsSomewhere(table.drawn, table),
    lessonShortWrong: ({ piles }) => piles.some((pile) => rankAt(pile, 0) === "9" && pile.length === 3),
    lessonShortFull: ({ drawn, piles }) => drawn === "7C" && piles.some((pile) => pile[0] === "8D"),
    lessonOddsWrong: ({ piles }) => !hasSpace(piles),
  };
  const unseen = new Set(Object.keys(claims));
  for (const exercise of COURSE) {
    const opening = openingOf(exercise);
    const reached = new Map([["", [opening.moves, positionOf(opening)]]]);
    for (const [moves, table] of reached.values()) {
      const { verdict, text } = judge(exercise, { ...opening, moves });
      unseen.delete(text);
      expect(claims[text]?.(table) ?? true, `${text}: ${moves.slice(opening.moves.length)}`).toBe(true);
      for (const move of verdict === "open" ? uncheckedLegalMoves(table) : []) {
        const next = advance(table, move);
        const key = `${next.drawn} ${next.piles.map(String).sort().join("/")}`;
        if (!reached.has(key)) reached.set(key, [[...moves, move], next]);
      }
    }
  }
  expect([...unseen]).toEqual([]);
});

describe("the learner's place", () => {
  it("waits behind a dialog, unless that starts another game", () => {
    const { store, act, verdicts } = inLesson(1);
    verdicts("8H-1");
    const { lesson } = store.state;
    store.apply((state) => openPanel(state, "rules"));
    act(closePanel);
    expect([store.state.panel, store.state.lesson]).toEqual([null, lesson]);
    store.apply((state) => openPanel(state, "new"));
    act((state) => closePanel(newGame(state)));
    expect(store.state.lesson).toBeNull();
  });

  it("outlasts a reload until the lesson is left, and is passed over if it cannot be read", () => {
    const items = new Map();
    const storage = {
      getItem: (key) => items.get(key),
      setItem: items.set.bind(items),
      removeItem: items.delete.bind(items),
    };
    vi.stubGlobal("sessionStorage", storage);
    onTestFinished(() => vi.unstubAllGlobals());
    const reload = () => {
      const { store } = storeWith({}, { storageKey: "mine" });
      keepLesson(store);
      return store;
    };
    reload().apply((state) => startLesson(state, 3, ["d", "8D-2"]));
    expect([...items]).toEqual([["mine.lesson", '{"version":1,"index":3,"moves":["d","8D-2"]}']]);
    expect(movesMade(reload().state.lesson)).toEqual(["d", "8D-2"]);
    reload().apply(leaveLesson);
    expect(reload().state.lesson).toBeNull();
    for (const damaged of ["{", '{"version":1,"index":9}', '{"version":1,"index":0,"moves":["d","d"]}']) {
      items.set("mine.lesson", damaged);
      expect([reload().state.lesson, items.size]).toEqual([null, 0]);
    }
  });
});
