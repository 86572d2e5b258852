import { dealCards, type Engine, type FairPlayerName, type RuleSetName } from "@corner-suite/engine";
import { FAIR_PLAYER_NAMES } from "@corner-suite/engine/argument-checks";
import { DEFAULT_PILES, MAX_PILES } from "@corner-suite/engine/rule-sets";
import type { MovesRequest } from "@corner-suite/protocol/requests";
import { Examiner } from "./examiner.ts";
import { type ConformanceOptions, settingsOf } from "./options.ts";
import { type Check, type ConformanceReport, reportOf } from "./report.ts";
import { inProcess } from "./subject.ts";

const GROUP = "players";

/** Deal 6 can be won, so that good play goes deep. Few piles fill the waste or hand, and many give late positions. */
const TABLES = [
  { deal: 6, piles: DEFAULT_PILES, seed: 0 },
  { deal: 2, piles: 4, seed: 2 ** 32 + 1 },
  { deal: 3, piles: MAX_PILES, seed: Number.MAX_SAFE_INTEGER },
];

interface Match {
  readonly rules: RuleSetName;
  readonly player: FairPlayerName;
  readonly deal: number;
  readonly piles: number;
  readonly seed: number;
}

/** Checks, turn by turn through whole games, that each fair player makes exactly the same moves in both engines. */
export async function checkSameMoves(
  engine: Engine,
  reference: Engine,
  options: ConformanceOptions = {},
): Promise<ConformanceReport> {
  const settings = settingsOf(options);
  // The players are no rule of the game, so a filter by rule leaves them out.
  if (settings.cites || !settings.suite || !settings.ops.includes("choose")) return reportOf([]);
  const examiner = new Examiner(inProcess(engine, settings.timeoutSeconds), engine.name, settings);
  const matches = settings.rules.flatMap((rules) =>
    FAIR_PLAYER_NAMES.flatMap((player) =>
      TABLES.map((table) => ({ ...table, rules, player, piles: settings.piles ?? table.piles })),
    ),
  );
  const checks: Check[] = [];
  for (const match of matches) checks.push(await checkMatch(examiner, reference, match));
  return reportOf(checks);
}

async function checkMatch(examiner: Examiner, reference: Engine, match: Match): Promise<Check> {
  const { rules, piles, deal, player, seed } = match;
  const name = `${player} plays deal ${deal} with ${piles} piles as on the ${reference.name} engine (${rules})`;
  if (examiner.stopReason) return examiner.skippedCheck(GROUP, name, examiner.stopReason);
  let request: MovesRequest = { op: "choose", rules, piles, cards: dealCards(deal), moves: [], player, seed };
  for (;;) {
    const moves = reference.choose(request, player, { seed });
    const attempt = await examiner.attempt({ name, cites: [], request, expect: { moves } });
    if (attempt.fault || moves.length === 0) return examiner.checkOf(GROUP, attempt);
    request = { ...request, moves: [...request.moves, ...moves] };
  }
}
