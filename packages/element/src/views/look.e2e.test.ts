import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { axeFindings } from "#test/chromium";
import { FOUR_CARDS, WITH_RUN, winningMoves } from "../../test/games.ts";
import { describeTable, PHONE } from "../../test/table.ts";

/** The size of the element and of all that can be pressed in it, and how far any of that sticks out. */
function measure() {
  const host = game.getBoundingClientRect();
  const rectsOf = (selector) =>
    [...game.shadowRoot.querySelectorAll(selector)]
      .map((each) => each.getBoundingClientRect())
      .filter(({ width }) => width > 0);
  const all = rectsOf("button, .pile .card");
  return {
    height: host.height,
    tops: rectsOf(".pile").map(({ top }) => top),
    smallest: Math.min(...all.flatMap(({ width, height }) => [width, height])),
    overhang: Math.max(
      ...all.flatMap(({ left, right, bottom }) => [host.left - left, right - host.right, bottom - host.bottom]),
    ),
    drawAndUndo: Math.max(...rectsOf(".stock, .undo").map(({ bottom }) => bottom - host.top)),
  };
}

/** The words of the element that stand at less than 4.5 to 1 against the colours behind them. */
function faintTexts() {
  const brush = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const luminanceAfter = (colour) => {
    brush.fillStyle = colour;
    brush.fillRect(0, 0, 1, 1);
    const [red, green, blue] = [...brush.getImageData(0, 0, 1, 1).data].map((byte) =>
      byte <= 10 ? byte / 3295 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  const luminanceOf = (element) => {
    if (element.parentElement) luminanceOf(element.parentElement);
    return luminanceAfter(getComputedStyle(element).backgroundColor);
  };
  const hasText = ({ childNodes }) => [...childNodes].some((node) => node instanceof Text && node.data.trim());
  return [...game.shadowRoot.querySelectorAll(":is(.table, dialog, .problem) :not(.spoken, [aria-disabled=true])")]
    .filter((element) => hasText(element) && element.checkVisibility({ visibilityProperty: true }))
    .filter(
      (element) => Math.abs(Math.log(luminanceOf(element) / luminanceAfter(getComputedStyle(element).color))) < 1.5,
    )
    .map(({ textContent }) => textContent.trim());
}

describeTable("the look of the table", (open, site) => {
  it("keeps every text clear on whatever colours a site sets, in either theme", async () => {
    const table = await open(`deal="6" moves="${WITH_RUN}" peek timer`);
    await table.run(`void (window.faintTexts = ${faintTexts})`);
    const expectClear = async (selector) => {
      await table.page.locator(selector).waitFor();
      const faint = await table.run(() =>
        ["#fff", "#000", "#24406b", "#757575", "#777", "#b0b0b0", "#f00", "#fc0"].flatMap((colour) =>
          ["light", "dark"].flatMap((theme) => {
            game.style.colorScheme = theme;
            for (const name of ["felt", "panel", "accent", "danger", "success"])
              game.style.setProperty(`--corner-suite-${name}`, colour);
            return window.faintTexts().map((text) => `${colour} ${theme}: ${text}`);
          }),
        ),
      );
      expect(faint, selector).toEqual([]);
    };
    await expectClear(".outlook:not(.waiting)");
    await table.run(() => game.hint());
    await expectClear(".steps");
    await table.playCarelessly();
    await table.run(() => game.setAttribute("controls", "all cheat"));
    await expectClear(".problem");
    for (const [dialog, content] of Object.entries({ new: "form", menu: ".figures" })) {
      await table.run((name) => game.open(name), dialog);
      await expectClear(content);
    }
  });

  it("paints a site's felt flat, and nothing over an image as the back", async () => {
    const style = "--corner-suite-felt: white; --corner-suite-card-back: linear-gradient(red, blue) center / cover";
    const table = await open(`deal="6" style="${style}"`);
    const styleOf = (selector, name) =>
      table.page
        .locator(selector)
        .evaluateAll((all, key) => [...new Set(all.map((each) => getComputedStyle(each)[key]))], name);
    expect(await styleOf(".table", "backgroundImage")).toEqual(["none"]);
    expect(await styleOf(".back .ring", "stroke")).toEqual(["rgba(0, 0, 0, 0)"]);
    expect((await styleOf(".back path", "fill")).sort()).toEqual(["none", "rgba(0, 0, 0, 0)"]);
    await table.run(() => game.style.setProperty("--corner-suite-card-back", "url(data:,)"));
    expect(await styleOf(".back", "background")).toEqual([expect.stringMatching(/url.*100% 100%/)]);
  });

  it("shows a site's cards, but ours where one is missing or pinched in a fold, and asks a diagram's alone", async () => {
    const start = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S / KH / 2D";
    const table = await open(`mode="view" start="${start}"`, { isFresh: true });
    const body = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 5 7"/>';
    await table.page.route("**/cards/*", (route) =>
      route.fulfill(route.request().url().includes("2D") ? { status: 404 } : { contentType: "image/svg+xml", body }),
    );
    const theirs = () =>
      table.page.locator("[data-face]").evaluateAll((faces) =>
        faces
          .filter((face) => getComputedStyle(face).backgroundImage.includes(`/cards/${face.dataset.face}.svg`))
          .filter((face) => getComputedStyle(face.lastElementChild).display === "none")
          .map((face) => face.dataset.face)
          .join(" "),
      );
    await table.run(() => game.setAttribute("card-src", "/cards/{card}.svg"));
    await expect.poll(theirs, { timeout: 60_000 }).toBe("back KS QS JS TS 9S 8S 7S 6S 5S 4S 3S KH");
    expect(table.requests.filter((address) => address.includes("/cards/"))).toHaveLength(14);
    await table.run(() => Object.assign(game, { fit: true, style: "height: 400px" }).updateComplete);
    await expect.poll(theirs, { timeout: 60_000 }).toBe("back 3S KH");
    await table.run(() => game.setAttribute("card-src", "/cards/"));
    expect([await table.nextEvent("game-error"), await theirs()]).toMatchObject([{ code: "bad-card-src" }, ""]);
  });

  it.each(["README.md", "docs/start/embed.md"])("keeps its place on a phone with the snippet of %s", async (page) => {
    const manual = readFileSync(new URL(`../../../../${page}`, import.meta.url), "utf8");
    const [, snippet] = /```html\n(.*?)```/s.exec(manual);
    const table = await open("", { ...PHONE, script: null, waits: false });
    await table.page.setContent(`${snippet.replace(/<script.*/, "")}<p>Below</p>`);
    const below = await table.page.getByText("Below").boundingBox();
    await table.page.addScriptTag({ type: "module", url: `${site.origin}/standalone/corner-suite.js` });
    await table.page.locator(".stock").waitFor();
    expect([await table.page.getByText("Below").boundingBox(), await table.run("innerWidth")]).toEqual([below, 360]);
    expect((await table.part("table").boundingBox()).height).toBeLessThanOrEqual(900);
  });

  it("fits every width with any number of piles, with targets of 44 px", async () => {
    const table = await open('deal="6"', { viewport: { width: 1400, height: 600 } });
    await table.run(`void (window.measure = ${measure})`);
    // In one task, so that none of the 135 tables is painted.
    const tables = await table.run(async () => {
      const all = [];
      for (let piles = 1; piles <= 15; piles++) {
        game.newGame({ deal: 6, piles });
        for (const move of ["d", `TH-${piles}`]) game.play(move);
        await game.updateComplete;
        for (const width of [320, 366, 420, 490, 560, 719, 720, 900, 1380]) {
          game.style.width = `${width}px`;
          all.push({ piles, width, ...window.measure() });
        }
      }
      return all;
    });
    const isGood = ({ smallest, overhang, drawAndUndo }) => smallest >= 44 && overhang <= 0 && drawAndUndo < 240;
    expect([tables.length, tables.filter((each) => !isGood(each))]).toEqual([135, []]);
  });

  it.each([336, 1000])("does not jump during a game, and shows each index of a pile of 13, at %i px", async (width) => {
    const table = await open('deal="6"', { viewport: { width, height: 700 } });
    const { height, tops } = await table.run(measure);
    await table.playCarelessly();
    expect(await table.run(measure)).toMatchObject({ height, tops });

    const cards = [..."SHDC"].flatMap((suit) => [..."KQJT98765432A"].map((rank) => rank + suit));
    await table.run((deal) => game.newGame({ deal }), cards);
    await table.play(cards.slice(0, 13).flatMap((card) => ["d", `${card}-9`]));
    const after = await table.run(measure);
    expect(after).toMatchObject({ height, tops });
    expect(after.overhang).toBeLessThanOrEqual(0);
    const indices = await table.page.locator(".pile .index").evaluateAll((paths) =>
      paths.map((path) => {
        const { bottom, height } = path.getBoundingClientRect();
        const cover = path.closest(".card").nextElementSibling?.getBoundingClientRect().top ?? Infinity;
        return bottom <= cover && height >= 8;
      }),
    );
    expect(indices).toEqual(Array(13).fill(true));
  });

  it("draws its suits and types none, in two colours or four", async () => {
    const table = await open();
    await table.play(winningMoves());
    expect(await table.run(() => game.shadowRoot.innerHTML)).not.toMatch(/[\u2660-\u2667\u{1f0a0}-\u{1f0ff}]/u);
    const distinct = (read) =>
      table.page
        .locator('[data-card^="A"] > svg > path:nth-of-type(2)')
        .evaluateAll(read)
        .then((all) => new Set(all).size);
    const fills = (pips) => pips.map((pip) => getComputedStyle(pip).fill);
    expect(await distinct((pips) => pips.map((pip) => pip.getAttribute("d")))).toBe(4);
    expect(await distinct(fills)).toBe(2);
    await table.run(() => game.toggleAttribute("four-colour"));
    expect(await distinct(fills)).toBe(4);
  });

  it("lays itself out when it is shown after being mounted hidden", async () => {
    const game = `<corner-suite deal="6" moves="${FOUR_CARDS}"></corner-suite>`;
    const [hidden, shown] = [
      await open("", { html: `<div hidden>${game}</div>` }),
      await open("", { html: `<div>${game}</div>` }),
    ];
    await hidden.run(() => document.querySelector("div").removeAttribute("hidden"));
    expect(await hidden.run(measure)).toEqual(await shown.run(measure));
    expect(await hidden.pointOf("3C")).toEqual(await shown.pointOf("3C"));
  });

  it.each([
    ["no-preference", true],
    ["reduce", false],
  ])("with a motion setting of %s, animates a draw, a move and a win: %s", async (reducedMotion, moves) => {
    const table = await open('deal="6"', { reducedMotion });
    const all = winningMoves();
    await table.loadOnDemand();
    const animated = await table.run(
      async (stages) => {
        const selectors = [".drawn .card", ".pile .card", ".effects i"];
        const found = [];
        for (const [index, stage] of stages.entries()) {
          for (const move of stage) game.play(move);
          await game.updateComplete;
          found.push(game.shadowRoot.querySelector(selectors[index])?.getAnimations().length > 0);
        }
        game.restart();
        return found;
      },
      [all.slice(0, 1), all.slice(1, 2), all.slice(2)],
    );
    expect(animated).toEqual([moves, moves, moves]);
  });

  it("keeps the cards, the empty piles and the targets visible in forced colours", async () => {
    const table = await open(`deal="6" moves="${FOUR_CARDS} d"`, { forcedColors: "active", colorScheme: "dark" });
    const style = (selector, pseudo) =>
      table.page
        .locator(selector)
        .first()
        .evaluate((element, part) => {
          const { color, borderTopStyle, outlineStyle } = getComputedStyle(element, part);
          return { color, borderTopStyle, outlineStyle };
        }, pseudo);
    expect((await style('[data-card="TH"]')).color).not.toBe((await style('[data-card="6S"]')).color);
    expect(await style(".target .fan", "::before")).toMatchObject({ borderTopStyle: "solid", outlineStyle: "dashed" });
  });

  it.each([
    ["light", 1000],
    ["dark", 340],
  ])("gives axe nothing to find in the %s theme", async (colorScheme, width) => {
    const table = await open('deal="6" rules="hand" piles="3" peek', { colorScheme, viewport: { width, height: 800 } });
    await table.playCarelessly(44);
    await table.run(() => game.hint());
    await table.page.locator(".advice").waitFor();
    expect(await axeFindings(table.page)).toEqual([]);

    await table.run(() => game.newGame({ deal: 6, rules: "standard" }));
    await table.playCarelessly();
    await table.run(() => game.setAttribute("piles", "0"));
    await table.part("error").waitFor();
    expect(await axeFindings(table.page)).toEqual([]);
    for (const [dialog, content] of Object.entries({ new: "form", menu: ".figures", rules: ".lesson" })) {
      await table.run((name) => game.open(name), dialog);
      await table.page.locator(content).waitFor();
      expect(await axeFindings(table.page)).toEqual([]);
    }
  });

  it("leaves the piles, their numbers and the drawn card clear of a hint, a refusal and a review at 320 px", async () => {
    const moves = winningMoves().slice(0, 22).join(" ");
    const table = await open(`deal="6" moves="${moves}"`, { viewport: { width: 336, height: 568 } });
    const edge = (part, side) =>
      table
        .part(part)
        .first()
        .evaluate((element, name) => element.getBoundingClientRect()[name], side);
    const expectClear = async (part) =>
      expect(await edge(part, "bottom")).toBeLessThanOrEqual(await edge("pile", "top"));
    await table.run(() => game.hint());
    await table.nextEvent("game-hint");
    await expectClear("note");
    await table.part("stock").press("1");
    await table.part("stock").press("2");
    expect(await table.note()).toContain("does not go on");
    await expectClear("note");
    expect(await edge("note", "top")).toBeGreaterThanOrEqual(await edge("drawn", "bottom"));

    await table.playCarelessly();
    await table.run(() => game.review());
    await table.nextEvent("game-hint", 2);
    await expectClear("ending");
  });
});
