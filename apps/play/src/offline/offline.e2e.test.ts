import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { describeInChromium } from "#test/chromium";
import { DIST, TYPES } from "../../../../packages/element/test/site.ts";
import { visit } from "../../../../packages/element/test/table.ts";

const SITE = join(DIST, "site");
const FIRST_RELEASE = { page: "first", script: "first" };
const SECOND_RELEASE = { page: "second", script: "second" };

/** A host at its least helpful: it has files cached for a day, and redirects index.html. Every folder holds the site. */
async function host(files) {
  const site = { files, trouble: undefined, origin: "" };
  const server = createServer((request, response) => {
    const path = new URL(request.url, site.origin).pathname;
    if (site.trouble?.(response, path)) return;
    if (path.endsWith("/index.html")) return response.writeHead(308, { location: "./" }).end();
    const name = path.replace(/\/$/, "/index.html").replace(/^\/[^/]*\//, "");
    const body = site.files[name];
    const headers = { "content-type": TYPES[extname(name)] ?? "application/json", "cache-control": "max-age=86400" };
    response.writeHead(body ? 200 : 404, headers).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.hangUp = () => server.closeAllConnections();
  site.origin = `http://127.0.0.1:${server.address().port}`;
  onTestFinished(() => server.close().closeAllConnections());
  return site;
}

/** The site's files, with the name of a release in the page and in its script, which so gets another hash. */
function release(name) {
  const names = readdirSync(SITE).filter((file) => extname(file));
  const files = Object.fromEntries(names.map((file) => [file, readFileSync(join(SITE, file))]));
  const script = names.find((file) => /^page-.*js$/.test(file));
  const renamed = `page-${name.toUpperCase().padEnd(8, "0")}.js`;
  return {
    ...files,
    [script]: undefined,
    [renamed]: `${files[script]};window.release = "${name}";`,
    "index.html": `${files["index.html"]}`.replace(script, renamed).replace("<body", `<body id="${name}"`),
  };
}

const cutOff = (response) => response.destroy();
const stall = (response) => response.writeHead(200, { "content-type": "text/javascript" }).write("//") || true;
const releaseOf = (table) => table.run(() => ({ page: document.body.id, script: window.release }));

async function keptOffline(table) {
  await table.page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

/** Reloads with no host. The browser's own cache is emptied, or it could pass for the copy. */
async function reloadOffline(site, table) {
  await (await table.page.context().newCDPSession(table.page)).send("Network.clearBrowserCache");
  site.trouble = cutOff;
  await table.reload();
  site.trouble = undefined;
}

describeInChromium("the game's offline copy", (browser) => {
  async function firstVisit(folder = "my games") {
    const site = await host(release("first"));
    const table = await visit(browser(), `${site.origin}/${folder}/?deal=6`, { context: {} });
    await table.play("d TH-1");
    await keptOffline(table);
    return { site, table };
  }

  it("serves after one visit, hints and languages included, when the host is cut off, fails or stalls", async () => {
    const { site, table } = await firstVisit();
    await reloadOffline(site, table);
    for (const trouble of [(response) => response.writeHead(503).end(), stall]) {
      site.trouble = trouble;
      await table.page.goto(`${site.origin}/my games/index.html`);
      await table.ready();
    }
    await table.button("Hint").click();
    await table.nextEvent("game-hint");
    await table.page.getByLabel("Language").selectOption("de");
    await table.button("Neues Spiel").waitFor();
    expect(await table.moves()).toBe("d TH-1");
  });

  it("gives way to a new release at the first reload at which all of that has come", async () => {
    const { site, table } = await firstVisit();
    site.files = release("second");
    const isScript = (path) => path.includes("page-SECOND");
    for (const trouble of [stall, (response) => response.writeHead(404).end()]) {
      site.trouble = (response, path) => isScript(path) && trouble(response);
      await table.reload();
      expect(await releaseOf(table)).toEqual(FIRST_RELEASE);
      site.hangUp();
    }
    site.trouble = undefined;
    await table.reload();
    expect(await releaseOf(table)).toEqual(SECOND_RELEASE);
    await reloadOffline(site, table);
    expect([await releaseOf(table), await table.moves()]).toEqual([SECOND_RELEASE, "d TH-1"]);
  });

  it("is made again when it is lost, outlasts a notice of the host's, and leaves another folder's alone", async () => {
    const { site, table } = await firstVisit("one");
    await table.run(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
    await table.reload();
    site.files = { "index.html": "Back soon" };
    await table.page.reload();
    expect(await table.page.innerText("body")).toBe("Back soon");
    site.files = release("second");
    await table.page.goto(`${site.origin}/two/`);
    await keptOffline(table);
    site.trouble = cutOff;
    await table.page.goto(`${site.origin}/one/`);
    await reloadOffline(site, table);
    expect(await releaseOf(table)).toEqual(FIRST_RELEASE);
  });

  it("takes the place of the copy of release 1.1.0", async () => {
    const worker = readFileSync(new URL("../../test/fixtures/service-worker-1.1.0.txt", import.meta.url));
    const page = '<script>navigator.serviceWorker.register("service-worker.js")</script>';
    const old = { "index.html": page, "service-worker.js": worker };
    const site = await host(new Proxy(old, { get: (files, name) => files[name] ?? "/**/" }));
    const table = await visit(browser(), `${site.origin}/game/`, { context: {}, waits: false });
    await keptOffline(table);
    site.files = release("second");
    await table.reload();
    expect(await releaseOf(table)).toEqual(SECOND_RELEASE);
    await table.run(async () => void (await (await navigator.serviceWorker.ready).update()));
    const copies = () => table.run(() => caches.keys());
    await expect.poll(copies, { timeout: 60_000 }).toEqual([`corner-suite ${site.origin}/game/`]);
    await reloadOffline(site, table);
    expect(await releaseOf(table)).toEqual(SECOND_RELEASE);
  });
});
