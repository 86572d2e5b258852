import { copyFileSync, existsSync, writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "#test/scratch";
import { renderReport, simulate, sweep } from "../../test/one-thread.ts";
import { copyOfRelease, expectUnbroken, filesIn, text } from "../../test/samples.ts";
import { failureOf, stopEarly, timeless, writeModule } from "../../test/support.ts";
import { resultsAsText } from "../reporting/text.ts";
import { parseCheckpoint, stringifyCheckpoint } from "../storage/checkpoint.ts";

const root = scratchFolder();
const filesOf = (at, name) => ({ checkpoint: at(`${name}.json`), out: at(`${name}.csv`) });
const noting = (notices) => ({ onNotice: (notice) => notices.push(notice) });

describe("after an upgrade", () => {
  it.each([
    ["1.0.0", "solver", { deals: 3000 }],
    ["1.1.0", "solver", { deals: 3000 }],
    ["1.1.0", "losses", { deals: 300, player: ["solver", "greedy"], losses: true }],
  ])("release %s's run %s goes on to the unbroken counts and verdicts", async (release, name, run) => {
    const at = copyOfRelease(release, root);
    const files = { ...filesOf(at, name), ...(run.losses && { saveGames: at("losses.jsonl") }) };
    const saved = parseCheckpoint(text(files.checkpoint), name);
    await sweep({ ...run, ...files, ...stopEarly() });
    const results = await sweep({ ...run, ...files });
    const unbroken = await expectUnbroken(results, run, files.out);
    const areChanged = unbroken.map(({ revision }, index) => revision !== saved.revisions[index]);
    expect(results.map(({ mixed }) => mixed === true)).toEqual(areChanged);
    expect(existsSync(`${files.out}.unfinished`)).toBe(false);
    if (run.losses) expect(text(files.saveGames).match(/^\{.*\}$/gm)).toHaveLength(600);
  });

  it("a run with two solvers says so in each form, and lists their revisions", async () => {
    const notices = [];
    const options = { deals: 3000, ...filesOf(copyOfRelease("1.0.0", root), "solver"), ...noting(notices) };
    const result = await simulate(options);
    expect(result).toMatchObject({ mixed: true, revision: `1,${(await simulate({ deals: 1 })).revision}` });
    expect(notices).toEqual([expect.stringMatching(/^Going on after the 82 deals .* since corner-suite 1.0.0/)]);
    for (const form of [resultsAsText([result]), await renderReport(result)]) expect(form).toContain("are mixed");
    expect(await simulate(options)).toEqual(result);
  });

  it("a run whose player has changed is reported, and its files are kept from every other run", async () => {
    const at = copyOfRelease("1.0.0", root);
    const [before, notices] = [filesIn(at()), []];
    const options = { deals: 3000, player: "expert", ...filesOf(at, "expert") };
    const result = await simulate({ ...options, ...noting(notices) });
    expect(result).toMatchObject({ outdated: true, partial: true, deals: 47, version: "1.0.0", revision: "1" });
    expect(notices).toEqual([expect.stringContaining("To finish it, install corner-suite 1.0.0")]);
    const others = [{ ...options, checkpoint: at("other.json") }, { out: options.out }, { out: options.checkpoint }];
    for (const other of others) expect((await failureOf(simulate(other))).code).toBe("output-in-use");
    expect(filesIn(at())).toEqual(before);
  });

  it("the rows are free again when the earlier release, which knows no notes, has finished them", async () => {
    const at = copyOfRelease("1.0.0", root);
    const options = { deals: 3000, player: "expert", ...filesOf(at, "expert") };
    await simulate(options);
    const saved = parseCheckpoint(text(options.checkpoint), "");
    writeFileSync(options.checkpoint, stringifyCheckpoint({ ...saved, flags: { ...saved.flags, deals: "47" } }));
    expect(await simulate({ deals: 1, out: options.out })).toMatchObject({ deals: 1 });
  });

  it("the rows of a checkpoint that is refused are safe too", async () => {
    const options = { deals: 3000, piles: 8, ...filesOf(copyOfRelease("1.0.0", root), "solver") };
    expect((await failureOf(simulate(options))).code).toBe("other-settings");
    const checkpoint = `${options.checkpoint}.other`;
    expect((await failureOf(simulate({ ...options, checkpoint }))).code).toBe("output-in-use");
  });

  it("a run that counted the repeats of a list is left to its release", async () => {
    const checkpoint = `${root}/repeats.json`;
    await simulate({ deals: [1, 2, 3], checkpoint, ...stopEarly() });
    expect((await failureOf(simulate({ deals: [1, 2, 1], checkpoint }))).message).toContain("with that release");
  });
});

it("a run whose own player was edited says how to finish it", async () => {
  const player = writeModule(root, "edited", "export default (_, { legal }) => legal[0];");
  const [options, notices] = [{ deals: 50, player, checkpoint: `${root}/edited.json` }, []];
  await simulate({ ...options, ...stopEarly() });
  writeModule(root, "edited", "export default (_, { legal }) => legal.at(0);");
  expect(await simulate({ ...options, ...noting(notices) })).toMatchObject({ outdated: true });
  expect(notices).toEqual([expect.stringContaining("put the player's code back")]);
});

describe("asked for more deals, a checkpoint", () => {
  const at = (name) => `${root}/${name}`;

  it.each([
    [{ deals: 100 }, { deals: 250 }],
    [{ deals: 100 }, { precision: 0.02 }],
    [{ precision: 0.05 }, { precision: 0.01 }],
  ])("of %j gives the unbroken run of %j, and refuses fewer", async (first, longer) => {
    const [files, notices] = [filesOf(at, JSON.stringify([first, longer])), []];
    await simulate({ ...first, ...files });
    await simulate({ ...longer, ...files, ...stopEarly(), ...noting(notices) });
    expect(notices[0]).toMatch(/^Going on after/);
    expect((await failureOf(simulate({ deals: 1, out: files.out }))).code).toBe("output-in-use");
    const result = await simulate({ ...longer, ...files });
    expect(timeless(result)).toEqual(timeless(await simulate({ ...longer, out: at("unbroken.csv") })));
    expect(text(files.out)).toBe(text(at("unbroken.csv")));
    expect((await failureOf(simulate({ ...first, ...files }))).code).toBe("other-settings");
  });
});

describe("the rows of a stopped run", () => {
  it("are not cut back for an older copy of its checkpoint", async () => {
    const at = copyOfRelease("1.1.0", root);
    const options = { deals: 3000, ...filesOf(at, "solver") };
    copyFileSync(options.checkpoint, at("copy.json"));
    await simulate({ ...options, ...stopEarly() });
    const before = filesIn(at());
    expect((await failureOf(simulate({ ...options, checkpoint: at("copy.json") }))).code).toBe("output-in-use");
    expect(filesIn(at())).toEqual(before);
  });

  it("are not overwritten by that run either, once someone has edited them", async () => {
    const options = { deals: 3000, ...filesOf(copyOfRelease("1.1.0", root), "solver") };
    writeFileSync(options.out, text(options.out).replaceAll("\n", ",my note\n"));
    expect((await failureOf(simulate(options))).code).toBe("rows-changed");
  });
});
