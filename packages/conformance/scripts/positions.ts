import { RULE_SET_NAMES, type RuleSetName } from "@corner-suite/engine";
import { DECK_SIZE } from "@corner-suite/engine/cards";
import { startingFrom } from "@corner-suite/protocol/start";
import { Dice } from "../src/fuzz/dice.ts";
import { referenceVector } from "../src/fuzz/oracle.ts";
import { momentsOf, withIllegalMove } from "../src/fuzz/questions.ts";
import { scatteredPosition } from "../src/fuzz/scatter.ts";
import { steerFrom } from "../src/fuzz/steer.ts";
import { replay } from "../src/replay.ts";
import { type CheckedVector, loadVectors } from "../src/vectors.ts";
import { vectorsOf } from "./case.ts";
import { POSITIONS } from "./position-cases.ts";

const PILE_COUNTS = [3, 9, 15];
const PERFT_DEPTH = 2;

/** The written cases, games from scattered positions, and the solver's endgames without their history. */
export function positionVectors(): CheckedVector[] {
  return [...POSITIONS.flatMap(vectorsOf), ...RULE_SET_NAMES.flatMap(scatteredVectors), ...endgames()];
}

function scatteredVectors(rules: RuleSetName, seed: number): CheckedVector[] {
  const dice = new Dice(seed);
  return PILE_COUNTS.flatMap((piles) => {
    const moments = momentsOf(steerFrom(dice, scatteredPosition(dice, { rules, piles }), DECK_SIZE));
    const [start, end] = [moments[0], moments[moments.length - 1]];
    const title = `a position of ${piles} piles (${rules})`;
    return [
      referenceVector(`a whole game from ${title}`, { op: "play", ...end.game }),
      referenceVector(`an illegal move in ${title}`, { op: "play", ...withIllegalMove(dice, start) }),
      referenceVector(`perft ${PERFT_DEPTH} from ${title}`, { op: "perft", ...start.game, depth: PERFT_DEPTH }),
    ];
  });
}

function endgames(): CheckedVector[] {
  return loadVectors(["solver"]).flatMap(({ name, request, ...rest }) => {
    if (request.op !== "solve" || !name.startsWith("an endgame")) return [];
    const start = startingFrom(replay(request).position);
    return { name: name.replace("an endgame", "a position"), ...rest, request: { ...request, ...start, moves: [] } };
  });
}
