// An engine command that answers as the reference does, but for the habit named by its first argument.
import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { RULE_SET_NAMES, referenceEngine } from "../../../dist/index.js";

const [habit, pidFile] = process.argv.slice(2);
const write = (text) => process.stdout.write(text);
const send = (answer) => write(`${JSON.stringify(answer)}\n`);
const stayAlive = () => setTimeout(() => {}, 100_000);
const atPlay = (misbehave) => (answer, request) => (request.op === "play" ? misbehave(answer) : send(answer));
const withHello = (fields) => (answer, request) => send(request.op === "hello" ? { ...answer, ...fields } : answer);

function flood(text) {
  while (write(text));
  process.stdout.once("drain", () => flood(text));
}

function startChild() {
  const child = spawn(process.execPath, ["-e", "setTimeout(() => {}, 100000)"], { stdio: "inherit" });
  child.unref();
  const pids = `pids ${process.pid} ${child.pid}\n`;
  process.stderr.write(pids);
  if (pidFile) writeFileSync(pidFile, pids);
}

const HABITS = {
  "own-style": (answer) => {
    const restyled = { ...answer, legal: answer.legal?.toReversed(), illegal: answer.illegal ?? null, error: null };
    const fields = Object.entries({ ...restyled, why: "Nope, not that one." }).reverse();
    write(` ${JSON.stringify(Object.fromEntries(fields))}\r\n`);
  },
  "in-pieces": (answer) => {
    const line = `${JSON.stringify({ ...answer, padding: "é".repeat(answer.protocol ? 600_000 : 1) })}\n`;
    write(line.slice(0, 9));
    setImmediate(() => write(line.slice(9)));
  },
  minimal: withHello({ rules: ["standard", "klondike"], ops: ["deal", "play"] }),
  "no-rules": withHello({ rules: [] }),
  "no-ops": withHello({ ops: [] }),
  "protocol-2": withHello({ protocol: 2 }),
  "only-greedy": (answer, { id, op, player }) =>
    send(op === "choose" && player !== "greedy" ? { id, error: "?" } : answer),
  "no-player": (answer, { id, op }) => send(op === "choose" ? { id, error: "?" } : answer),
  "crashes-on-two-piles": (answer, { piles }) => (piles === 2 ? process.exit(3) : send(answer)),
  errors: atPlay(({ id }) => send({ id, error: "not today" })),
  hangs: atPlay(() => {
    process.on("SIGTERM", () => {});
    startChild();
    stayAlive();
  }),
  crashes: atPlay(() => {
    process.stderr.write("noise\n".repeat(5000));
    startChild();
    process.stderr.write("\u001b[31mlast words\n", () => process.exit(3));
  }),
  "floods-a-line": atPlay(() => flood("x".repeat(65536))),
  "floods-lines": atPlay((answer) => flood(`${JSON.stringify(answer)}\n`)),
  chatters: atPlay(() => write("Thinking <hard> & long...\n")),
  "wrong-id": atPlay((answer) => send({ ...answer, id: String(answer.id) })),
  lingers: (answer, { op }) => {
    if (op === "hello") process.stdin.on("end", () => stayAlive() && startChild());
    send(answer);
  },
  "says-goodbye": (answer, { op }) => {
    if (op === "hello") process.stdin.on("end", () => write("Bye\n"));
    send(answer);
  },
  "leaves-a-child": (answer, { op }) => {
    if (op === "hello") startChild();
    send(answer.protocol ? answer : { id: answer.id, cards: [] });
  },
};

function answerTo({ op, ...request }) {
  try {
    if (op === "hello") return { protocol: 1, name: habit, rules: RULE_SET_NAMES, ops: ["deal", "play", "choose"] };
    if (op === "deal") return { cards: referenceEngine.deal(request.deal) };
    return op === "play" ? referenceEngine.play(request) : { moves: referenceEngine.choose(request, "greedy") };
  } catch (error) {
    return { illegal: error.index };
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  HABITS[habit]({ id: request.id, ...answerTo(request) }, request);
}
