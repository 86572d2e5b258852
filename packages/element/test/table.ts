import { expect, onTestFinished } from "vitest";
import { describeInChromium } from "#test/chromium";
import { serve } from "./site.ts";

const DESK = { width: 740, height: 780 };
export const PHONE = { viewport: { width: 360, height: 900 }, context: { hasTouch: true, isMobile: true } };
/** For a test of many gestures or a browser of its own, which a busy machine is slow to deliver. */
export const WHOLE_GAME = { timeout: 400_000 };

/** Options for a page on which it is noon of this date. */
export function onDay(date) {
  return { before: `Date = class extends Date { constructor(time = "${date}T12:00") { super(time) } }` };
}

/**
 * A `describe` whose body gets `open(attributes, options)`, which gives a page with one game on it.
 *
 * Loading a page costs more than most tests do, so the document is written into the window of the test before, whose
 * scripts stay loaded. A test that counts requests or alters the window's own objects asks for `{ isFresh: true }`.
 */
export function describeTable(title, body) {
  describeInChromium(title, (browser) => {
    const site = serve();
    const open = (attributes = 'deal="6"', { html, script, policy, isFresh, ...options } = {}) => {
      const address = site.page(html ?? `<corner-suite ${attributes}></corner-suite>`, { script, policy });
      const isPlain = script === undefined && !policy && !isFresh && !options.before && !html?.includes("<script");
      return visit(browser(), address, { ...options, plainHtml: isPlain ? site.htmlAt(address) : undefined });
    };
    body(open, site);
  });
}

const OWN_PROFILE = "{}";
/** The tabs that no test is using. */
const idle = new Set();

async function borrowTab(browser, kind, context) {
  for (const tab of idle) if (tab.page.isClosed()) idle.delete(tab);
  const tab = [...idle].find((each) => each.kind === kind) ?? { kind, page: await browser.newPage(context) };
  if (idle.delete(tab)) return tab;
  await tab.page.addInitScript(watchGame);
  if (kind !== OWN_PROFILE) await tab.page.addInitScript("delete Navigator.prototype.serviceWorker");
  return tab;
}

/**
 * Opens a page, in which `game` is the first element and `events` all that it has sent. A page error fails the test.
 * Tabs are used again, and have no service worker. `context: {}` gives a browser profile of the test's own.
 */
export async function visit(
  browser,
  address,
  { before = "void 0", waits = true, context, viewport = DESK, plainHtml, ...media } = {},
) {
  const kind = JSON.stringify(context);
  const isShared = kind !== OWN_PROFILE;
  const tab = await borrowTab(browser, kind, context);
  const { page } = tab;
  const isRewritten = tab.isPlain && plainHtml;
  const table = new Table(page, isRewritten);
  const script = await page.addInitScript(before);
  onTestFinished(async () => {
    tab.isPlain = Boolean(plainHtml) && page.url() === address;
    await (isShared ? wipe(page, script).then(() => idle.add(tab)) : page.close());
    expect(table.crashes).toEqual([]);
  });
  page.setDefaultTimeout(90_000);
  await page.setViewportSize(viewport);
  await page.emulateMedia({ reducedMotion: "reduce", colorScheme: "light", forcedColors: "none", ...media });
  if (isRewritten) await page.evaluate(rewrite, [address, plainHtml]);
  else await page.goto(address);
  if (waits) await table.ready();
  return table;
}

/** The root stays, since Chromium captures no pointer once that has been replaced. */
function rewrite([address, html]) {
  history.replaceState(null, "", address);
  events.length = 0;
  const root = document.documentElement;
  for (const name of root.getAttributeNames()) root.removeAttribute(name);
  Object.assign(root, { lang: "en", innerHTML: html });
}

async function wipe(page, script) {
  await script.dispose();
  await page.unrouteAll();
  for (const event of ["pageerror", "request", "console"]) page.removeAllListeners(event);
  await page.evaluate(async () => {
    document.body?.replaceChildren();
    window.stopListening?.();
    history.replaceState(null, "", "/idle");
    await new Promise((resolve) => setTimeout(resolve));
    // A test may have blocked it.
    try {
      localStorage.clear();
    } catch {}
  });
}

function watchGame() {
  Object.defineProperty(window, "game", { get: () => document.querySelector("corner-suite") });
  window.events = [];
  for (const type of ["game-start", "game-move", "game-hint", "game-end", "game-error"])
    addEventListener(type, ({ detail }) => events.push({ type, ...detail }));
  const added = [];
  for (const target of [window, document])
    target.addEventListener = (...listening) => {
      added.push([target, listening]);
      EventTarget.prototype.addEventListener.apply(target, listening);
    };
  window.stopListening = () => {
    for (const [target, listening] of added.splice(0)) target.removeEventListener(...listening);
  };
}

class Table {
  crashes = [];
  complaints = [];
  #requests = [];
  #isRewritten;

  constructor(page, isRewritten) {
    this.page = page;
    this.#isRewritten = isRewritten;
    page.on("pageerror", (error) => this.crashes.push(error.message));
    page.on("request", (request) => this.#requests.push(request.url()));
    page.on(
      "console",
      (message) => ["error", "warning"].includes(message.type()) && this.complaints.push(message.text()),
    );
  }

  get requests() {
    if (this.#isRewritten) throw new Error("This window had its scripts already. Open it with { isFresh: true }.");
    return this.#requests;
  }

  run(script, argument) {
    return this.page.evaluate(script, argument);
  }

  async ready() {
    await this.run(async () => {
      while (!window.game?.ready) await new Promise((resolve) => setTimeout(resolve, 10));
      await game.ready;
    });
  }

  /** Has the element fetch its dialogs, for a test that cannot wait for it later. */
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

  /** Plays a game with one move in `every`, and the last, made by `gesture`, so that gestures meet each stage of its table. */
  async playWith(moves, gesture, every = 7) {
    for (let start = 0; start < moves.length; start += every) {
      const end = Math.min(start + every, moves.length) - 1;
      if (end > start) await this.play(moves.slice(start, end));
      await gesture(moves[end], end);
    }
    expect(await this.moves()).toBe(moves.join(" "));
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
