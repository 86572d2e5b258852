import { once } from "node:events";
import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { axeFindings, describeInChromium } from "#test/chromium";
import { runCli, startCli } from "#test/cli";

const PATIENCE = { timeout: 90_000 };
const WORKER = readFileSync(new URL("../../../dist/site/bench/bench-worker.js", import.meta.url), "utf8");

/** Has WebAssembly play the deal after each one that a batch asks for. */
const FAULT = `{
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (module) => {
    const { exports } = await instantiate(module);
    const batch = (player, first, ...rest) => exports.batch(player, first + 1n, ...rest);
    return { exports: { ...exports, batch } };
  };
}`;

/** The names of the fields at every depth, with the first entry standing for each list. */
function shapeOf(value) {
  if (Array.isArray(value)) return [shapeOf(value[0])];
  if (typeof value !== "object" || value === null) return "value";
  return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, shapeOf(inner)]));
}

describeInChromium("the benchmark page", (browser) => {
  const site = {};
  beforeAll(async () => {
    site.server = startCli(["play", "--port", "0"]);
    site.address = (await once(site.server.child.stdout, "data"))[0].trim();
  });
  afterAll(() => site.server.child.kill());

  async function open(query, { workerPrefix, ...options } = {}) {
    const context = await browser().newContext(options);
    context.setDefaultTimeout(PATIENCE.timeout);
    const page = await context.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    if (workerPrefix)
      await page.route("**/bench-worker.js", (route) =>
        route.fulfill({ contentType: "text/javascript", body: workerPrefix + WORKER }),
      );
    await page.goto(`${site.address}bench/${query}`);
    return page;
  }

  const press = (page, name) => page.getByRole("button", { name }).click();

  async function runToEnd(page) {
    await press(page, "Run");
    await page.getByText("Finished in").waitFor();
    return download(page);
  }

  async function download(page) {
    const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Download JSON")]);
    return JSON.parse(readFileSync(await file.path(), "utf8"));
  }

  test("runs a short benchmark to its end, and shows and saves what it found", async () => {
    const page = await open("?workers=2");
    await page.getByLabel("Deals", { exact: true }).fill("140");
    const report = await runToEnd(page);
    // A press that comes just too late changes nothing.
    await page.getByRole("button", { name: "Stop" }).dispatchEvent("click");
    expect(await page.getByRole("status").textContent()).toMatch(/^Finished/);
    expect(page.url()).toContain("?workload=solve&rules=standard&piles=9&from=1&deals=140&workers=2");
    expect(report).toMatchObject({ agree: true, partial: false, settings: { deals: 140, workers: 2 } });
    expect(report.environment.runtime).toContain("Chrome");
    const flags = "--workload solve,tail,scaling --rules standard --deals 10 --workers 1 --seconds 0.1 --format json";
    expect(shapeOf(report)).toEqual(shapeOf(JSON.parse((await runCli(["bench", ...flags.split(" ")])).stdout)));

    const ratio = Number(report.comparisons[0].speeds[0].ratio.toPrecision(3)).toLocaleString("en-US");
    expect(await page.locator("#headline").textContent()).toBe(`WebAssembly is ${ratio}× as fast as the reference`);
    expect(await page.locator(".verdict").textContent()).toBe("The engines agree on all 140 deals.");
    expect(await page.locator("bench-chart svg").count()).toBe(4);
    for (const summary of await page.getByText("Show as a table").all()) await summary.click();
    const rowsOf = (name) => page.getByRole("table", { name }).getByRole("rowheader").allTextContents();
    expect(await rowsOf("Deals a second")).toEqual(["WebAssembly", "Reference"]);
    expect(await rowsOf("More workers")).toEqual(["1", "2"]);
    // Deals 6, 33 and 130 can be won.
    expect(await page.getByRole("table", { name: "Win rate" }).getByRole("row").last().textContent()).toContain(
      "1402.14%",
    );

    expect(await axeFindings(page)).toEqual([]);
    await page.emulateMedia({ colorScheme: "dark" });
    await page.setViewportSize({ width: 320, height: 700 });
    await expect.poll(() => page.evaluate("document.documentElement.scrollWidth"), PATIENCE).toBe(320);
    expect(await axeFindings(page)).toEqual([]);

    await page.locator(".slowest a").first().click();
    await page.waitForFunction("document.querySelector('corner-suite')?.record");
    expect(await page.evaluate("document.querySelector('corner-suite').record.deal")).toBe(
      report.tails[0].slowest[0].deal,
    );
    await page.goBack();
    expect(await download(page)).toEqual(report);
    expect(await page.getByRole("status").textContent()).toMatch(/^Finished/);
  });

  test("shows the first figures of a long benchmark soon, keeps them when it is reloaded or stopped, and can run again", async () => {
    const page = await open("?deals=5000000&workers=1");
    await press(page, "Run");
    await page.getByText("as a first look").waitFor();
    expect(await page.getByRole("progressbar").evaluate(({ value }) => value)).toBeGreaterThan(0);
    expect(await axeFindings(page)).toEqual([]);
    await page.reload();
    await page.getByText("as a first look").waitFor();
    await press(page, "Run");
    await page.getByText("as a first look").waitFor();
    await page.evaluate("{ const now = performance.now(); performance.now = () => now + 1e6; }");
    await press(page, "Stop");
    expect(await page.getByRole("status").textContent()).toBe("Stopped. What had been measured is kept.");
    expect(await download(page)).toMatchObject({
      partial: true,
      seconds: expect.toSatisfy((seconds) => seconds > 1000),
      agree: true,
      comparisons: [{ speeds: { length: 2 } }],
    });
    await expect.poll(() => page.workers().length, PATIENCE).toBe(0);
    await page.getByLabel("Workload").selectOption("deal");
    await page.getByLabel("Deals", { exact: true }).fill("10");
    expect((await runToEnd(page)).comparisons).toMatchObject([{ workload: "deal", deals: 10 }]);
  });

  test("names the deal of a disagreement, and withholds the speeds", async () => {
    const page = await open("?from=4&deals=3", { workerPrefix: FAULT });
    expect(await runToEnd(page)).toMatchObject({ agree: false, comparisons: [] });
    expect(await page.getByRole("alert").textContent()).toContain("differ on deal 5");
    expect(await page.getByRole("link", { name: "deal 5" }).getAttribute("href")).toBe(
      "../?deal=5&rules=standard&piles=9",
    );
    expect(await page.locator("bench-app").textContent()).not.toMatch(/×|a second/);
  });

  test("says so where there is no WebAssembly, and runs the reference alone", async () => {
    const page = await open("?rules=strict&deals=20&workers=1", { workerPrefix: "delete self.WebAssembly;" });
    await page.getByText("WebAssembly with SIMD is missing").waitFor();
    expect(await runToEnd(page)).toMatchObject({
      agree: null,
      comparisons: [{ speeds: [{ name: "reference" }] }],
      tails: [{ engine: "reference" }],
      scalings: [{ engine: "reference" }],
    });
    expect(await page.locator("#headline").textContent()).toMatch(
      /^The reference engine plays [\d,.]+ deals a second$/,
    );
  });

  test("puts a message beside each bad setting, and does not run", async () => {
    const page = await open("?rules=<b>x</b>&piles=99");
    await press(page, "Run");
    expect(await page.locator("#rules + .error").textContent()).toContain('"<b>x</b>" is not a rule set');
    expect(await page.locator("#piles + .error").textContent()).toContain('from 1 to 15, not "99"');
    expect(await page.evaluate("document.activeElement.id")).toBe("rules");
    expect(await page.getByRole("status").textContent()).toMatch(/^Ready/);
    expect(await axeFindings(page)).toEqual([]);
    await page.getByLabel("Piles").fill("8");
    expect(await page.locator("#piles + .error").textContent()).toBe("");
  });
});
