import { expect, it } from "vitest";
import { FOUR_CARDS } from "../test/games.ts";
import { describeTable } from "../test/table.ts";

describeTable("the attributes", (open) => {
  it("show their table when they are set again, if the game has left it", async () => {
    const table = await open(`deal="6" moves="${FOUR_CARDS}"`);
    const seen = await table.run(async () => {
      const set = async (name, value = game[name]) => {
        await Object.assign(game, { [name]: value }).ready;
        return game.record.moves.length;
      };
      const after = (act, name) => [act(), set(name)][1];
      return [
        await after(() => game.restart(), "moves"),
        await after(() => game.play("d"), "deal"),
        await after(() => game.newGame(), "deal"),
        await set("link", "?deal=7#moves=d"),
        await after(() => game.restart(), "link"),
      ];
    });
    expect(seen).toEqual([8, 9, 8, 1, 1]);
  });

  it("each get a message and an event for a bad value, and the game stays", async () => {
    const table = await open('deal="6" moves="d"');
    const bad = {
      start: ["KH 2S", "bad-position"],
      goal: ["53", "bad-goal"],
      date: ["25.12.2026", "bad-date"],
      mode: ["edit", "bad-mode"],
      "max-undos": ["-1", "bad-max-undos"],
      "max-hints": ["few", "bad-max-hints"],
      link: ["?deal=6&rules=stan", "bad-link"],
    };
    for (const [name, [value, code]] of Object.entries(bad)) {
      await table.run((pair) => [game.setAttribute(...pair), game.ready][1], [name, value]);
      expect(await table.page.getByRole("alert").innerText(), name).toContain(value.split(/[ =]/).at(-1));
      expect([(await table.events("game-error")).at(-1).code, await table.moves()]).toEqual([code, "d"]);
      await table.run((attribute) => [game.removeAttribute(attribute), game.ready][1], name);
      expect(await table.part("error").count(), name).toBe(0);
    }
    expect(await table.events("game-error")).toHaveLength(Object.keys(bad).length);
  });

  it("make twenty diagrams that fetch nothing more, start no worker and store nothing", async () => {
    const diagram = '<corner-suite mode="view" rules="hand" storage-key="k" peek timer auto-draw></corner-suite>';
    const table = await open("", { html: diagram.repeat(20), isFresh: true });
    const codes = await table.run(async () => {
      const games = [...document.querySelectorAll("corner-suite")];
      await Promise.all(games.map(({ ready }) => ready));
      return ["play", "hint", "newGame", "undo"].map((method) => {
        try {
          return game[method]();
        } catch ({ code }) {
          return code;
        }
      });
    });
    expect(codes).toEqual(["wrong-mode", "wrong-mode", "wrong-mode", undefined]);
    expect(await table.part("pile").count()).toBe(20 * 9);
    const later = table.requests.filter((address) => /on-demand|thinking/.test(address));
    expect([later, table.page.workers(), await table.run(() => localStorage.length)]).toEqual([[], [], 0]);
  });
});
