import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { FOUR_CARDS } from "../../test/games.ts";
import { storeWith } from "../../test/state.ts";
import { changeSetting } from "../state/actions.ts";
import { newGame, resume } from "../state/dealing.ts";
import { resetStatistics } from "../state/resetting.ts";
import { helped, playMove, undo } from "../state/session.ts";
import { FIRST_STATE } from "../state/state.ts";
import { statisticsOf } from "../state/statistics.ts";
import { exportText, importState, parseState } from "./saved-state.ts";

const frozen = (version) =>
  readFileSync(new URL(`../../test/fixtures/storage-v${version}.json`, import.meta.url), "utf8");
const merged = (...texts) => exportText(texts.reduce(importState, FIRST_STATE));
const playedIn = (text) => statisticsOf(importState(FIRST_STATE, text).profile, "standard", 1).played;

/** With one pile a game is over within a few moves. */
const ACTIONS = {
  move: (state) => (state.game.snapshot.legal[0] ? playMove(state, state.game.snapshot.legal[0], "user") : state),
  undo: (state) => undo(state, "user"),
  hint: (state) => helped(state, "hint"),
  deal: (state) => newGame(state, { deal: 6 }),
  resume: (state) => resume(state, state.recent.at(-1).id),
  choose: (state) => changeSetting(state, "timer", true),
  withdraw: (state) => changeSetting(state, "timer"),
  reset: resetStatistics,
};

/** Three devices play and now and then copy from each other, on a clock so coarse that times are often equal. */
function histories(names) {
  const step = fc.record({ device: fc.nat(2), action: fc.constantFrom(...names, "move", "move", 0, 1, 2) });
  return fc.array(step, { minLength: 10, maxLength: 40 }).map((steps) => {
    const devices = [0, 1, 2].map(() => storeWith({ piles: 1 }));
    for (const [index, { device, action }] of steps.entries()) {
      vi.setSystemTime(1000 + (index >> 2));
      devices[device].act(ACTIONS[action] ?? ((state) => importState(state, exportText(devices[action].store.state))));
    }
    const begun = devices.flatMap(({ events }) => events.filter(({ type }) => type === "game-move"));
    return {
      texts: devices.map(({ store }) => exportText(store.state)),
      games: new Set(begun.map(({ gameId }) => gameId)),
    };
  });
}

function check(names, property) {
  onTestFinished(() => void vi.useRealTimers());
  fc.assert(fc.property(histories(names), property), { seed: 3, numRuns: 40 });
}

describe("merging exports", () => {
  it("gives the same in any order, in any grouping and any number of times", () => {
    check(Object.keys(ACTIONS), ({ texts: [one, two, three] }) => {
      expect(merged(one, one)).toBe(one);
      expect(merged(one, two)).toBe(merged(two, one));
      expect(merged(merged(one, two), three)).toBe(merged(one, merged(two, three)));
      expect(merged(one, two, one)).toBe(merged(one, two));
    });
  });

  it("counts every game of every device, once", () => {
    check(["undo", "deal", "resume"], ({ texts, games }) => playedIn(merged(...texts)) === games.size);
  });

  it("adds up the totals that two browsers had from an earlier release, and not those of one", () => {
    const played = (...texts) => statisticsOf(texts.reduce(importState, FIRST_STATE).profile, "standard", 12).played;
    expect([played(frozen(1), frozen(1)), played(frozen(1), frozen(1).replace("1x2k9f", "other"))]).toEqual([5, 10]);
  });

  it("brings the game that was being played to a device that has only just dealt", () => {
    const phone = storeWith();
    phone.play(FOUR_CARDS);
    const desk = storeWith({ deal: undefined });
    desk.act(importState, JSON.parse(exportText(phone.store.state)));
    expect([desk.moves(), exportText(desk.store.state)]).toEqual([FOUR_CARDS, exportText(phone.store.state)]);
  });

  const changed = (fields) => ({ ...JSON.parse(frozen(3)), ...fields });
  it.each([
    ["newer-state", changed({ version: 4 })],
    ["newer-state", frozen(3).replace('game","version":1', 'game","version":7')],
    ["bad-state", undefined],
    ["bad-state", frozen(3).slice(0, 900)],
    ["bad-state", frozen(3).replace('"TH-1"', '"KS-1"')],
    ["bad-state", changed({ ledger: "none" })],
    ["bad-state", changed({ resets: { "standard/9": [-1] } })],
    ["bad-state", changed({ games: [{}] })],
    ["bad-state", frozen(3).replace('"id":', '"name":')],
    ["bad-state", changed({ version: 1 })],
    ["bad-state", changed({ version: 2 })],
    ["bad-state", { ...JSON.parse(frozen(2)), version: 1 }],
    ["bad-state", frozen(2).replace('"played":1', '"played":"x"')],
    ["bad-state", frozen(1).replace('"begun":true', '"begun":1')],
  ])("is refused as a whole with %s (%#)", (code, exported) => {
    expect(() => importState(FIRST_STATE, exported)).toThrow(expect.objectContaining({ code }));
  });

  it("is refused with any field of a game damaged or missing, though storage would still open that game", () => {
    const [game] = JSON.parse(frozen(3)).games;
    const damages = Object.keys(game).flatMap((name) => (name === "record" ? [] : [{ [name]: [-0.5] }]));
    for (const damage of [...damages, { time: "x" }, { time: undefined }, { grade: "x" }]) {
      const state = changed({ games: [{ ...game, ...damage }] });
      expect(() => importState(FIRST_STATE, state), JSON.stringify(damage)).toThrow("damaged");
      expect(parseState(state).recent[0].record).toEqual(game.record);
    }
  });
});
