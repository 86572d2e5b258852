import { shortSolution } from "@corner-suite/analysis";
import { dealCards, referenceEngine } from "@corner-suite/engine";
import { expect, it } from "vitest";
import { FOUR_CARDS, WITH_RUN } from "../../test/games.ts";
import { describeTable, PHONE, WHOLE_GAME } from "../../test/table.ts";

/** A finger with its own clock, so that a busy machine cannot turn a double tap into two taps. */
async function fingerOn(table) {
  const protocol = await table.page.context().newCDPSession(table.page);
  let timestamp = Date.now() / 1000;
  const send = (type, ...touchPoints) => {
    timestamp += 0.03;
    return protocol.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  };
  await table.run(() => {
    window.clicks = 0;
    addEventListener("click", () => clicks++);
  });
  return {
    async tap(place, times = 1, pause = 1) {
      const [point, before] = [await table.pointOf(place), await table.run(() => clicks)];
      timestamp += pause;
      for (let tap = 0; tap < times; tap++) await send("touchStart", point).then(() => send("touchEnd"));
      await table.page.waitForFunction((count) => clicks >= count, before + times);
    },
    async slide(from, to, steps = 4, rest = 0.5) {
      timestamp += 1;
      await send("touchStart", from);
      for (let step = 1; step <= steps; step++)
        await send("touchMove", {
          x: from.x + ((to.x - from.x) * step) / steps,
          y: from.y + ((to.y - from.y) * step) / steps,
        });
      // Resting before it lifts, the finger starts no fling.
      timestamp += rest;
      await send("touchEnd");
    },
  };
}

describeTable("playing by touch", (open) => {
  it("wins a whole game on a phone by taps and drags alone", WHOLE_GAME, async () => {
    const table = await open('deal="6" piles="12"', PHONE);
    const finger = await fingerOn(table);
    // With more piles the win takes fewer moves.
    const { moves } = shortSolution(referenceEngine, { cards: dealCards(6), piles: 12 });
    const gesture = async (move, index) => {
      const [card, pile] = move.split("-");
      if (!pile) await finger.tap("d");
      else if (index % 7 === 1) await finger.slide(await table.pointOf(card), await table.pointOf(pile), 2);
      else {
        // A drawn card is picked up already.
        if (moves[index - 1] !== "d") await finger.tap(card);
        await finger.tap(pile);
      }
    };
    await table.playWith(moves, gesture, 1);
    expect((await table.position()).status).toBe("won");
  });

  it("sends a card to the obvious place on a double tap, and puts it back on a slow second tap", async () => {
    const table = await open(`deal="6" moves="${FOUR_CARDS}"`, PHONE);
    const finger = await fingerOn(table);
    await finger.tap("2C");
    expect(await table.litPiles()).toContain(4);
    await finger.tap("2C");
    expect(await table.litPiles()).toEqual([]);
    await finger.tap("2C", 2);
    await finger.tap("d");
    await finger.tap("8H");
    await finger.tap("9");
    expect(await table.moves()).toBe(`${FOUR_CARDS} 2C-4 d 8H-9`);
  });

  it("takes a tap just after a card was flicked", async () => {
    const table = await open('deal="6" moves="d"', PHONE);
    const finger = await fingerOn(table);
    await finger.slide(await table.pointOf("TH"), await table.pointOf("9"), 6, 0);
    await finger.tap("d", 1, 0.1);
    expect(await table.moves()).toBe("d TH-9 d");
  });

  it("finds the part of a run that fits, wherever its pile was tapped", async () => {
    const table = await open(`deal="6" moves="${WITH_RUN}" move-runs`, PHONE);
    const finger = await fingerOn(table);
    await finger.tap("2C");
    await finger.tap("2");
    await table.page.waitForFunction(() => game.position.piles[1].length === 5);
    expect((await table.position()).piles[6]).toEqual([]);
  });

  it("scrolls the page by a swipe on the felt, and not by a drag of a movable card", async () => {
    const viewport = { width: 360, height: 660 };
    const table = await open(`deal="6" moves="${FOUR_CARDS} 2C-6"`, { ...PHONE, viewport });
    const finger = await fingerOn(table);
    await finger.slide(await table.pointOf("2C"), await table.pointOf("4"));
    expect(await table.moves()).toBe(`${FOUR_CARDS} 2C-6 2C-4`);
    expect(await table.run(() => scrollY)).toBe(0);

    const felt = await table.pointOf("8");
    await finger.slide(felt, { x: felt.x, y: felt.y - 200 });
    await table.page.waitForFunction(() => scrollY > 50);
    expect(await table.moves()).toBe(`${FOUR_CARDS} 2C-6 2C-4`);
  });
});
