import { describe, expect, it } from "vitest";
import { axeFindings } from "#test/chromium";
import { FOUR_CARDS } from "../../test/games.ts";
import { faultsOfSight } from "../../test/sight.ts";
import { storeWith } from "../../test/state.ts";
import { describeTable } from "../../test/table.ts";
import { attempt } from "../state/actions.ts";
import { press } from "../state/controls.ts";
import { byPlayer } from "../state/input.ts";
import { COURSE } from "./course.ts";
import { movesMade, startLesson } from "./lesson.ts";

/** For each lesson, the moves that do it, and moves whose last one spoils it. */
const WAYS = [
  ["d 8H-1 d KD-4", "d 8H-4 d"],
  ["8H-1 d 6D-4", "d"],
  ["5D-3 6C-4 7H-1 6C-1 5D-1", "5D-3 d"],
  ["d 8D-2 d 7C-2 d TD-4 9H-4", "d 8D-1 d 7C-1 d"],
  ["9H-1 d 6S-3 5C-3 d 4D-3 d KH-2", "9H-1 d 6S-3 d"],
];

function inLesson(index) {
  const game = storeWith({ moves: FOUR_CARDS });
  const act = (change) => game.store.apply(byPlayer(change));
  // So that the game's clock stands still.
  game.store.apply((state) => ({ ...state, isHidden: true }));
  const before = game.store.state;
  act((state) => startLesson(state, index));
  const verdictAfter = (move) => {
    act((state) => attempt(state, move));
    return game.store.state.lesson.verdict;
  };
  return { ...game, before, act, verdicts: (moves) => moves.split(" ").map(verdictAfter) };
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
    expect([store.state.lesson.verdict, movesMade(store.state.lesson)]).toEqual(["open", 0]);
  });

  it("can be done by its hints alone", () => {
    const { store, act } = inLesson(index);
    for (let presses = 0; presses < 20 && store.state.lesson.verdict === "open"; presses++)
      act((state) => press(state, "hint"));
    expect([store.state.lesson.verdict, movesMade(store.state.lesson)]).toEqual(["done", right.split(" ").length]);
  });
});

describeTable("the lessons", (open) => {
  it("are played from the menu by pointer and keys on a small phone, and leave the stored game as it was", async () => {
    const attributes = `deal="6" moves="${FOUR_CARDS}" storage-key="mine" fit style="position: fixed; inset: 0"`;
    const table = await open(attributes, { viewport: { width: 320, height: 500 } });
    const stored = () => table.run(() => [localStorage.mine.replace(/"elapsed":\d+/, ""), events.length]);
    const before = await stored();
    await table.button("Menu").click();
    await table.button("Lessons").click();
    await table.button("Build down").click();
    for (const place of ["d", "1", "d", "4"]) {
      const { x, y } = await table.pointOf(place);
      await table.page.mouse.click(x, y);
    }
    expect(await table.note()).toMatch(/^Well done! /);
    await table.button("Next lesson").click();
    await table.page.keyboard.press("d");
    expect(await table.page.getByRole("status").textContent()).toContain("Not quite. That card fits nowhere");
    expect(await axeFindings(table.page)).toEqual([]);
    for (const key of "u41d4") await table.page.keyboard.press(key);
    expect(await table.note()).toMatch(/^Well done! /);
    await table.button("Leave").click();
    expect([await stored(), await table.run(faultsOfSight)]).toEqual([before, []]);
  });

  it("give way to the page's own calls", async () => {
    const table = await open();
    await table.run(() => game.open("lessons"));
    await table.button("Carry a run").click();
    expect(await table.part("title").innerText()).toBe("Lesson 3 of 5: Carry a run");
    await table.play("d");
    expect(await table.note()).toBe("Place the 10 of hearts.");
  });
});
