import { createRequire } from "node:module";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll } from "vitest";
import { describeWith } from "./programs.ts";

// Each window would otherwise draw its address bar as a web page, which costs more than most tests do.
const WINDOW_FEATURES = [
  "InitialWebUI",
  "PreloadTopChromeWebUI",
  "SpareRendererForSitePerProcess",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  "WebUIOmniboxPopup",
  "WebUIReloadButton",
];
// Only the last such flag counts, so it repeats those of Playwright's that bear on a test.
const UNSTEADY_FEATURES = ["DestroyProfileOnBrowserClose", "HttpsUpgrades", "MediaRouter", "PaintHolding", "Translate"];
// With these, each visit would get a new process or frame.
const ISOLATING_FEATURES = ["BackForwardCache", "ProactivelySwapBrowsingInstance", "RenderDocument"];

const QUIET = [
  `--disable-features=${[...WINDOW_FEATURES, ...UNSTEADY_FEATURES, ...ISOLATING_FEATURES]}`,
  "--disable-site-isolation-trials",
  "--in-process-gpu",
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

let browser: Browser | undefined;

async function launchChromium(executablePath) {
  // Vitest ends its workers by this signal, and Playwright clears up at an exit.
  process.once("SIGTERM", () => process.exit());
  return chromium.launch({ executablePath, args: QUIET, handleSIGTERM: false });
}

/** A `describe` whose body gets a function that returns the browser. The files that one process runs all share it. */
export function describeInChromium(title, body) {
  describeWith("chromium", title, (path) => {
    beforeAll(async () => {
      if (!browser?.isConnected()) browser = await launchChromium(path);
    });
    afterAll(() => Promise.all(browser?.contexts().map((context) => context.close()) ?? []));
    body(() => browser);
  });
}

/** What axe finds on a page, one line a fault. */
export async function axeFindings(page) {
  if (!(await page.evaluate("Boolean(window.axe)")))
    await page.evaluate(createRequire(import.meta.url)("axe-core").source);
  const { violations } = await page.evaluate('axe.run({ resultTypes: ["violations"] })');
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`));
}
