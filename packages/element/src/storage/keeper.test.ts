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
import { Store } from "../state/store.ts";
import { Keeper } from "./keeper.ts";
import { parseState, stringifyState } from "./saved-state.ts";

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
  return { ...storeWith(options, {}, store), read: keeper.read };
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

  it("stay on a table that their attributes or a link have chosen", () => {
    const [six, seven, linked] = [openTab({ deal: 6 }), openTab({ deal: 7 }), openTab({ link: "?deal=8" })];
    six.play("d TH-1");
    seven.play("d");
    const tabs = [six, linked, openTab(), openTab({ deal: 6 })];
    for (const tab of tabs) tab.read();
    expect(tabs.map(({ store }) => store.state.game.play.record.deal)).toEqual(["6", "8", "7", "6"]);
    expect(tabs[3].moves()).toBe("d TH-1");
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
  it("opens version 1 whole, and writes it as version 2", () => {
    const { game, settings, statistics } = JSON.parse(frozen(1));
    storage.kept = frozen(1);
    openTab().act(changeSetting, "peek", undefined);
    expect(JSON.parse(storage.kept)).toMatchObject({ version: 2, settings, statistics, games: [game] });
  });

  it("opens version 2 whole, with settings that it does not know", () => {
    expect(JSON.parse(stringifyState(parseState(frozen(2))))).toEqual(JSON.parse(frozen(2)));
  });

  it("keeps the rest of a solution, which can be played after a reload", () => {
    const moves = winningMoves();
    const before = openTab();
    before.act(load, { deal: "6", cards: dealCards(6), verdict: "winnable", moves });
    for (let steps = 0; steps < 3; steps++) before.act(step);
    expect(openTab().store.state.line).toMatchObject({ kind: "solution", moves: moves.slice(3) });
  });

  it("has no more wins than games, though version 1 could", () => {
    expect(parseState(frozen(1).replace('"played":5', '"played":1')).profile.statistics["standard/12"].played).toBe(2);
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
      const { played, won } = tab.tally() ?? { played: 0, won: 0 };
      expect(Number.isFinite(played) && won <= played).toBe(true);
      expect(tab.recent()[0]).toBe(`6: ${FOUR_CARDS}`);
    };
    fc.assert(fc.property(damagedTexts([frozen(1), frozen(2)], PIECES), expectPlay), { seed: 1, numRuns: 150 });
    const inSample = ([start, stretch], place) => frozen(2).replace(place, `${place}${pump([start, stretch, ""])}`);
    const places = fc.constantFrom('"games":[', '"moves":[', '"joined":[', '"id":"');
    fc.assert(
      fc.property(pumps(PIECES), places, (parts, place) => expectPlay(inSample(parts, place))),
      { seed: 1, numRuns: 10 },
    );
  });
});
