import { describe, expect, it } from "vitest";
import { FOUR_CARDS, winningMoves } from "../../test/games.ts";
import { storeWith } from "../../test/state.ts";
import { byPlayer } from "../state/input.ts";
import { handleKey } from "./keyboard.ts";

const FELT = { contains: () => true, matches: () => true, closest: () => null };

/** Presses keys on the felt, and gives how many of them the game took. */
function press({ store }, keys, held = {}) {
  let taken = 0;
  const event = {
    ...held,
    target: FELT,
    currentTarget: FELT,
    composedPath: () => [FELT],
    preventDefault: () => taken++,
  };
  for (const key of keys)
    handleKey({ state: store.state, act: (change) => store.apply(byPlayer(change)) }, { key, ...event });
  return taken;
}

describe("the keys", () => {
  it("win a whole game", () => {
    const game = storeWith();
    for (const move of winningMoves()) {
      const [card, pile] = move.split("-");
      const source = game.store.state.game.position.piles.findIndex((cards) => cards.includes(card));
      press(game, source < 0 ? (pile ?? "d") : `${source + 1}${pile}`);
    }
    expect([game.moves(), game.spoken.at(-1)]).toEqual([
      winningMoves().join(" "),
      "You won! All 52 cards are on the table.",
    ]);
  });

  it("send a card to the obvious place, put one back, undo and redo", () => {
    const game = storeWith({ moves: FOUR_CARDS });
    press(game, ["1", "Escape", "3", "a"]);
    expect(game.moves()).toBe(`${FOUR_CARDS} 2C-4`);
    press(game, "uuur");
    expect([press(game, "zyd", { ctrlKey: true }), press(game, "z", { metaKey: true, shiftKey: true })]).toEqual([
      2, 1,
    ]);
    expect(game.moves()).toBe(FOUR_CARDS);
  });

  it("go by their place on a layout that lacks the letters or the digits", () => {
    const game = storeWith();
    for (const [key, code] of Object.entries({ в: "KeyD", é: "Digit2" })) press(game, key, { code });
    expect(game.moves()).toBe("d TH-2");
  });

  it("repeat only undo and redo while they are held", () => {
    const game = storeWith({ moves: FOUR_CARDS });
    press(game, "dhuu", { repeat: true });
    expect([game.moves(), game.store.state.question]).toEqual(["d TH-1 d 6S-2 d 2C-3", null]);
  });

  it.each([
    [{ controls: "hint" }, 1, `${FOUR_CARDS} d`],
    [{ mode: "replay" }, 3, "d"],
    [{ mode: "view" }, 0, FOUR_CARDS],
  ])("are left to the page where the game has no use for them: %j", (attributes, taken, moves) => {
    const game = storeWith({ moves: FOUR_CARDS }, attributes);
    expect([press(game, "rrudn"), game.moves()]).toEqual([taken, moves]);
  });
});
