import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { winningMoves } from "../test/games.ts";
import { DIST } from "../test/site.ts";
import { describeTable } from "../test/table.ts";
import { LANGUAGES } from "./languages/languages.ts";

const FOLDER = join(DIST, "standalone");
const gzipped = (files) => files.reduce((sum, file) => sum + gzipSync(readFileSync(join(FOLDER, file))).length, 0);
const isLanguage = (file) => Object.keys(LANGUAGES).some((language) => file.startsWith(`corner-suite-${language}-`));

function fetchedBy({ requests }) {
  return requests.filter((address) => address.includes("/standalone/")).map((address) => basename(address));
}

describeTable("the download, gzipped", (open) => {
  it("is at most 45 kB for the first move, 100 kB for a game with no help, and 185 kB for all but the languages", async ({
    annotate,
  }) => {
    const table = await open('storage-key="sizes"', { isFresh: true });
    await table.part("stock").click();
    await table.play([(await table.position()).legal[0]]);
    const firstMove = gzipped(fetchedBy(table));

    await table.run(() => Object.assign(game, { timer: true, sounds: true }).newGame({ deal: 6 }));
    for (const dialog of ["new", "menu", "rules", "lessons"]) {
      await table.run((name) => game.open(name), dialog);
      await table.button("Close").click();
    }
    await table.play(winningMoves());
    await table.part("ending").waitFor();
    const wholeGame = gzipped(fetchedBy(table));

    expect(fetchedBy(table).join()).not.toContain("thinking");

    await table.run(() => game.review());
    await table.nextEvent("game-hint");
    const all = readdirSync(FOLDER).filter((file) => !isLanguage(file));
    expect(all).toEqual(expect.arrayContaining(fetchedBy(table)));
    expect(new Set(fetchedBy(table)).size).toBe(fetchedBy(table).length);

    await annotate(`${firstMove}, ${wholeGame} and ${gzipped(all)} bytes`);
    expect.soft(firstMove).toBeLessThanOrEqual(45_000);
    expect.soft(wholeGame).toBeLessThan(100_000);
    expect.soft(gzipped(all)).toBeLessThan(185_000);
  });
});
