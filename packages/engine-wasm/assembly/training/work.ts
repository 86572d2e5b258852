// For the tests: how much work the expert does, which no call of the engine tells.

import { dealPosition } from "../deal";
import { tablesValued } from "../players/expert/network";
import { Player, playToEnd } from "../players/players";
import { POSITION_BYTES, Position } from "../position";
import { setRules, Unplayable } from "../rule-set";

const GAME: Position = changetype<Position>(memory.data(POSITION_BYTES, 16));

/** How many tables the expert values in a deal. */
export function workOf(fate: Unplayable, piles: i32, deal: u32): i32 {
  const before = tablesValued;
  setRules(piles, true, fate);
  GAME.clear();
  dealPosition(GAME, 0, deal, GAME.cards);
  playToEnd(GAME, Player.Expert, 0);
  return tablesValued - before;
}
