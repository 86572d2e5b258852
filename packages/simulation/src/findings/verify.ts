// Has the checker, which shares no code with the solvers, confirm each verdict that the run counts.
import { type BatchResult, CornerSuiteError, InputError } from "@corner-suite/engine";
import { DECK_SIZE } from "@corner-suite/engine/cards";
import { verify as verifyClaim } from "@corner-suite/engine/verify";
import { gameInWords } from "@corner-suite/report/wording";
import { UNKNOWN, WON } from "../counting/outcomes.ts";
import { dealAt } from "../planning/deals.ts";
import { dealerOf, isSolver } from "../planning/setting.ts";
import type { Played } from "../running/batch.ts";
import type { Finding } from "./finding.ts";

interface Checks {
  readonly confirmed: number;
  readonly unchecked: number;
}

const CONTRADICTED = { result: "refuted", reason: "Asked for its evidence, it gave another answer." };

/** The players of a race share the solver's batch, which is checked once. */
const checked = new WeakMap<BatchResult, Checks>();

export const verify: Finding<Checks, Checks> = {
  concerns: (setting, options) => isSolver(setting) || options.best === true,
  checkRun(settings): void {
    if (settings.some((setting) => setting.verify)) return;
    throw new InputError(
      "bad-player",
      "--verify checks the solver's verdicts, and this run has none. Add solver to the players, or add --best.",
    );
  },
  find(played, solved): Checks {
    const batch = solved();
    const checks = checked.get(batch) ?? checkAll({ ...played, batch });
    checked.set(batch, checks);
    return checks;
  },
  zero: { confirmed: 0, unchecked: 0 },
  count: (checks) => checks,
  fieldsOf: (checks) => checks,
};

function checkAll({ engine, setting, deals, batch: { outcomes, scores } }: Played): Checks {
  const { rules, piles, position, budget } = setting;
  const startOf = dealerOf(setting, engine);
  let confirmed = 0;
  for (let i = 0; i < outcomes.length; i++) {
    if (outcomes[i] === UNKNOWN) continue;
    const deal = dealAt(deals, i);
    // A batch gives no evidence, so the deal is solved again. The checker deals the cards for itself.
    const { verdict, moves, proof, best } = engine.solve(startOf(deal), { budget: budget ?? undefined, prove: true });
    const [counted, shown] = [scores[i], verdict === "winnable" ? DECK_SIZE : best?.score];
    if (verdict === "unknown" || (counted > 0 && shown === undefined)) continue;
    const stock = position
      ? { position, future: deal }
      : typeof deal === "number"
        ? { deal }
        : { cards: deal.split(" ") };
    const { result, reason } =
      (verdict === "winnable") === (outcomes[i] === WON) && (counted === 0 || counted === shown)
        ? verifyClaim({ rules, piles, ...stock, verdict, moves, proof, best: counted > 0 ? best : null })
        : CONTRADICTED;
    if (result === "confirmed") confirmed++;
    if (result !== "refuted") continue;
    const where = `deal ${deal}${position ? " of the position" : ""} (${gameInWords(setting)})`;
    throw new CornerSuiteError("refuted", `The solver's answer for ${where} is refuted. ${reason}`);
  }
  return { confirmed, unchecked: outcomes.length - confirmed };
}
