import { createRecord, dealCards, formatPosition, positionOf } from "@corner-suite/engine";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { damagedTexts, outcomeOf, pump, pumps } from "#test/fuzz";
import { dealAsAsked } from "./dealing.ts";
import { dealLink, gameLink, parseLink } from "./link.ts";
import { FIRST_STATE } from "./state.ts";

const PAGE = "https://example.com/games/?deal=1#moves=d";
const FROZEN = "https://example.com/games/?deal=6&rules=waste&piles=12&v=1#moves=d_TH-11_d";
const FROZEN_DAILY = "https://example.com/games/?deal=6&rules=standard&piles=9&v=1&grade=hard&date=2031-05-04";
const FROZEN_PUZZLE =
  "https://example.com/games/?deal=7&rules=hand&piles=7&v=2&start=KH+QS+%2F+-+%2F+9S%3B+drawn+JD&goal=20#moves=JD-1";
const PIECES = [..."?#&=_+%", "deal=", "moves=", "piles=", "rules=", "v=", "date=", "d_", "TH-1", "9", "%00", "daily"];

const follow = (link) => dealAsAsked({ ...FIRST_STATE, isStale: false }, { link }, true);

describe("links", () => {
  it("are written and read in the first version of their format", () => {
    const record = { ...createRecord(6, { rules: "waste", piles: 12 }), moves: ["d", "TH-11", "d"] };
    expect(gameLink(PAGE, record, null)).toBe(FROZEN);
    expect(dealLink(PAGE, record, null)).toBe(FROZEN.split("#")[0]);
    expect(follow(FROZEN).game.play.record).toEqual(record);
  });

  it("are of the second version if they carry a start or a goal", () => {
    const options = { rules: "hand", piles: 7, start: "KH QS / - / 9S; drawn JD", goal: 20 };
    const record = { ...createRecord(7, options), moves: ["JD-1"] };
    expect(gameLink(PAGE, record, null)).toBe(FROZEN_PUZZLE);
    expect(follow(FROZEN_PUZZLE).game.play.record).toEqual(record);
    const known = createRecord(0, { start: formatPosition(positionOf(record)) });
    expect(follow(dealLink(PAGE, known, null)).game.play.record).toEqual(known);
  });

  it("carry the date and the grade of a deal", () => {
    const origin = { grade: "hard", date: "2031-05-04" };
    expect(dealLink(PAGE, createRecord(6), origin)).toBe(FROZEN_DAILY);
    expect(follow(FROZEN_DAILY).game.play).toMatchObject(origin);
    expect(follow("?deal=6&grade=<b>&date=today").game.play).toMatchObject({ grade: null, date: null });
  });

  it("carry a deal that has no number", () => {
    const record = createRecord(dealCards(3));
    expect(follow(dealLink(PAGE, record, null)).game.play.record).toEqual(record);
  });

  it("mean the standard game by a bare deal, and pass over what is not theirs", () => {
    expect(follow("https://example.com/?utm_source=mail&deal=+7").game.play.record).toEqual(createRecord(7));
    expect(parseLink("https://example.com/?date=2031-05-04#top")).toBeNull();
  });

  it("of a later version are refused by name", () => {
    expect(() => parseLink(FROZEN.replace("v=1", "v=3"))).toThrow('format version "3"');
  });

  it("that were cut short still give a first visit a game: their deal, where that is whole", () => {
    expect(follow(FROZEN.slice(0, -5))).toMatchObject({
      problem: { code: "bad-link", message: expect.stringMatching(/^This link is damaged/) },
      game: { play: { record: { deal: "6", rules: "waste", moves: [] } } },
    });
    expect(follow("?deal=6&rules=was")).toMatchObject({
      problem: { code: "bad-link" },
      game: { play: { grade: "easy" } },
    });
  });

  it("give a table whatever the damage, with work in step with their length", () => {
    const expectTable = (link) => {
      let state = FIRST_STATE;
      expect(outcomeOf(() => (state = follow(link)))).toBe("read");
      expect(state.game ?? state.question).not.toBeNull();
      expect(state.problem?.message.length ?? 0).toBeLessThan(400);
    };
    fc.assert(fc.property(damagedTexts([FROZEN, FROZEN_DAILY, FROZEN_PUZZLE], PIECES), expectTable), {
      seed: 1,
      numRuns: 200,
    });
    const starts = fc.constantFrom("?deal=", "?deal=6#moves=", "?piles=", "");
    fc.assert(
      fc.property(starts, pumps(PIECES), (start, parts) => expectTable(start + pump(parts))),
      { seed: 1, numRuns: 4 },
    );
  });
});
