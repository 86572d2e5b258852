import { createRecord, dealCards } from "@corner-suite/engine";
import { describe, expect, it } from "vitest";
import { dealLink, gameLink, parseLink } from "./links.ts";

const PAGE = "https://example.com/games/?deal=1#moves=d";
const FROZEN = "https://example.com/games/?deal=6&rules=waste&piles=12&v=1#moves=d_TH-11_d";

describe("links", () => {
  it("are written and read in the first version of their format", () => {
    const record = { ...createRecord(6, { rules: "waste", piles: 12 }), moves: ["d", "TH-11", "d"] };
    expect(gameLink(PAGE, record)).toBe(FROZEN);
    expect(dealLink(PAGE, record)).toBe(FROZEN.split("#")[0]);
    expect(parseLink(FROZEN)).toEqual({ deal: "6", rules: "waste", piles: "12", moves: "d TH-11 d" });
  });

  it("carry a deal that has no number", () => {
    expect(parseLink(dealLink(PAGE, createRecord(dealCards(3)))).deal).toBe(dealCards(3).join(" "));
  });

  it("mean the standard game by a bare deal, and pass over what is not theirs", () => {
    expect(parseLink("https://example.com/?utm_source=mail&deal=+7")).toEqual({
      deal: "7",
      rules: "standard",
      piles: "9",
    });
    expect(parseLink("https://example.com/#top")).toEqual({});
  });

  it("of a later version are refused by name", () => {
    expect(() => parseLink(FROZEN.replace("v=1", "v=2"))).toThrow('format version "2"');
  });
});
