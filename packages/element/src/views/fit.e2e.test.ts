import { expect, it } from "vitest";
import { axeFindings } from "#test/chromium";
import { crowdedGame, winningMoves } from "../../test/games.ts";
import { faultsOfSight } from "../../test/sight.ts";
import { describeTable } from "../../test/table.ts";

const PHONES = ["320x500", "560x300", "844x390"];
const SIZES = [...PHONES, "360x592", "640x360", "768x960", "1326x553"];
const FITTED = 'deal="6" fit style="position: fixed; top: 0; left: 0"';
const SCREEN = { viewport: { width: 1340, height: 960 } };

/** Gives the element each size in turn, and says what cannot be seen, and where the piles lie. */
async function lookAt(table, sizes) {
  await table.run(`void (window.faultsOfSight = ${faultsOfSight})`);
  return table.run(async (all) => {
    const [faults, places] = [[], []];
    for (const size of all) {
      [game.style.width, game.style.height] = size.split("x").map((length) => `${length}px`);
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      faults.push(...window.faultsOfSight().map((fault) => `${size}: ${fault}`));
      const spots = [...game.shadowRoot.querySelectorAll(".pile, .stock, .undo")];
      places.push(spots.map((spot) => JSON.stringify(spot.getBoundingClientRect())));
    }
    return { faults, places };
  }, sizes);
}

describeTable("a table that fits its box", (open) => {
  it.each([
    ["standard", 9],
    ["strict", 12],
    ["waste", 12],
    ["aside", 9],
    ["hand", 9],
    ["strict-hand", 12],
  ])("keeps all in view and in place under %s with %i piles", async (rules, piles) => {
    const table = await open(FITTED, SCREEN);
    const { game: options, moves } = crowdedGame(rules, piles);
    await table.run((chosen) => game.newGame(chosen), options);
    await table.play("d");
    const start = await lookAt(table, SIZES);
    await table.play(moves.slice(1));
    const { piles: cards, held } = await table.position();
    expect(cards.at(-1)).toHaveLength(13);
    if (rules.endsWith("hand")) expect(new Set(held.map(([rank]) => rank)).size).toBe(13);
    expect(await lookAt(table, SIZES)).toEqual({ faults: [], places: start.places });
    expect([start.faults, await table.shownPiles()]).toEqual([[], cards]);
  });

  it("finds room in a narrow ending for the page's own link, whole", async () => {
    const html = `<corner-suite fit lang="fr" deal="6" style="height: 290px"><a slot="ending" href="/">Leaderboard</a></corner-suite>`;
    const table = await open("", { html, viewport: { width: 568, height: 300 } });
    await table.playCarelessly();
    await table.part("ending").waitFor();
    expect((await table.page.getByRole("link").boundingBox()).height).toBeLessThan(24);
    expect(await table.part("ending").evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  });

  it("has room in a small box for the undos left, a long ending, and a diagram's cards", async () => {
    const table = await open(`${FITTED} max-undos="3"`, { viewport: { width: 568, height: 300 } });
    const boxOf = (part) => table.part(part).first().boundingBox();
    expect((await table.page.getByText("(3)", { exact: true }).boundingBox()).height).toBeGreaterThan(10);

    await table.page.setViewportSize({ width: 320, height: 500 });
    await table.run(() => Object.assign(game, { texts: { lostDetail: "A long text. ".repeat(15) } }).ready);
    await table.playCarelessly();
    const ending = await boxOf("ending");
    expect(ending.y + ending.height).toBeLessThanOrEqual((await boxOf("pile")).y);

    await table.run(() => Object.assign(game, { mode: "view" }).ready);
    for (const height of [130, 180]) {
      await table.page.setViewportSize({ width: 390, height });
      await table.run(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
      expect((await table.part("pile").locator(".card").first().boundingBox()).width).toBeGreaterThan(24);
    }
  });

  it("keeps all in view and in place under a hint and an ending, for either hand", async () => {
    const table = await open(`${FITTED} timer moves="${winningMoves().slice(0, 60).join(" ")}"`, SCREEN);
    for (const leftHanded of [false, true]) {
      await table.run((isOn) => Object.assign(game, { leftHanded: isOn }).undo(), leftHanded);
      const expected = { faults: [], places: (await lookAt(table, PHONES)).places };
      await table.run(() => game.hint());
      await table.button("Next move").waitFor();
      expect(await lookAt(table, PHONES)).toEqual(expected);
      await table.playCarelessly();
      await table.part("ending").waitFor();
      expect(await lookAt(table, PHONES)).toEqual(expected);
      await table.run(() => game.undo());
    }
  });

  it("shows the oldest card of a long waste with its whole index, or not at all", async () => {
    const table = await open(`${FITTED} rules="waste" piles="1"`, SCREEN);
    await table.playCarelessly(20);
    for (const size of ["640x360", "320x500"]) {
      await lookAt(table, [size]);
      const indices = await table.page.locator(".waste .index").evaluateAll((paths) =>
        paths.map((path) => {
          const { left, top, right, bottom } = path.getBoundingClientRect();
          const shows = (x, y) => path.closest(".card").contains(path.getRootNode().elementFromPoint(x, y));
          return shows(left, top) + shows(right, bottom);
        }),
      );
      expect([...new Set(indices)], size).toEqual([0, 2]);
    }
  });

  it("shows fifteen piles in the smallest box, with smaller cards", async () => {
    const table = await open(FITTED, SCREEN);
    const { game: options, moves } = crowdedGame("hand", 15);
    await table.run((chosen) => game.newGame(chosen), options);
    await table.play(moves);
    const { faults } = await lookAt(table, ["320x500", "560x300"]);
    expect(faults.filter((fault) => fault.includes("out of sight"))).toEqual([]);
    expect(await axeFindings(table.page)).toEqual([]);
  });

  it("fills its parent, is 500 px high where that has no height, and is as before without fit", async () => {
    const html = '<div style="width: 400px"><corner-suite deal="6"></corner-suite></div>';
    const table = await open("", { html });
    const heightAfter = async (change) => {
      await table.run(change);
      return (await table.part("table").boundingBox()).height;
    };
    const natural = await heightAfter(() => {});
    expect(await heightAfter(() => game.setAttribute("fit", ""))).toBe(500);
    expect(await heightAfter(() => game.parentElement.style.setProperty("height", "610px"))).toBe(610);
    for (const display of ["block", "flex", "inline-block", ""])
      expect(await heightAfter(`void (game.style.display = "${display}")`), display).toBe(610);
    expect(await heightAfter(() => game.setAttribute("fit", "false"))).toBe(natural);
  });

  it.each([
    [320, 500],
    [560, 300],
  ])("shows a dialog's field with its error at %i by %i", async (width, height) => {
    const table = await open(FITTED, { viewport: { width, height } });
    await table.button("New game").click();
    await table.page.getByLabel("Number", { exact: true }).check();
    await table.button("Deal the cards").click();
    const isSeen = (element) => {
      const { x, top, bottom } = element.getBoundingClientRect();
      return [top + 2, bottom - 2].every((y) => element.getRootNode().elementFromPoint(x + 20, y) === element);
    };
    expect(await table.page.getByRole("alert").evaluate(isSeen)).toBe(true);
    expect(await table.page.locator("[name=number]:focus").evaluate(isSeen)).toBe(true);
  });

  it("wraps long texts, and cuts none off", async () => {
    const texts = {
      odds: "Nächste Karte passt in {fits} von {unseen} Fällen, wenn nichts bewegt wird",
      ...{ undo: "Rückgängig machen", redo: "Wiederherstellen", hint: "Hinweis geben", new: "Neues Spiel beginnen" },
    };
    const table = await open(`deal="6" piles="1" texts='${JSON.stringify(texts)}' style="width: 340px; height: 640px"`);
    for (const fit of [false, true]) {
      await table.run((isOn) => Object.assign(game, { fit: isOn }).restart(), fit);
      const { y } = await table.part("pile").boundingBox();
      await table.play("d TH-1");
      const overflowing = await table.page
        .locator(".odds p, .controls, .controls .button")
        .evaluateAll((all) =>
          all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent),
        );
      expect([overflowing, (await table.part("pile").boundingBox()).y]).toEqual([[], y]);
    }
  });
});
