import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Engine } from "@corner-suite/engine";
import { playChunk } from "@corner-suite/simulation/chunks";
import { secondsSince } from "../clock.ts";
import { type Attempt, type Contestant, ENGINE_SLICE_SECONDS } from "../contestant.ts";
import type { Measurement } from "../plan.ts";
import { settingOf, WORKLOADS } from "../workloads.ts";

/** What a thread of `simulate` does with each output, and last with none, which is the yardstick. */
export function outputContestants(engine: Engine, step: Measurement): Contestant[] {
  const plain = settingOf(WORKLOADS[step.workload].player ?? "solver", step);
  const runs = {
    "--losses": { settings: [{ ...plain, losses: true as const }], wantsGames: false },
    "--save-games": { settings: [plain], wantsGames: true },
    none: { settings: [plain], wantsGames: false },
  };
  return Object.entries(runs).map(([name, run]) => ({
    name,
    sliceSeconds: ENGINE_SLICE_SECONDS,
    isUncompared: true,
    play(deals): Attempt {
      const began = performance.now();
      const { games } = playChunk({ start: 0, deals, wantsRows: false, ...run }, engine);
      return { answers: new Uint8Array(), seconds: secondsSince(began) + (run.wantsGames ? secondsToWrite(games) : 0) };
    },
  }));
}

function secondsToWrite(bytes: Uint8Array): number {
  const folder = mkdtempSync(join(tmpdir(), "corner-suite-"));
  try {
    const began = performance.now();
    writeFileSync(join(folder, "games.jsonl"), bytes);
    return secondsSince(began);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
