import { type Engine, layoutsWithinReach, type Position, type View } from "@corner-suite/engine";
import { MAX_BATCH_SIZE } from "@corner-suite/engine/argument-checks";
import { parseWhole } from "@corner-suite/engine/checks";
import { checkOptions } from "@corner-suite/engine/fields";
import { type MoveKey, randomSource } from "@corner-suite/engine/players/move-random";
import { uncheckedLegalMoves } from "@corner-suite/engine/position";
import { uncheckedView } from "@corner-suite/engine/view";
import { WON } from "../counting/outcomes.ts";
import type { PlayerContext, RolloutOptions } from "./types.ts";

const DEFAULT_FUTURES = 100;
const ROLLOUT_FIELDS = {
  count: "number",
  player: "string",
  budget: "number",
  drawFirst: "boolean",
  winsOnly: "boolean",
};
/** The future with the number of the deal in play is its real stock, so rollouts keep far from the usual numbers. */
const FIRST_FUTURE = 2 ** 52;

/** What a module's player is called with. */
export function argumentsFor(
  position: Position,
  key: MoveKey,
  engine: Engine,
  params: PlayerContext["params"],
): [View, PlayerContext] {
  // A copy, so that a player which sorts or changes what it sees does not change the game.
  const { rules, piles, held } = position;
  const view = {
    ...uncheckedView(position),
    rules: { ...rules },
    piles: piles.map((pile) => [...pile]),
    held: [...held],
  };
  const tools: PlayerContext = {
    legal: uncheckedLegalMoves(position),
    params,
    random: randomSource(key),
    layoutsWithinReach: (from = view) => layoutsWithinReach(from),
    rollouts: (from = view, options = {}) => rollouts(engine, key, from, options),
  };
  return [view, tools];
}

function rollouts(
  engine: Engine,
  key: MoveKey,
  position: View,
  options: RolloutOptions,
): ReturnType<PlayerContext["rollouts"]> {
  const { count: wanted = DEFAULT_FUTURES, player = "expert", ...rest } = checkOptions(options, ROLLOUT_FIELDS);
  const count = parseWhole(wanted, { code: "bad-range", subject: "A count of futures", min: 1, max: MAX_BATCH_SIZE });
  const deals = { from: FIRST_FUTURE + Number(key >> 13n), count };
  // The layout after the last card is one to judge like any other, though no draw follows it.
  const drawFirst = rest.drawFirst && position?.unseen?.length !== 0;
  const batch = engine.runBatch({ ...rest, position, player, deals, drawFirst });
  return { ...batch, rate: batch.outcomes.filter((outcome) => outcome === WON).length / count };
}
