import { formatPosition, type Position } from "@corner-suite/engine";
import { quote } from "@corner-suite/engine/errors";
import { hasBestScore, hasProofs } from "@corner-suite/engine/rule-sets";
import { verify } from "@corner-suite/engine/verify";
import { type EngineAnswer, isJsonObject } from "@corner-suite/protocol";
import { fault, type Judgement } from "./explain.ts";

/** Judges the evidence that comes with a right verdict. A loss has many proofs, so it is checked and never compared. */
export function judgeEvidence(
  start: Position,
  expect: EngineAnswer,
  { verdict, moves, proof, best }: EngineAnswer,
): Judgement {
  const { rules } = start;
  const isLoss = verdict === "unwinnable";
  if (isLoss && !hasProofs(rules)) return { fault: null };
  if (isLoss && !isJsonObject(proof))
    return { fault: fault(`A loss comes with a "proof", such as {"from":26,"to":28}, not ${quote(proof)}.`) };
  const position = formatPosition(start);
  const { result, reason } = verify({ position, rules: rules.name, piles: rules.piles, verdict, moves, proof, best });
  if (result === "refuted") return { fault: fault(`The evidence is false. ${reason}`) };
  if (isJsonObject(best) && best.score !== (expect.bestScore ?? best.score))
    return { fault: fault(`The best score is ${expect.bestScore}, not ${quote(best.score)}.`) };
  // An engine that offers no best scores leaves the field out. Null says that its budget ran out.
  return { fault: null, isUndecided: result === "unchecked" || (isLoss && hasBestScore(rules) && best === null) };
}
