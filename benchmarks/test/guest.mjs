// An engine for one rule set, without batches. It answers as the reference does, but for the habit that it is given.
import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { referenceEngine } from "../../dist/index.js";

const [habit, pidFile] = process.argv.slice(2);

const SOLVERS = {
  lies: () => ({ verdict: "winnable", moves: [] }),
  mumbles: () => ({ verdict: "constructor" }),
  crashes: () => new Promise(() => process.stderr.write("last words\n", () => process.exit(3))),
  hangs: () => new Promise(() => writeFileSync(pidFile, `pids ${process.pid} ${spawn("sleep", ["600"]).pid}`)),
};

const OPS = {
  hello: () => ({
    protocol: 1,
    name: habit,
    rules: [habit === "only-waste" ? "waste" : "strict"],
    ops: ["deal", "play", "solve"],
  }),
  deal: ({ deal }) => ({ cards: referenceEngine.deal(deal) }),
  play: (game) => referenceEngine.play(game),
  solve: SOLVERS[habit] ?? ((game) => referenceEngine.solve(game, { budget: game.budget })),
};

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  const answer = await (async () => OPS[request.op](request))().catch(({ index }) => ({ illegal: index }));
  console.log(JSON.stringify({ id: request.id, ...answer }));
}
