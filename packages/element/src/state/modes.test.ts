import { tableDailyDeal } from "@corner-suite/analysis";
import { dealPosition, formatPosition, parsePosition } from "@corner-suite/engine";
import { describe, expect, it } from "vitest";
import { FOUR_CARDS } from "../../test/games.ts";
import { storeWith } from "../../test/state.ts";
import { step } from "./actions.ts";
import { press } from "./controls.ts";
import { dealAsAsked, keepOwnGame, load, newGame, restart } from "./dealing.ts";
import { byPlayer } from "./input.ts";
import { draw, touchPile } from "./interaction.ts";
import { playOrPause, seekTo } from "./replay.ts";
import { redo, undo } from "./session.ts";

const START = "KH QS / - / 9S; drawn JD";
const FUTURE = dealPosition(parsePosition(START), 7);

describe("a start", () => {
  it.each([
    { start: START, deal: "7" },
    { start: "kh qs / - / 9s; drawn jd", deal: 7 },
    { start: formatPosition(FUTURE), deal: "no deal" },
  ])("is where Undo and Restart stop: $deal", (options) => {
    const { store, act, play, tally } = storeWith(options);
    for (const back of [restart, (state) => undo(undo(state, "user"), "user")]) {
      play("JD-1");
      act(back);
      expect(store.state.game.position).toEqual(FUTURE);
    }
    expect(tally().played).toBe(0);
  });

  it("gets a random future with no search, whatever kind of deal is asked for", () => {
    const futures = ["daily", undefined].map((deal) => storeWith({ start: START, deal, piles: 5 }).store.state.game);
    expect(futures[0].position.stock).not.toEqual(futures[1].position.stock);
    expect(futures[0].play).toMatchObject({ date: null, grade: null, record: { start: START } });
  });

  it.each([
    ["bad-position", { start: "KH 2S" }],
    ["bad-position", { start: "KH; held 2S" }],
    ["bad-moves", { start: START, deal: "random", moves: "JD-1" }],
    ["bad-goal", { goal: "many" }],
    ["bad-goal", { start: START, goal: 3 }],
    ["bad-date", { deal: "daily", date: "2026-02-30" }],
  ])("is refused with %s: %j", (code, options) => {
    expect(storeWith(options).events).toMatchObject([{ type: "game-error", code }]);
  });
});

describe("a goal", () => {
  it("wins the game, which then takes no move and is left out of the statistics", () => {
    const { act, play, moves, endings, tally } = storeWith({ goal: 2 });
    play("d TH-1 d 6S-2");
    act(draw);
    expect(() => play("d")).toThrow(expect.objectContaining({ code: "game-over" }));
    expect([moves(), tally().played]).toEqual(["d TH-1 d 6S-2", 0]);
    expect(endings()).toMatchObject([
      { result: "won", counts: false, record: { goal: 2 }, position: { status: "playing" } },
    ]);
  });

  it("is what a loss is measured against", () => {
    const { play, spoken } = storeWith({ goal: 3, piles: 1 });
    play("d TH-1 d");
    expect(spoken.at(-1)).toContain("You placed 1 of 3.");
  });

  it("lasts into a new game only if it is the page's, and not that of a position", () => {
    const goals = [{ goal: 9 }, { goal: 9, start: START }, {}].map((attributes) => {
      const { store, act } = storeWith({ goal: 9 }, attributes);
      act(newGame);
      return store.state.game.play.record.goal;
    });
    expect(goals).toEqual([9, undefined, undefined]);
  });
});

describe("a day's deal", () => {
  const date = "2026-12-25";

  it("is of the pinned date, in a new game too", () => {
    const { store, act } = storeWith({ deal: "daily", date }, { date });
    const dealt = store.state.game.play;
    act(newGame, { deal: "daily" });
    const expected = { date, record: { deal: `${tableDailyDeal(date).deal}` } };
    expect([dealt, store.state.game.play]).toMatchObject([expected, expected]);
  });

  it("can come with moves only if it is pinned", () => {
    const { play } = storeWith({ deal: "daily", date, moves: "d" }).store.state.game;
    expect(play).toMatchObject({ date, record: { deal: `${tableDailyDeal(date).deal}`, moves: ["d"] } });
    expect(storeWith({ deal: "daily", moves: "d" }).events).toMatchObject([{ code: "bad-moves" }]);
  });

  it.each([{ link: "?deal=daily" }, { deal: "daily" }])("is resumed where it has been begun: %j", (asked) => {
    const { act, play, moves } = storeWith({ deal: "daily" });
    play("d");
    act(newGame, { deal: 6 });
    act(dealAsAsked, asked);
    expect(moves()).toBe("d");
  });
});

describe("a game that is only watched", () => {
  const LOSS = "d TH-1 d";
  const settings = { autoDraw: true, peek: true, showChance: true, maxUndos: 0 };

  it.each(["view", "replay"])("takes no input, asks nothing and remembers nothing: %s", (mode) => {
    const { store } = storeWith({ moves: FOUR_CARDS }, { mode, ...settings });
    const before = store.state;
    for (const change of [draw, (state) => touchPile(state, 0), (state) => press(state, "new")])
      store.apply(byPlayer(change));
    expect(store.state).toBe(before);
    expect(before).toMatchObject({ question: null, recent: [], clock: null });
  });

  it("steps and plays through a replay, which never ends as a game does", () => {
    const { store, act, moves, events } = storeWith({ moves: LOSS, piles: 1 }, { mode: "replay", ...settings });
    const seen = [moves()];
    const changes = [(state) => redo(state, "api"), seekTo(9), (state) => undo(state, "api"), restart];
    for (const change of changes) {
      act(change);
      seen.push(moves());
    }
    expect(seen).toEqual(["", "d", LOSS, "d TH-1", ""]);
    for (let round = 0; round < 2; round++) {
      act(playOrPause);
      while (store.state.line) act(step);
      expect(moves()).toBe(LOSS);
    }
    expect(new Set(events.map(({ type }) => type))).toEqual(new Set(["game-start", "game-move"]));
    expect([store.state.recent, store.state.profile.ledger.size]).toEqual([[], 0]);
  });

  it("stays through a change of mode, if the page has loaded it", () => {
    const { store, act, moves } = storeWith({ deal: 7 }, { mode: "replay" });
    act(load, storeWith({ moves: FOUR_CARDS }).store.state.game.play.record);
    const seen = ["view", "replay", "play"].map((mode) => {
      store.apply((state) => keepOwnGame({ ...state, attributes: { mode } }));
      return moves();
    });
    expect(seen).toEqual([FOUR_CARDS, "", FOUR_CARDS]);
  });

  it("leaves the player's own game as it was", () => {
    const { store, play, moves, endings } = storeWith();
    play(FOUR_CARDS);
    const seen = ["view", "replay", "view", "play"].map((mode) => {
      store.apply((state) => keepOwnGame({ ...state, attributes: { mode } }));
      return moves();
    });
    expect([seen, endings()]).toEqual([[FOUR_CARDS, "", FOUR_CARDS, FOUR_CARDS], []]);
  });
});
