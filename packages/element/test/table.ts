import { expect, onTestFinished } from "vitest";
import { describeInChromium } from "#test/chromium";
import { serve } from "./site.ts";

const DESK = { width: 740, height: 780 };
export const PHONE = { viewport: { width: 360, height: 900 }, context: { hasTouch: true, isMobile: true } };
/** A whole game is some hundreds of gestures, which a busy machine is slow to deliver. */
export const WHOLE_GAME = { timeout: 400_000 };

/** Options for a page on which it is noon of this date. */
export function onDay(date) {
  return { before: `Date = class extends Date { constructor(time = "${date}T12:00") { super(time) } }` };
}

/** A `describe` whose body gets `open(attributes, options)`, which gives a page with one game on it. */
export function describeTable(title, body) {
  describeInChromium(title, (browser) => {
    const site = serve();
    const open = (attributes = 'deal="6"', { html, script, policy, ...options } = {}) =>
      visit(browser(), site.page(html ?? `<corner-suite ${attributes}></corner-suite>`, { script, policy }), options);
    body(open, site);
  });
}

const idlePages = new WeakMap();

/** Opens a page, in which `game` is the first element and `events` all that it has sent. A page error fails the test. */
export async function visit(
  browser,
  address,
  { before = "void 0", waits = true, context, viewport = DESK, ...media } = {},
) {
  // A new tab costs more than most tests, so one is used again unless a test needs a `context` of its own.
  if (!idlePages.has(browser)) idlePages.set(browser, []);
  const page = (!context && idlePages.get(browser).pop()) || (await browser.newPage(context));
  const table = new Table(page);
  const scripts = [await page.addInitScript(watchGame), await page.addInitScript(before)];
  onTestFinished(async () => {
    await (context ? page.close() : wipe(page, scripts).then(() => idlePages.get(browser).push(page)));
    expect(table.crashes).toEqual([]);
  });
  page.setDefaultTimeout(90_000);
  await page.setViewportSize(viewport);
  await page.emulateMedia({ reducedMotion: "reduce", colorScheme: "light", forcedColors: "none", ...media });
  await page.goto(address);
  if (waits) await table.ready();
  return table;
}

async function wipe(page, scripts) {
  for (const script of scripts) await script.dispose();
  for (const event of ["pageerror", "request", "console"]) page.removeAllListeners(event);
  await page.goto(new URL("/favicon.ico", page.url()).href);
  await page.evaluate(() => localStorage.clear());
}

function watchGame() {
  Object.defineProperty(window, "game", { get: () => document.querySelector("corner-suite") });
  window.events = [];
  for (const type of ["game-start", "game-move", "game-hint", "game-end", "game-error"])
    addEventListener(type, ({ detail }) => events.push({ type, ...detail }));
}

class Table {
  crashes = [];
  complaints = [];
  requests = [];

  constructor(page) {
    this.page = page;
    page.on("pageerror", (error) => this.crashes.push(error.message));
    page.on("request", (request) => this.requests.push(request.url()));
    page.on(
      "console",
      (message) => ["error", "warning"].includes(message.type()) && this.complaints.push(message.text()),
    );
  }

  run(script, argument) {
    return this.page.evaluate(script, argument);
  }

  async ready() {
    await this.page.waitForFunction(() => window.game?.ready !== undefined);
    await this.run(() => game.ready);
  }

  /** Has the element fetch its second file, for a test that cannot wait for it later. */
  async loadOnDemand() {
    await this.run(() => game.open("rules"));
    await this.button("Close").click();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  play(moves) {
    return this.run((list) => list.forEach((move) => void game.play(move)), moves.split?.(" ") ?? moves);
  }

  /** Draws, and places each card on the first pile that takes it, until the game is over or `stock` cards are left. */
  playCarelessly(stock = -1) {
    return this.run((left) => {
      while (game.position.status === "playing" && (game.position.stock > left || game.position.drawn))
        game.play(game.position.legal[0]);
    }, stock);
  }

  position() {
    return this.run(() => game.position);
  }

  moves() {
    return this.run(() => game.record.moves.join(" "));
  }

  events(type) {
    return this.run((wanted) => events.filter((event) => event.type === wanted), type);
  }

  async nextEvent(type, count = 1) {
    await this.page.waitForFunction(
      ([wanted, least]) => events.filter((event) => event.type === wanted).length >= least,
      [type, count],
    );
    return (await this.events(type))[count - 1];
  }

  part(name) {
    return this.page.locator(`[part~="${name}"]`);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async note() {
    return (await this.part("note").first().innerText()).replace(/\s+/g, " ").trim();
  }

  /** The cards of each pile as the page shows them. */
  shownPiles() {
    return this.part("pile").evaluateAll((piles) =>
      piles.map((pile) => [...pile.querySelectorAll("[data-card]")].map((card) => card.dataset.card)),
    );
  }

  /** The numbers of the piles that are lit as targets. */
  litPiles() {
    return this.page.locator(".pile.target").evaluateAll((piles) => piles.map((pile) => Number(pile.dataset.label)));
  }

  /** A point on the screen: on the stock (`d`), on the index of a card, or on a pile by its number. */
  pointOf(place) {
    const selector =
      place === "d"
        ? ".stock"
        : /^\d+$/.test(place)
          ? `.pile[data-label="${place}"] .fan`
          : `[data-spot] [data-card="${place}"]`;
    return this.run((found) => {
      const { x, y, width } = game.shadowRoot.querySelector(found).getBoundingClientRect();
      return { x: x + width / 2, y: y + width / 8 };
    }, selector);
  }

  /** The label of what has the focus inside the element. */
  focused() {
    return this.run(() => {
      const active = game.shadowRoot.activeElement;
      return active && (active.ariaLabel ?? active.textContent.trim());
    });
  }
}
