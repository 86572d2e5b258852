import { createRecord, dealCards } from "@corner-suite/engine";
import { describe, expect, it } from "vitest";
import { FOUR_CARDS, winningMoves } from "../../test/games.ts";
import { storeWith } from "../../test/state.ts";
import { changeSetting, step } from "./actions.ts";
import { dealAsAsked, load, newGame, restart, resume } from "./dealing.ts";
import { askHint, askSolution, giveUp } from "./help.ts";
import { touchPile } from "./interaction.ts";
import { closeLine } from "./line.ts";
import { MOST_RECENT } from "./recent.ts";
import { redo, undo } from "./session.ts";

const WIN = winningMoves();
const SOLUTION = { deal: "6", cards: dealCards(6), verdict: "winnable", moves: WIN };
const goBack = (state) => resume(state, state.wayBack);
const endings = (events) => events.filter(({ type }) => type === "game-end");

describe("a way back", () => {
  it.each([
    ["a restart", restart],
    ["a new game", newGame],
    ["a deal that is searched for", (state) => giveUp(newGame(state, { piles: 5 }))],
    ["two new games", (state) => resume(newGame(newGame(state)), state.game.play.id)],
    ["a file", (state) => load(state, SOLUTION)],
    ["a link", (state) => dealAsAsked(state, { link: "?deal=7#moves=d" })],
  ])("leads from %s to the same game, with its undo history", (_, leave) => {
    const { store, act, play } = storeWith();
    play(FOUR_CARDS);
    act(undo, "user");
    const { id, record } = store.state.game.play;
    act(leave);
    if (store.state.game.play.id !== id) act(goBack);
    expect(store.state.game.play).toMatchObject({ id, record });
    expect(store.state.recent[0].id).toBe(id);
  });

  it("leads from a solution to the game as it stood", async () => {
    const { store, act, play, think, moves } = storeWith();
    while (store.state.game.snapshot.status === "playing") play(store.state.game.snapshot.legal[0]);
    const lost = moves();
    act(askSolution);
    await think();
    act(step);
    expect(moves()).toBe("d");
    act(goBack);
    expect(moves()).toBe(lost);
  });

  it("is not offered after a move, and the list keeps only the latest games with moves", () => {
    const { store, act, play, recent } = storeWith();
    for (let deal = 0; deal <= MOST_RECENT; deal++) {
      act(newGame, { deal: 1000 });
      act(newGame, { deal });
      play("d");
    }
    expect([store.state.wayBack, recent().length]).toEqual([null, MOST_RECENT]);
    expect([recent()[0], recent().at(-1)]).toEqual([`${MOST_RECENT}: d`, "1: d"]);
  });
});

describe("a link", () => {
  it.each([
    ["?deal=6", { record: { deal: "6", moves: [] } }],
    ["?deal=6#moves=d_TH-1", { record: { moves: ["d", "TH-1"] } }],
    ["?difficulty=hard", { grade: "hard", record: { moves: [] } }],
    ["?deal=random", { next: "random", record: { moves: [] } }],
  ])("shows its table, which becomes the player's own only at a move: %s", (link, shown) => {
    const { store, act, play, recent } = storeWith();
    play(FOUR_CARDS);
    act(dealAsAsked, { link }, true);
    expect(store.state.game.play).toMatchObject(shown);
    expect(recent()).toEqual([`6: ${FOUR_CARDS}`]);
    play("d");
    expect(recent()).toEqual([expect.stringMatching(/ d$/), `6: ${FOUR_CARDS}`]);
  });

  it("is not taken up by the automatic first draw", () => {
    const { act, play, recent, moves } = storeWith({}, { autoDraw: true });
    play("TH-1");
    act(dealAsAsked, { link: "?deal=7" }, true);
    expect([moves(), recent()]).toEqual(["d", ["6: d TH-1 d"]]);
  });
});

describe("a solution", () => {
  it("can be played to its end after some steps and a hint", async () => {
    const { store, act, think, moves } = storeWith();
    act(load, SOLUTION);
    for (let steps = 0; steps < 4; steps++) act(step);
    act(askHint);
    await think();
    act(closeLine);
    act(redo, "user");
    while (store.state.line) act(step);
    expect(moves()).toBe(WIN.join(" "));
  });

  it("opens under the rules that it names, and one at a time", () => {
    const { store, act } = storeWith();
    act(load, { ...SOLUTION, rules: "aside", piles: 10 });
    expect(store.state.game.play.record).toEqual({ ...createRecord(6, { rules: "aside", piles: 10 }), undone: WIN });
    expect(() => act(load, `${JSON.stringify(SOLUTION)}\r\n`.repeat(2))).toThrow("This holds 2 games");
    expect(() => act(load, { ...SOLUTION, moves: ["d", "TH-12"] })).toThrow("It names no rules: run solve again.");
  });

  it("says what it is, also where there is none, or it is of a position", () => {
    const { store, act, note } = storeWith();
    act(load, SOLUTION);
    expect(store.state.line.reason(store.state.words)).toBe("Solution: Deal 6");
    act(load, { deal: "1007", cards: dealCards(1007), verdict: "unwinnable", moves: [] });
    expect(note()).toBe("Deal 1007 cannot be won.");
    act(load, { position: "KH / QS", future: "3", rules: "hand", piles: 5, verdict: "winnable", moves: ["QS-1"] });
    const record = createRecord(3, { rules: "hand", piles: 5, start: "KH / QS" });
    expect(store.state.game.play.record).toEqual({ ...record, undone: ["QS-1"] });
  });

  it("outlasts a stray tap, and gives way to the player's own moves once it is closed", () => {
    const { store, act, moves, note } = storeWith();
    act(load, SOLUTION);
    act(step);
    act(touchPile, 8);
    expect([store.state.game.play.record.undone, note()]).toEqual([WIN.slice(1), expect.stringContaining("close")]);
    act(closeLine);
    act(touchPile, 8);
    expect(moves()).toBe("d TH-9");
  });

  it.each([
    ["a restart", restart],
    ["the same deal again", (state) => newGame(newGame(state), { deal: 6 })],
    ["a link", (state) => dealAsAsked(state, { link: "?deal=6" })],
    ["the way back", (state) => ({ ...goBack(state), game: undo(goBack(state), "user", 0).game })],
  ])("leaves no win to count after %s", async (_, again) => {
    const { act, play, think, tally, events } = storeWith();
    play("d");
    act(askSolution);
    await think();
    act(again);
    play(WIN);
    expect(tally()).toMatchObject({ played: 1, won: 0 });
    expect(endings(events).at(-1)).toMatchObject({ result: "won", counts: false });
  });
});

it("undoes only the draw that was made when automatic drawing was turned on", () => {
  const { act, play, moves } = storeWith();
  play("d TH-1");
  act(changeSetting, "autoDraw", true);
  act(undo, "user");
  expect(moves()).toBe("d TH-1");
});
