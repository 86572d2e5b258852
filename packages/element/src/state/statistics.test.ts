import { dealCards } from "@corner-suite/engine";
import { describe, expect, it, vi } from "vitest";
import { winningMoves } from "../../test/games.ts";
import { storeWith } from "../../test/state.ts";
import { goBack } from "./branching.ts";
import { closePanel, openPanel, press } from "./controls.ts";
import { dealAsAsked, load, newGame, restart, resume } from "./dealing.ts";
import { askHint } from "./help.ts";
import { allowance } from "./limits.ts";
import { MOST_RECENT } from "./recent.ts";
import { resetStatistics } from "./resetting.ts";
import { helped, redo, undo } from "./session.ts";

const WIN = winningMoves();
const SOLUTION = { deal: "6", cards: dealCards(6), verdict: "winnable", moves: WIN };

function lose({ store, play }) {
  while (store.state.game.status === "playing") play(store.state.game.snapshot.legal[0]);
}

describe("the statistics", () => {
  it("count a win once, and a game that was won is not abandoned", () => {
    const { store, act, play, endings, tally } = storeWith();
    play(WIN);
    act(undo, "user");
    act(redo, "user");
    expect(store.state.game.play.uncounted).toBe("again");
    act(undo, "user");
    act(restart);
    expect(endings().map(({ result, counts, first }) => `${result} ${counts} ${first}`)).toEqual([
      "won true true",
      "won false false",
    ]);
    expect(tally()).toEqual({ played: 1, won: 1, streak: 1, bestStreak: 1, bestScore: 52 });
    play("d");
    act(restart);
    expect(tally()).toMatchObject({ played: 2, streak: 0, bestStreak: 1 });
  });

  it("count a game once, from whichever of its courses it is won, and keep no copy twice", () => {
    const table = storeWith();
    const { store, act, play, tally } = table;
    lose(table);
    for (let turn = 0; turn < 3; turn++) {
      act(goBack, 1);
      if (turn < 2) act(resume, store.state.wayBack);
    }
    play(WIN.slice(1));
    expect([tally(), store.state.recent.length]).toMatchObject([{ played: 1, won: 1, streak: 1 }, 2]);
    expect(table.endings().map(({ result, attempt }) => `${result} ${attempt}`)).toEqual(["lost 1", "won 1"]);
  });

  it("have streaks in the order in which the games ended", () => {
    const table = storeWith({ deal: 7 });
    const { store, act, play, tally } = table;
    play("d");
    act(newGame, { deal: 6 });
    play(WIN);
    act(resume, store.state.recent[1].id);
    lose(table);
    act(newGame, { deal: 6 });
    play(WIN);
    expect(tally()).toMatchObject({ played: 3, won: 2, streak: 1, bestStreak: 1 });
  });

  it("leave out a deal once a move of its solution has been seen, for good", () => {
    const { store, act, play, tally } = storeWith();
    act(load, SOLUTION);
    act(newGame, { deal: 6 });
    play(WIN);
    act(load, SOLUTION);
    act(redo, "user");
    for (let deal = 100; deal <= 100 + MOST_RECENT; deal++) {
      act(newGame, { deal });
      play("d");
    }
    act(newGame, { deal: 6 });
    play(WIN);
    expect([tally().won, store.state.game.play.uncounted]).toEqual([1, "solution"]);
  });

  it("are kept by grade too, and reset for the rules on the table alone", () => {
    const { store, act, play, tally } = storeWith({ piles: 1 });
    play("d");
    act(dealAsAsked, { link: "?deal=6&piles=12&grade=easy" });
    play("d");
    expect([tally(12), tally(12, "easy"), tally(12, "hard")].map(({ played }) => played)).toEqual([1, 1, 0]);
    act(resume, store.state.recent[1].id);
    act(resetStatistics);
    expect([tally(1).played, tally(12).played]).toEqual([0, 1]);
    play("TH-1");
    expect(tally(1).played).toBe(1);
  });
});

describe("a challenge", () => {
  it("allows a deal so many undos and hints, over all its attempts", () => {
    const { store, act, play, moves, endings } = storeWith({}, { maxUndos: 2, maxHints: 1, peek: true });
    play("d TH-1");
    act(press, "undo");
    act(helped, "hint");
    act(restart);
    play("d TH-1");
    for (const source of ["api", "user"]) act(undo, source);
    act(askHint);
    expect([moves(), store.state.question]).toEqual(["d", null]);
    act(newGame, { deal: 7 });
    expect([allowance(store.state, "undo"), allowance(store.state, "hint")]).toEqual([2, 1]);
    expect(endings()).toMatchObject([
      { attempt: 1, undos: 1, hints: 1 },
      { attempt: 2, undos: 1, hints: 0 },
    ]);
  });

  it("numbers an attempt that came with its moves, though none was added", () => {
    const { act, play, endings } = storeWith({ piles: 1, moves: "d" });
    act(restart);
    play("d TH-1 d");
    expect(endings().map(({ result, attempt }) => `${result} ${attempt}`)).toEqual(["abandoned 1", "lost 2"]);
  });

  it("is timed from the first move, to the millisecond, but not while it is hidden or under a dialog", () => {
    let now = 0;
    vi.spyOn(performance, "now").mockImplementation(() => now);
    const { store, act, play, endings } = storeWith({ piles: 1 });
    const steps = [
      [5000, () => play("d")],
      [700, () => act(openPanel, "menu")],
      [9000, () => act(closePanel)],
      [700, () => store.apply((state) => ({ ...state, isHidden: true }))],
      [9000, () => store.apply((state) => ({ ...state, isHidden: false }))],
      [100, () => play("TH-1")],
      [1000, () => play("d")],
    ];
    for (const [wait, step] of steps) {
      now += wait;
      step();
    }
    vi.restoreAllMocks();
    expect(endings()).toMatchObject([{ result: "lost", seconds: 2.5 }]);
  });
});
