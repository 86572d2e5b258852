import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { FOUR_CARDS, WITH_RUN } from "../../test/games.ts";
import { storeWith } from "../../test/state.ts";
import { advise, answer } from "../thinking/answers.ts";
import { changeSetting, step } from "./actions.ts";
import { press } from "./controls.ts";
import { newGame } from "./dealing.ts";
import { askHint, askSolution, giveUp } from "./help.ts";
import { choosePile, draw, dropOn, pickedCard, pickedTargets, placeObviously } from "./interaction.ts";
import { advisedMove, closeLine } from "./line.ts";
import { playMove, redo, undo } from "./session.ts";
import { isReady } from "./state.ts";

describe("the store", () => {
  it("has state that imports no view, controller or Lit", () => {
    const files = readdirSync(import.meta.dirname).filter((file) => !file.includes(".test."));
    const sources = files.map((file) => readFileSync(new URL(file, import.meta.url), "utf8"));
    expect(files).toContain("store.ts");
    expect(sources.join("").match(/from "(lit|\.\.\/(views|input|panels|storage))[^"]*"/g)).toBeNull();
  });

  it("changes nothing when a change throws", () => {
    const { store, events } = storeWith();
    const before = store.state;
    expect(() => store.apply((state) => playMove(playMove(state, "d", "api"), "d", "api"))).toThrow("placed first");
    expect(store.state).toBe(before);
    expect(events).toHaveLength(1);
  });

  it("sends events in order when a listener makes a change of its own", () => {
    const { store, events, act } = storeWith({ piles: 1, moves: "d TH-1" });
    store.listen((output) => output.events.at(-1)?.detail.result === "lost" && act(undo, "api"));
    act(draw);
    expect(events.map(({ reason, kind, result }) => reason ?? kind ?? result)).toEqual([
      "load",
      "play",
      "lost",
      "undo",
    ]);
  });

  it("tells a watcher only of its own part", () => {
    const { store, act } = storeWith({ moves: FOUR_CARDS });
    let calls = 0;
    store.watch(
      (state) => state.game.position,
      () => calls++,
    );
    act(choosePile, 2);
    expect(calls).toBe(0);
    act(choosePile, 3);
    expect(calls).toBe(1);
  });
});

describe("the player's input", () => {
  it("picks a card up, names its targets, and puts it back", () => {
    const { store, act, spoken } = storeWith({ moves: FOUR_CARDS, piles: 5 });
    act(choosePile, 2);
    expect([pickedCard(store.state), pickedTargets(store.state)]).toEqual(["2C", [3, 4]]);
    expect(spoken.at(-1)).toBe("Picked up the 2 of clubs. Piles that take it: 4, 5.");
    act(choosePile, 2);
    expect(pickedCard(store.state)).toBeNull();
  });

  it("is refused in words, and takes the obvious place", () => {
    const { act, note, moves } = storeWith({ moves: FOUR_CARDS });
    act(dropOn, 0, "2C");
    expect(note()).toMatch(/^The 2 of clubs does not go on the 10 of hearts/);
    act(placeObviously, "2C");
    expect([moves(), note()]).toEqual([`${FOUR_CARDS} 2C-4`, undefined]);
  });

  it("does nothing to an empty table", () => {
    const { store, act } = storeWith({ deal: "x" });
    for (const change of [draw, (state) => choosePile(state, 0), (state) => press(state, "undo")]) act(change);
    expect(store.state).toMatchObject({ game: null, note: null, problem: { code: "bad-deal" } });
  });

  it("waits for a run to arrive, so that undo and redo take the whole of it", async () => {
    const { store, act, think, moves } = storeWith({ moves: WITH_RUN }, { moveRuns: true });
    act(dropOn, 1, "4H");
    await think();
    expect(store.state.line).toMatchObject({ kind: "run", done: 1 });
    act(press, "undo");
    expect(moves()).toBe(WITH_RUN);
    act(press, "redo");
    expect(store.state.game.position.piles[1]).toEqual(["6S", "5C", "4H", "3C", "2C"]);
  });
});

describe("a game", () => {
  it("draws by itself after a move, and not after an undo", () => {
    const { act, play, moves } = storeWith({ piles: 2 }, { autoDraw: true });
    play("TH-1");
    expect(moves()).toBe("d TH-1 d");
    act(undo, "user");
    act(changeSetting, "autoDraw", true);
    expect(moves()).toBe("d");
    act(redo, "user");
    expect(moves()).toBe("d TH-1 d");
  });

  it("stops drawing by itself once a card might not fit, and undo still reaches the opening", () => {
    const { act, moves, events } = storeWith({ piles: 2 }, { autoDraw: true });
    for (const pile of [0, 1]) act(choosePile, pile);
    expect(events.slice(1).map(({ source }) => source)).toEqual(["auto", "user", "auto", "user"]);
    const history = [moves()];
    for (let steps = 0; steps < 3; steps++) {
      act(press, "undo");
      history.push(moves());
    }
    expect(history).toEqual(["d TH-1 d 6S-2", "d TH-1 d", "d", ""]);
  });

  it("gives no help without the Hint button, whatever else is set", () => {
    const { store, play } = storeWith({}, { controls: "undo new", peek: true, showChance: true });
    play("d TH-1");
    expect(store.state.question).toBeNull();
  });

  it("leaves time to use a pile that was freed, and Undo reaches each table that had a choice", () => {
    const { store, act, play, moves } = storeWith({ moves: `${FOUR_CARDS} d`, piles: 5 }, { autoDraw: true });
    play("8H-5 2C-4");
    expect(store.state.game.snapshot).toMatchObject({ drawn: null, stock: 47 });
    act(newGame, { deal: 6 });
    play("TH-1 6S-2 2C-3 3C-4");
    expect(moves()).toBe(`${FOUR_CARDS} d`);
    act(undo, "user");
    expect(moves()).toBe(FOUR_CARDS);
  });

  it("is dealt at random when the search for one is given up", () => {
    const { store, act, note } = storeWith();
    act(newGame, { piles: 5 });
    expect([isReady(store.state), store.state.game]).toEqual([false, null]);
    act(giveUp);
    expect([isReady(store.state), store.state.game.play.record.piles]).toEqual([true, 5]);
    expect(note()).toContain("this one is random");
  });
});

describe("help", () => {
  it("is dropped with its position", () => {
    const { store, act, play } = storeWith({ moves: FOUR_CARDS });
    act(askHint);
    const { question } = store.state;
    play("d");
    expect(answer(store.state, question, { engine: "wasm", answer: { moves: ["d"] } })).toBe(store.state);
  });

  it("lasts as long as the game follows its line", async () => {
    const { store, act, think, play } = storeWith({ moves: FOUR_CARDS, piles: 4 });
    act(askHint);
    await think();
    act(step);
    expect(store.state.line.done).toBe(1);
    act(undo, "user");
    expect(store.state.line.done).toBe(0);
    play("d");
    expect(store.state.line).toBeNull();
  });

  it("shows a carried run as one step, which arrives whole and is undone whole", () => {
    const { store, act, moves, spoken } = storeWith({ moves: WITH_RUN });
    const carry = "2C-3 3C-4 4H-2 3C-2 2C-2";
    act(advise, [...carry.split(" "), "d"], () => "Why.");
    expect([advisedMove(store.state), spoken.at(-1)]).toEqual([
      "4H-2",
      "Carry the 3 cards from the 4 of hearts to pile 2. Why.",
    ]);
    act(dropOn, 1, "4H");
    act(press, "undo");
    expect([moves(), advisedMove(store.state)]).toEqual([WITH_RUN, "4H-2"]);
    act(press, "redo");
    expect([moves(), advisedMove(store.state)]).toEqual([`${WITH_RUN} ${carry}`, "d"]);
  });

  it("works out the chance only when that is switched on, and lets a hint go first", async () => {
    const { store, act, think } = storeWith({ moves: FOUR_CARDS, piles: 4 });
    expect(store.state.question).toBeNull();
    act(changeSetting, "showChance", true);
    act(askHint);
    await think();
    expect(store.state).toMatchObject({ line: { kind: "hint" }, question: { name: "chance" } });
    await think();
    expect(store.state).toMatchObject({ chance: { value: 0 }, question: null });
  });

  it("peeks again when a playing solution is closed", async () => {
    const { store, act, think } = storeWith({}, { peek: true });
    act(askSolution);
    await think();
    act(step);
    expect(store.state.question).toBeNull();
    act(closeLine);
    await think();
    expect(store.state.outlook).toBe("winnable");
  });
});
