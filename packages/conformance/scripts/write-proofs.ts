// Writes vectors/optional/proofs.json: pnpm --filter @corner-suite/conformance vectors
import { writeFileSync } from "node:fs";
import { dealCards, RULE_SET_NAMES, type RuleSetName, referenceEngine } from "@corner-suite/engine";
import { hasProofs, resolveRules } from "@corner-suite/engine/rule-sets";
import type { GameFields } from "@corner-suite/protocol";
import { startingFrom } from "@corner-suite/protocol/start";
import { referenceVector } from "../src/fuzz/oracle.ts";
import { replay } from "../src/replay.ts";
import { loadVectors, VECTOR_FORMAT } from "../src/vectors.ts";

const BUDGET = 20_000;
/** With few piles a plain search decides a whole deal, and the checker needs next to no time. */
const DEALS = [
  { deal: 1, piles: 1 },
  { deal: 2, piles: 3 },
  { deal: 6, piles: 5 },
  { deal: 3, piles: 9 },
  { deal: 4, piles: 9 },
];
const ENDGAMES = { winnable: 1, unwinnable: 2 };

// Whole deals, games that are under way or over, and the solver's endgames with and without their history.
const lines = RULE_SET_NAMES.filter((rules) => hasProofs(resolveRules({ rules }))).flatMap((rules) =>
  [...games(rules), ...endgames(rules)].map(([title, game]) => {
    const { verdict, best } = referenceEngine.solve(replay(game).position, { prove: true });
    const request = { op: "prove", ...game, budget: BUDGET } as const;
    const expect = { verdict, bestScore: best?.score };
    return JSON.stringify(referenceVector(`evidence for ${title} (${rules})`, request, expect));
  }),
);
const text = `{"$schema":"../schema.json","version":${VECTOR_FORMAT},"vectors":[\n${lines.join(",\n")}\n]}\n`;
writeFileSync("vectors/optional/proofs.json", text);

function games(rules: RuleSetName): [string, GameFields][] {
  const game = { rules, piles: 2, cards: dealCards(1) };
  return [
    ...DEALS.map(({ deal, piles }): [string, GameFields] => [
      `deal ${deal} with ${piles} pile${piles > 1 ? "s" : ""}`,
      { rules, piles, cards: dealCards(deal), moves: [] },
    ]),
    ["a game whose drawn card waits", { ...game, moves: ["d", "8D-1", "d"] }],
    ["a game whose third card has fitted nowhere", { ...game, moves: ["d", "8D-1", "d", "TS-2", "d"] }],
  ];
}

function endgames(rules: RuleSetName): [string, GameFields][] {
  return Object.entries(ENDGAMES).flatMap(([verdict, count]) =>
    loadVectors(["solver"])
      .flatMap(({ name, request, expect }) => {
        const isWanted = request.op === "solve" && request.rules === rules && name.startsWith("an endgame");
        if (!isWanted || expect.verdict !== verdict) return [];
        const { op, budget, ...game } = request;
        return [game];
      })
      .slice(0, count)
      .flatMap((game, index): [string, GameFields][] => [
        [`${verdict} endgame ${index + 1}`, game],
        [`${verdict} position ${index + 1}`, { ...startingFrom(replay(game).position), moves: [] }],
      ]),
  );
}
