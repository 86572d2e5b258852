import { DECK } from "@corner-suite/engine/cards";
import { expect, it } from "vitest";
import { FOUR_CARDS, WITH_RUN, winningMoves } from "../../test/games.ts";
import { describeTable } from "../../test/table.ts";

async function moveTo(table, place) {
  const { x, y } = await table.pointOf(place);
  await table.page.mouse.move(x, y);
  return { x, y };
}

async function lift(table, card) {
  const { x, y } = await moveTo(table, card);
  await table.page.mouse.down();
  await table.page.mouse.move(x + 10, y + 20);
}

async function dropOn(table, pile) {
  await moveTo(table, pile);
  await table.page.mouse.up();
}

async function click(table, place, clickCount = 1) {
  const { x, y } = await table.pointOf(place);
  await table.page.mouse.click(x, y, { clickCount });
}

describeTable("playing with a mouse", (open) => {
  it("drags at every stage of a game, up to its win", async () => {
    const table = await open();
    await table.playWith(winningMoves(), (move) => {
      const [card, pile] = move.split("-");
      return pile ? lift(table, card).then(() => dropOn(table, pile)) : click(table, "d");
    });
    expect(await table.events("game-end")).toMatchObject([
      { result: "won", score: 52, hints: 0, undos: 0, first: true },
    ]);
    expect((await table.events("game-move")).at(-1).source).toBe("user");
    expect(await table.part("ending").innerText()).toContain("You won!");
  });

  it("lights the legal targets, and says why a drop is refused", async () => {
    const table = await open(`deal="6" moves="${FOUR_CARDS}"`);
    await lift(table, "2C");
    expect(await table.litPiles()).toEqual([4, 5, 6, 7, 8, 9]);
    await dropOn(table, "1");
    expect(await table.note()).toMatch(/^The 2 of clubs does not go on the 10 of hearts\./);
    expect(await table.moves()).toBe(FOUR_CARDS);
    expect(await table.litPiles()).toEqual([]);

    await table.play("2C-4");
    await lift(table, "3C").then(() => dropOn(table, "9"));
    expect(await table.note()).toBe("The 3 of clubs is covered. Only one card moves at a time.");
    await table.play("d");
    await click(table, "d");
    expect(await table.note()).toBe("Place the 8 of hearts first.");
  });

  it("moves by two clicks, and by a double click to the obvious place", async () => {
    const table = await open(`deal="6" moves="${FOUR_CARDS}"`);
    await click(table, "6S");
    await click(table, "9");
    await click(table, "2C", 2);
    await click(table, "d");
    await click(table, "8H", 2);
    await click(table, "TH", 2);
    expect(await table.moves()).toBe(`${FOUR_CARDS} 6S-9 2C-4 d 8H-2`);
    expect(await table.note()).toBe("The 10 of hearts has no better place.");
  });

  it("puts a card back when the drag is cancelled or ends off the piles", async () => {
    const table = await open(`deal="6" moves="${FOUR_CARDS}"`);
    await lift(table, "2C");
    await table.page.keyboard.press("Escape");
    await dropOn(table, "4");
    await lift(table, "2C");
    await table.page.mouse.move(300, 2);
    await table.page.mouse.up();
    expect(await table.moves()).toBe(FOUR_CARDS);
    expect(await table.page.locator(".lifted .card, .picked").count()).toBe(0);
  });

  it("drops rightly after the page shifts, scrolls or scales the element in mid-drag", async () => {
    const table = await open(`deal="6" moves="${FOUR_CARDS}"`);
    const upsets = {
      5: () => game.style.setProperty("margin", "90px 0 2000px 70px"),
      6: () => scrollBy(0, 150),
      7: () => game.style.setProperty("transform", "scale(0.55)"),
      8: () => game.style.setProperty("zoom", "1.2"),
    };
    for (const [pile, upset] of Object.entries(upsets)) {
      await lift(table, "6S");
      await table.run(upset);
      const { x, y } = await moveTo(table, pile);
      const card = await table.page.locator(".lifted .card").boundingBox();
      expect(Math.hypot(card.x + card.width / 2 - x, card.y + card.width / 8 - y)).toBeLessThan(3);
      await table.page.mouse.up();
    }
    expect(await table.moves()).toBe(`${FOUR_CARDS} 6S-5 6S-6 6S-7 6S-8`);
  });

  it("drags upright and under the pointer on a page that is turned or written downwards", async () => {
    const html = `<style>html { writing-mode: vertical-rl }</style>
      <corner-suite deal="6" moves="${FOUR_CARDS}" style="width: 500px; rotate: 90deg"></corner-suite>`;
    const table = await open("", { html, viewport: { width: 900, height: 900 } });
    const centreOf = async (selector) => {
      const { x, y, width, height } = await table.page.locator(selector).boundingBox();
      return [x + width / 2, y + height / 2];
    };
    await table.page.mouse.move(...(await centreOf('[data-card="6S"]')));
    await table.page.mouse.down();
    const target = await centreOf(".pile:nth-child(9) .fan");
    await table.page.mouse.move(...target, { steps: 2 });
    expect(await centreOf(".lifted .card")).toEqual(target.map((length) => expect.closeTo(length, -0.5)));
    await table.page.mouse.up();
    expect(await table.moves()).toBe(`${FOUR_CARDS} 6S-9`);
    expect(await table.part("note").evaluate((note) => getComputedStyle(note).writingMode)).toBe("horizontal-tb");
  });

  it("takes another card, draws once at a double click, and cancels a drag at a right click", async () => {
    const table = await open(`deal="6" moves="${FOUR_CARDS}"`);
    await click(table, "6S");
    await click(table, "2C");
    await click(table, "4");
    await lift(table, "6S");
    await moveTo(table, "9");
    await table.page.mouse.down({ button: "right" });
    await table.page.mouse.up({ button: "right" });
    await table.page.mouse.up();
    await click(table, "d", 2);
    expect([await table.moves(), await table.note()]).toEqual([`${FOUR_CARDS} 2C-4 d`, "Place the 8 of hearts."]);

    await table.run(() => game.newGame({ deal: 6, rules: "hand", piles: 1 }));
    await table.play("d TH-1");
    await click(table, "d", 2);
    expect((await table.position()).held).toEqual(["6S"]);
  });

  it("shows one card of each held rank, and the others at another click", async () => {
    const table = await open(`deal="6" rules="hand" piles="1" moves="d TH-1${" d".repeat(10)}"`);
    const fours = table.page.getByRole("button", { name: /Hand: 4 of/ });
    const picked = [];
    for (let presses = 0; presses < 4; presses++) {
      await fours.press("Enter");
      picked.push(await table.run(() => game.shadowRoot.querySelector(".picked:last-child")?.dataset.card));
    }
    expect(picked).toEqual(["4S", "4D", "4H", undefined]);
    expect(await fours.getAttribute("aria-label")).toBe("Hand: 4 of spades, one of 3 of its rank");
  });

  it("carries a run card by card, as one step to undo", async () => {
    const table = await open(`deal="6" moves="${WITH_RUN}" move-runs`);
    await table.run(() => {
      window.frameTimes = new Set();
      game.addEventListener("game-move", () => requestAnimationFrame((time) => frameTimes.add(time)));
    });
    await lift(table, "4H");
    await expect.poll(() => table.litPiles(), { timeout: 60_000 }).toEqual([2, 3, 4, 8, 9]);
    await dropOn(table, "2");
    await table.page.waitForFunction(() => game.position.piles[1].length === 5);
    expect(await table.events("game-move")).toHaveLength(5);
    expect(await table.run(() => frameTimes.size)).toBeGreaterThan(1);
    await table.button("Undo").click();
    expect(await table.moves()).toBe(WITH_RUN);
    await table.button("Redo").click();
    expect((await table.shownPiles())[1]).toEqual(["6S", "5C", "4H", "3C", "2C"]);
  });

  it("carries the part of a run that fits when its fold is dragged", async () => {
    const cards = ["9S", "8S", "7S", "6S", "5S", "4S", "3S", "2S", "AS", "4H"];
    const table = await open('fit move-runs style="width: 320px; height: 500px"');
    await table.run((deal) => game.newGame({ deal }), [...new Set([...cards, ...DECK])]);
    await table.play(cards.flatMap((card) => ["d", `${card}-${card === "4H" ? 2 : 1}`]));
    const { x, y } = await table.page.locator('.folded[data-card="7S"]').boundingBox();
    await table.page.mouse.move(x + 20, y + 1);
    await table.page.mouse.down();
    await table.page.mouse.move(x + 40, y + 20);
    await dropOn(table, "2");
    await table.page.waitForFunction(() => game.position.piles[1].length === 4);
    expect((await table.shownPiles())[1]).toEqual(["4H", "3S", "2S", "AS"]);
  });

  it("plays a card out of the hand, and warns before a last draw that strands the others", async () => {
    const table = await open('deal="6" rules="hand" piles="3" moves="d TH-1 d 6S-2 d 2C-3 d d d d d 5C-2"');
    await lift(table, "4H").then(() => dropOn(table, "2"));
    expect((await table.position()).held).toEqual(["3C", "8H", "JS"]);

    await table.playCarelessly(1);
    await click(table, "d");
    expect(await table.note()).toContain("This is the last draw.");
    expect((await table.position()).stock).toBe(1);
    await table.button("Draw anyway").click();
    expect((await table.position()).stock).toBe(0);
  });

  it("does not press a button that the first click of two has brought under the pointer", async () => {
    const table = await open(`deal="6" moves="${winningMoves().join(" ")}"`);
    const { x, y } = await table.button("New game").last().boundingBox();
    await table.page.mouse.move(x + 9, y + 9);
    await table.page.mouse.down({ clickCount: 2 });
    await table.page.mouse.up({ clickCount: 2 });
    expect((await table.position()).status).toBe("won");
  });

  it("lets clicks through a card that is leaving the stock, and an ending that cannot be seen yet", async () => {
    const table = await open('deal="6" piles="1"', { reducedMotion: "no-preference" });
    await table.loadOnDemand();
    const hits = await table.run(async () => {
      const root = game.shadowRoot;
      const isHitAtFirst = async (moves, selector) => {
        for (const move of moves) game.play(move);
        await game.updateComplete;
        const { x, y, width, height } = root.querySelector(selector).getBoundingClientRect();
        return root.elementFromPoint(x + width / 2, y + height / 2).closest(selector) !== null;
      };
      return [await isHitAtFirst(["d"], ".drawn .card"), await isHitAtFirst(["TH-1", "d"], ".ending .main")];
    });
    expect(hits).toEqual([false, false]);
  });
});
