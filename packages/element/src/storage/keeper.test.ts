import { readFileSync } from "node:fs";
import { dealCards } from "@corner-suite/engine";
import fc from "fast-check";
import { beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { damagedTexts, outcomeOf, pump, pumps } from "#test/fuzz";
import { FOUR_CARDS, winningMoves } from "../../test/games.ts";
import { storeWith } from "../../test/state.ts";
import { changeSetting, step } from "../state/actions.ts";
import { load, newGame } from "../state/dealing.ts";
import { helped, redo } from "../state/session.ts";
import { setting } from "../state/state.ts";
import { statisticsOf } from "../state/statistics.ts";
import { Store } from "../state/store.ts";
import { Keeper } from "./keeper.ts";
import { importState, parseState, stringifyState } from "./saved-state.ts";

const frozen = (version) =>
  readFileSync(new URL(`../../test/fixtures/storage-v${version}.json`, import.meta.url), "utf8");
const PIECES = [...'{}[]",:', "null", "1e400", "-1", '"__proto__":', '"games":', '"record":', '"time":', '"d",', "{},"];

let storage = {};
beforeEach(() => {
  storage = { room: Number.POSITIVE_INFINITY };
  vi.stubGlobal("localStorage", {
    getItem: (key) => storage[key] ?? null,
    setItem(key, text) {
      if (text.length > storage.room) throw new Error("full");
      storage[key] = text;
    },
  });
  onTestFinished(() => void vi.unstubAllGlobals());
});

/** A tab, which hears of the others' writing only when it calls `read` or makes a change. */
function openTab(options = { deal: undefined }) {
  const store = new Store();
  const keeper = new Keeper(store, () => {});
  keeper.open("kept");
  return { ...storeWith(options, {}, store), read: keeper.read, keeper };
}

describe("tabs that share a key", () => {
  it("follow each other, and an idle one writes no older game", () => {
    const one = openTab({ deal: 6 });
    one.play("d TH-1");
    const other = openTab();
    one.play("d 6S-2");
    other.act(helped, "hint");
    expect([other.moves(), openTab().moves()]).toEqual(Array(2).fill("d TH-1 d 6S-2"));
    other.act(newGame, { deal: 7 });
    one.read();
    expect(one.recent()).toEqual(["7: ", "6: d TH-1 d 6S-2"]);
    expect(one.events.at(-1)).toMatchObject({ type: "game-start", reason: "resume", record: { deal: "7" } });
  });

  it("count a game once, and end it once", () => {
    const [one, other] = [openTab({ deal: 6 }), openTab({ deal: 6 })];
    for (const [index, move] of winningMoves().entries()) [one, other][index % 2].play(move);
    for (const tab of [one, other]) tab.act(redo, "user");
    expect([one.tally(), other.tally()]).toMatchObject(Array(2).fill({ played: 1, won: 1, streak: 1 }));
    expect([...one.events, ...other.events].filter(({ type }) => type === "game-end")).toHaveLength(1);
  });

  it("mend the storage when an older copy lands on top of a newer", () => {
    const tab = openTab({ deal: 6 });
    tab.play("d TH-1");
    const older = storage.kept;
    tab.play("d");
    tab.act(changeSetting, "fourColour", true);
    const newer = storage.kept;
    storage.kept = older;
    tab.read();
    expect([tab.moves(), storage.kept]).toEqual(["d TH-1 d", newer]);
  });

  it.each(["the writer that was overwritten", "the one that overwrote"])("lose no count, if %s hears", (hearer) => {
    const [one, other] = [openTab({ deal: 6 }), openTab({ deal: 7 })];
    const before = storage.kept;
    one.play("d");
    const overwritten = storage.kept;
    storage.kept = before;
    other.play("d");
    if (hearer.includes("was")) one.read();
    else other.read({ key: "kept", newValue: overwritten });
    expect(openTab().tally().played).toBe(2);
  });

  it("tell their page once of what is new to export, and not of what they read", async () => {
    const [one, other] = [openTab({ deal: 6 }), openTab({ deal: 6 })];
    const saves = async () => {
      await Promise.resolve();
      return [one, other].map(({ events }) => events.filter(({ type }) => type === "game-save").length);
    };
    expect(await saves()).toEqual([0, 0]);
    one.play(FOUR_CARDS);
    other.read();
    expect(await saves()).toEqual([1, 0]);
    other.act(importState, storage.kept);
    expect(await saves()).toEqual([1, 0]);
  });

  it("stay on a table that their attributes or a link have chosen", () => {
    const [six, seven, linked] = [openTab({ deal: 6 }), openTab({ deal: 7 }), openTab({ link: "?deal=8" })];
    six.play("d TH-1");
    seven.play("d");
    const tabs = [six, linked, openTab(), openTab({ deal: 6 })];
    for (const tab of tabs) tab.read();
    expect(tabs.map(({ store }) => store.state.game.play.record.deal)).toEqual(["6", "8", "7", "6"]);
    expect(tabs[3].moves()).toBe("d TH-1");
  });

  it("take nothing along to another key", () => {
    const { act, play, keeper, store, endings } = openTab({ deal: 6, piles: 1 });
    play("d");
    keeper.open("other");
    act(newGame, { deal: 6 });
    play("d TH-1 d");
    expect([store.state.profile.ledger.size, endings().at(-1).attempt, openTab().moves()]).toEqual([1, 1, "d"]);
  });

  it("give up the oldest games first when room is short", () => {
    const tab = openTab({ deal: 6 });
    tab.play("d");
    storage.room = storage.kept.length * 2.2;
    for (const deal of [7, 8, 9]) {
      tab.act(newGame, { deal });
      tab.play("d");
    }
    expect([openTab().recent(), tab.store.state.problem]).toEqual([["9: d", "8: d"], null]);
  });
});

describe("the stored format", () => {
  it("opens version 1 whole, and carries its game and its streak on", () => {
    const { game } = JSON.parse(frozen(1));
    storage.kept = frozen(1);
    const tab = openTab();
    expect(tab.store.state.game.play).toMatchObject({ gameId: game.id, record: game.record, joined: game.joined });
    expect([setting(tab.store.state, "autoDraw"), JSON.parse(storage.kept).version]).toEqual([true, 3]);
    expect(tab.tally(12)).toEqual({ played: 5, won: 2, streak: 1, bestStreak: 2, bestScore: 52 });
    tab.act(changeSetting, "autoDraw", false);
    tab.play(winningMoves({ piles: 12, moves: game.record.moves }));
    expect(tab.tally(12)).toMatchObject({ played: 5, won: 3, streak: 2 });
  });

  it("opens version 2 whole, with settings that it does not know", () => {
    const { games, statistics } = JSON.parse(frozen(2));
    const { profile, recent } = parseState(stringifyState(parseState(frozen(2))));
    for (const [index, { hints, undos, isSpoiled, counted: _, counts, ...rest }] of games.entries()) {
      expect([recent[index], !recent[index].uncounted]).toMatchObject([rest, counts]);
      expect(profile.ledger.get(rest.id)).toMatchObject({ hints, undos, isSpoiled });
    }
    for (const [kind, { lastWon: _, ...figures }] of Object.entries(statistics))
      expect(statisticsOf(profile, ...kind.split("/"))).toEqual(figures);
    expect([...profile.settings].join()).toMatch(/fourColour.*lessonsOffered.*speed/);
  });

  it("opens version 3 whole", () => {
    const parsed = parseState(frozen(3));
    expect([parsed.errors, JSON.parse(stringifyState(parsed))]).toEqual([[], JSON.parse(frozen(3))]);
    expect(statisticsOf(parsed.profile, "standard", 9)).toMatchObject({ played: 3, won: 2, streak: 0, bestStreak: 2 });
  });

  it("counts no game twice when a tab of the last release writes over it", () => {
    storage.kept = frozen(2);
    const tab = openTab({ deal: 7, rules: "standard", piles: 9 });
    tab.play("d");
    const older = JSON.parse(frozen(2));
    older.statistics["standard/9"].played++;
    older.games.unshift({ ...older.games[0], id: "later" });
    storage.kept = JSON.stringify(older);
    tab.read();
    expect(openTab().tally().played).toBe(3);
  });

  it.each([
    ["newer-storage", frozen(1).replace('"version":1', '"version":7')],
    ["newer-record", frozen(1).replace('game","version":1', 'game","version":7')],
  ])("leaves a later format in place: %s", (code, text) => {
    storage.kept = text;
    const tab = openTab({ deal: 6 });
    tab.play(tab.store.state.game.snapshot.legal[0]);
    expect([tab.store.state.problem.code, storage.kept]).toEqual([code, text]);
  });

  it.each([
    ["resume", { deal: 6, piles: 12 }],
    ["resume", { deal: "random" }],
    ["deal", { deal: 7 }],
    ["deal", { deal: 6, rules: "waste" }],
    ["deal", { deal: "random", piles: 9 }],
    ["deal", { deal: "daily" }],
    ["deal", { deal: 6, goal: 30 }],
    ["deal", { deal: undefined, start: "KH" }],
  ])("is resumed only if the attributes leave room: %s for %j", (reason, options) => {
    storage.kept = frozen(1);
    expect(openTab(options).events[0].reason).toBe(reason);
  });

  it("keeps the rest of a solution, which can be played after a reload", () => {
    const moves = winningMoves();
    const before = openTab();
    before.act(load, { deal: "6", cards: dealCards(6), verdict: "winnable", moves });
    for (let steps = 0; steps < 3; steps++) before.act(step);
    expect(openTab().store.state.line).toMatchObject({ kind: "solution", moves: moves.slice(3) });
  });

  it("has no more wins than games, though version 1 could", () => {
    expect(statisticsOf(parseState(frozen(1).replace('"played":5', '"played":1')).profile, "standard", 12).played).toBe(
      2,
    );
  });

  it("loses only the game that is damaged", () => {
    const damaged = frozen(2).replace('"TH-1"', '"KS-1"');
    storage.kept = damaged;
    const { store, recent } = openTab();
    expect([store.state.problem.code, storage["kept.damaged"]]).toEqual(["bad-record", damaged]);
    expect(recent()).toHaveLength(JSON.parse(damaged).games.length - 1);
  });

  it("gives a game to play whatever the damage, with work in step with its length", () => {
    const expectPlay = (text) => {
      storage.kept = text;
      outcomeOf(() => {
        for (const error of parseState(text).errors) throw error;
      });
      const tab = openTab();
      tab.act(changeSetting, "autoDraw", false);
      tab.act(newGame, { deal: 6, rules: "standard", piles: 9 });
      tab.play(FOUR_CARDS);
      const { played, won } = tab.tally();
      expect(Number.isFinite(played) && won <= played).toBe(true);
      expect(tab.recent()[0]).toBe(`6: ${FOUR_CARDS}`);
    };
    fc.assert(fc.property(damagedTexts([1, 2, 3].map(frozen), PIECES), expectPlay), { seed: 1, numRuns: 60 });
    const inSample = ([start, stretch], place) => frozen(2).replace(place, `${place}${pump([start, stretch, ""])}`);
    const places = fc.constantFrom('"games":[', '"moves":[', '"joined":[', '"id":"');
    fc.assert(
      fc.property(pumps(PIECES), places, (parts, place) => expectPlay(inSample(parts, place))),
      { seed: 1, numRuns: 4 },
    );
  });
});
