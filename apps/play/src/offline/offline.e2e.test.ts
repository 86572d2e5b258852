import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { describeInChromium } from "#test/chromium";
import { scratchFolder } from "#test/scratch";
import { DIST, TYPES } from "../../../../packages/element/test/site.ts";
import { visit } from "../../../../packages/element/test/table.ts";
import { writeServiceWorker } from "../../scripts/service-worker.mjs";

const scratch = scratchFolder();
const PATIENCE = { timeout: 60_000 };

/** A host at its least helpful: it has files cached for a day, and redirects index.html. Every folder holds the site. */
async function host() {
  const files = mkdtempSync(join(scratch, "site"));
  cpSync(join(DIST, "site"), files, { recursive: true });
  const site = { files, trouble: undefined, origin: "" };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, site.origin).pathname;
    if (site.trouble) return site.trouble(response);
    if (path.endsWith("/index.html")) return response.writeHead(308, { location: "./" }).end();
    const name = path.replace(/\/$/, "/index.html").replace(/^\/[^/]*\//, "");
    const body = await readFile(join(files, name)).catch(() => undefined);
    const headers = { "content-type": TYPES[extname(name)] ?? "application/json", "cache-control": "max-age=86400" };
    response.writeHead(body ? 200 : 404, headers).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.origin = `http://127.0.0.1:${server.address().port}`;
  onTestFinished(() => server.close().closeAllConnections());
  return site;
}

const cutOff = (response) => response.destroy();
const copiesOf = (table) => table.run(() => caches.keys());
const movesOf = (table) => table.run(() => game.record.moves);

async function keptOffline(table) {
  await table.page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  // Without this, the browser's own cache could pass for the copy.
  await (await table.page.context().newCDPSession(table.page)).send("Network.clearBrowserCache");
}

async function release(site, title) {
  const script = join(site.files, "page.js");
  writeFileSync(script, `${readFileSync(script, "utf8")};window.release = "${title}";`);
  await writeServiceWorker(site.files);
}

describeInChromium("the game's page with no network", (browser) => {
  async function firstVisit(folder = "my games") {
    const site = await host();
    const table = await visit(browser(), `${site.origin}/${folder}/?deal=6`, { context: {} });
    await table.play("d TH-1");
    await keptOffline(table);
    return { site, table };
  }

  it.each([
    ["is cut off", cutOff],
    ["fails", (response) => response.writeHead(503).end()],
    ["never answers", () => {}],
  ])("goes on after one visit, hints included, when the host %s", async (_, trouble) => {
    const { site, table } = await firstVisit();
    site.trouble = trouble;
    await table.page.goto(`${site.origin}/my games/index.html`);
    await table.ready();
    await table.play("d");
    await table.button("Hint").click();
    await table.nextEvent("game-hint");
    expect(await movesOf(table)).toEqual(["d", "TH-1", "d"]);
  });

  it("shows a new release at the first reload, keeps the game, and has that release offline", async () => {
    const { site, table } = await firstVisit();
    const [first] = await copiesOf(table);
    await release(site, "second");
    await table.reload();
    expect([await table.run(() => window.release), await movesOf(table)]).toEqual(["second", ["d", "TH-1"]]);

    await table.run(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect.poll(() => copiesOf(table), PATIENCE).not.toContain(first);
    await keptOffline(table);
    site.trouble = cutOff;
    await table.reload();
    expect([await table.run(() => window.release), await movesOf(table)]).toEqual(["second", ["d", "TH-1"]]);
  });

  it("leaves the copy of another folder alone", async () => {
    const { site, table } = await firstVisit("one");
    await release(site, "second");
    await table.page.goto(`${site.origin}/two/`);
    await keptOffline(table);
    site.trouble = cutOff;
    await table.page.goto(`${site.origin}/one/`);
    await table.ready();
    expect([await table.run(() => window.release), (await copiesOf(table)).length]).toEqual([undefined, 2]);
  });

  it("has a manifest that the browser accepts, with icons of the sizes that it names", async () => {
    const { table } = await firstVisit();
    const session = await table.page.context().newCDPSession(table.page);
    const { errors, data } = await session.send("Page.getAppManifest");
    expect(errors).toEqual([]);
    const icons = JSON.parse(data).icons.filter(({ type }) => type === "image/png");
    const sizes = icons.map(({ src }) => readFileSync(join(DIST, "site", src)).readUInt32BE(16));
    expect([sizes, icons.map(({ sizes }) => sizes)]).toEqual([
      [192, 512],
      ["192x192", "512x512"],
    ]);
  });

  it("is the page's doing: the element registers nothing", async () => {
    const site = await host();
    const table = await visit(browser(), `${site.origin}/games/examples/html/`, { context: {} });
    await table.button("Hint").click();
    await table.nextEvent("game-hint");
    expect(await table.run(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  });
});
