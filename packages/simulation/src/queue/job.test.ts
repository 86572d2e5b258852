import { describe, expect, it } from "vitest";
import { parseRedisUrl, reasonOf } from "./address.ts";
import { parseJob } from "./job.ts";
import { RELEASE } from "./names.ts";

const setting = { rules: "standard", piles: 9, player: "solver", budget: 100, seed: null };
const chunk = { start: 0, deals: { from: 1, count: 5 }, settings: [setting], wantsRows: false, wantsGames: false };
const job = { release: RELEASE, submitter: "0".repeat(24), engine: "wasm", chunk };
const withChunk = (change) => ({ ...job, chunk: { ...chunk, ...change } });

describe("a job", () => {
  it("keeps only the fields that it may have", () => {
    const padded = { ...withChunk({ settings: [{ ...setting, url: "./mine.js" }] }), own: { sources: [] } };
    expect(parseJob(padded)).toEqual(job);
  });

  it.each([
    ["nothing", null, "A job is an object"],
    ["another version", { ...job, release: "0.9.0" }, 'version "0.9.0"'],
    ["no submitter", { ...job, submitter: "x" }, 'submitter cannot be "x"'],
    ["an unknown engine", { ...job, engine: "./engine.js" }, "engine cannot be"],
    ["a player's path", withChunk({ settings: [{ ...setting, player: "./mine.js" }] }), "not a player"],
    ["a player's command", withChunk({ settings: [{ ...setting, player: { command: ["x"] } }] }), "player cannot be"],
    ["a wrong position", withChunk({ settings: [{ ...setting, position: "KH KH" }] }), "KH comes twice"],
    ["a position's list", withChunk({ deals: [1], settings: [{ ...setting, position: "KH" }] }), "are a range"],
    ["too many games", withChunk({ deals: { from: 1, count: 1e4 }, wantsGames: true }), "number of deals"],
    ["no settings", withChunk({ settings: [] }), "number of settings"],
    ["too large a budget", withChunk({ settings: [{ ...setting, budget: 1e12 }] }), "budget"],
    ["too many deals", withChunk({ deals: { from: 1, count: 1e12 } }), "number of deals"],
    ["too many rows", withChunk({ deals: { from: 1, count: 1e6 }, wantsRows: true }), "number of deals"],
    ["half a deck", withChunk({ deals: ["AC AD"] }), "cards are missing"],
  ])("with %s is refused", (_, data, words) => {
    expect(() => parseJob(data)).toThrow(words);
  });
});

describe("a Redis URL", () => {
  it("is shown without its user and password", () => {
    const address = parseRedisUrl("rediss://me:p%40ss%2F@[::1]:7000/3");
    expect(address).toEqual({
      label: "rediss://[::1]:7000/3",
      host: "::1",
      port: 7000,
      db: 3,
      username: "me",
      password: "p@ss/",
      isSecure: true,
    });
    expect(reasonOf(new Error("ERR unknown command, with args: p@ss/"), address)).toBe(
      "ERR unknown command, with args: ***",
    );
  });

  it.each([
    "localhost:6379",
    "http://:secret@localhost",
    "redis://me:12/secret@localhost",
    "redis://:1#secret@localhost",
    "redis://localhost?password=secret",
  ])("such as %s is refused, and not repeated", (url) => {
    expect(() => parseRedisUrl(url)).toThrow(/^That is not a Redis URL(?!.*secret)/);
  });
});
