import { expect, it } from "vitest";
import { FOUR_CARDS, winningMoves } from "../../test/games.ts";
import { describeTable } from "../../test/table.ts";

/** Counts the tones that the page starts. */
function listen() {
  window.tones = 0;
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (time) {
    tones++;
    start.call(this, time);
  };
}

describeTable("the table's settings", (open) => {
  it("are off at first, are set in the menu, and are kept", async () => {
    const table = await open('deal="6" storage-key="settings"');
    const first = { timer: false, leftHanded: false, sounds: false, speed: "normal" };
    expect(await table.run(() => game.settings)).toMatchObject(first);
    const stockBefore = await table.pointOf("d");
    await table.button("Menu").click();
    for (const name of ["Timer", "Left-handed", "Sounds"]) await table.page.getByLabel(name).check();
    await table.page.getByLabel("Animation speed").selectOption("Fast");
    await table.reload();
    expect(await table.run(() => game.settings)).toMatchObject({
      timer: true,
      leftHanded: true,
      sounds: true,
      speed: "fast",
    });
    expect(await table.part("timer").innerText()).toBe("0:00");
    expect((await table.pointOf("d")).x).toBeCloseTo(740 - stockBefore.x, 0);
    expect((await table.pointOf("1")).x).toBeLessThan((await table.pointOf("9")).x);
  });

  it("time a game from its first move, across a reload, but not in a dialog or after its end", async () => {
    const table = await open('deal="6" storage-key="timed" timer', { context: {}, waits: false });
    await table.page.clock.install({ time: 0 });
    await table.reload();
    await table.part("timer").waitFor();
    await table.page.clock.pauseAt(3_600_000);
    const after = async (seconds) => {
      await table.page.clock.runFor(seconds * 1000);
      return table.part("timer").innerText();
    };
    expect(await after(5)).toBe("0:00");
    await table.play("d");
    expect(await after(7)).toBe("0:07");
    await table.run(() => document.body.appendChild(document.createElement("dialog")).showModal());
    expect(await after(5)).toBe("0:07");
    await table.page.keyboard.press("Escape");
    await table.run(() => game.open("rules"));
    expect(await after(5)).toBe("0:07");
    await table.page.reload();
    await table.page.clock.runFor(1);
    await table.part("timer").waitFor();
    expect(await after(2)).toBe("0:09");
    await table.playCarelessly();
    expect(await after(5)).toBe("0:09");
    await table.run(() => game.restart());
    expect(await after(5)).toBe("0:00");
  });

  it("make one sound for each action, and none while they are off", async () => {
    const table = await open(`deal="6" moves="${FOUR_CARDS}"`, { before: listen });
    const tonesOf = async (action) => {
      await table.run("tones = 0");
      await action();
      return table.run("tones");
    };
    await table.button("Menu").click();
    await table.button("Close").click();
    expect(await tonesOf(() => table.part("stock").click())).toBe(0);
    await table.run(() => game.toggleAttribute("sounds"));
    expect(await tonesOf(() => table.page.keyboard.press("1"))).toBe(2);
    expect(await tonesOf(() => table.page.keyboard.press("9"))).toBe(1);
    await table.run(() => game.restart());
    expect(await tonesOf(() => table.play(winningMoves()))).toBe(4);
  });

  it("set how long a card takes to move, and refuse a speed that is none", async () => {
    const table = await open('deal="6" moves="d TH-1"', { reducedMotion: "no-preference" });
    const durations = await table.run(async () => {
      const found = [];
      for (const [index, speed] of ["slow", "normal", "fast", "instant", "quick"].entries()) {
        await Object.assign(game, { speed }).updateComplete;
        game.play(`TH-${index + 2}`);
        await game.updateComplete;
        found.push(game.shadowRoot.querySelector(".pile .card").getAnimations()[0]?.effect.getTiming().duration ?? 0);
      }
      return found;
    });
    expect(durations).toEqual([374, 220, 110, 0, 220]);
    expect(await table.events("game-error")).toMatchObject([{ code: "bad-speed" }]);
  });
});
