import { OUTCOMES, referenceEngine, type Verdict } from "@corner-suite/engine";
import { DECK_SIZE, isCard } from "@corner-suite/engine/cards";
import { quote } from "@corner-suite/engine/errors";
import { OUTCOME_OF_VERDICT } from "@corner-suite/engine/reference-engine";
import type { GameFields } from "@corner-suite/protocol";
import { type EngineAnswer, isError, isListUpTo, MAX_BATCH_DEALS, type Op } from "@corner-suite/protocol";
import { Breakdown, type ProtocolClient } from "@corner-suite/protocol/client";
import type { Hello } from "@corner-suite/protocol/hello";
import type { ServedRequest } from "@corner-suite/protocol/requests";
import { cardsOf, countOf, type Deals, dealAt, isRange } from "@corner-suite/simulation/chunks";
import { secondsSince } from "../clock.ts";
import { type Attempt, type Contestant, ENGINE_SLICE_SECONDS } from "../contestant.ts";
import { Dropout } from "../guest.ts";
import type { Measurement } from "../plan.ts";
import { checksumOf, isFairPlay, PERFT_DEPTH, WORKLOADS } from "../workloads.ts";

/** A program that has said hello, under its name in the race. */
export interface Greeted {
  readonly name: string;
  readonly client: ProtocolClient;
  readonly hello: Hello;
}

/** One way to put a workload to a program. */
interface Method {
  readonly op: Op;
  /** The most deals that one request takes. */
  readonly mostDeals: number;
  requestFor(step: Measurement, from: number, count: number): ServedRequest;
  /** One number a deal, unless the answer is malformed. */
  read(answer: EngineAnswer, step: Measurement): unknown;
}

const BY_BATCH: Method = {
  op: "batch",
  mostDeals: MAX_BATCH_DEALS,
  requestFor: ({ workload, rules, piles, budget }, from, count) => {
    const player = WORKLOADS[workload].player ?? "solver";
    return { op: "batch", rules, piles, from: String(from), count, player, budget };
  },
  read: ({ outcomes, scores }, { workload }) =>
    isFairPlay(workload) ? upTo(DECK_SIZE, scores) : upTo(OUTCOMES.length - 1, outcomes),
};

const BY_DEAL: Method = {
  op: "deal",
  mostDeals: 1,
  requestFor: (_, deal) => ({ op: "deal", deal: String(deal) }),
  read: ({ cards }) => Array.isArray(cards) && cards.every(isCard) && [checksumOf(cards)],
};

const BY_PERFT: Method = {
  op: "perft",
  mostDeals: 1,
  requestFor: (step, deal) => ({ op: "perft", ...gameOf(step, deal), depth: PERFT_DEPTH }),
  read: ({ count }) => upTo(2 ** 32 - 1, [count]),
};

const BY_SOLVE: Method = {
  op: "solve",
  mostDeals: 1,
  requestFor: (step, deal) => ({ op: "solve", ...gameOf(step, deal), budget: step.budget }),
  read: ({ verdict }) =>
    typeof verdict === "string" && upTo(OUTCOMES.length - 1, [OUTCOME_OF_VERDICT[verdict as Verdict]]),
};

/** The program's contestant for a step, or why it has none. */
export function protocolContestant(program: Greeted, step: Measurement): Contestant | string {
  const { workload, rules } = step;
  const methods = methodsOf(step);
  const method = methods.find(({ op }) => program.hello.ops.includes(op));
  if (!method) return `Its hello does not list the op ${methods[methods.length - 1].op}.`;
  if (workload !== "deal" && !program.hello.rules.includes(rules))
    return `Its hello does not list the rule set ${rules}.`;
  return {
    name: program.name,
    sliceSeconds: ENGINE_SLICE_SECONDS,
    hasOwnPlayers: true,
    via: method === BY_BATCH ? "batch" : "requests",
    play: (deals) => play(program, step, method, deals),
  };
}

function methodsOf({ workload }: Measurement): Method[] {
  if (workload === "deal") return [BY_DEAL];
  if (workload === "perft") return [BY_PERFT];
  return isFairPlay(workload) ? [BY_BATCH] : [BY_BATCH, BY_SOLVE];
}

/** One request at a time, since nothing obliges an engine to take more. */
async function play(program: Greeted, step: Measurement, method: Method, deals: Deals): Promise<Attempt> {
  const answers = new Uint32Array(countOf(deals));
  const stride = isRange(deals) ? method.mostDeals : 1;
  let seconds = 0;
  for (let start = 0; start < answers.length; start += stride) {
    const [from, count] = [Number(dealAt(deals, start)), Math.min(stride, answers.length - start)];
    const place = count === 1 ? `On deal ${from}` : `On deals ${from} to ${from + (count - 1)}`;
    const request = method.requestFor(step, from, count);
    const began = performance.now();
    const answer = await program.client.ask(request).catch((error) => throwDropout(program, place, error));
    seconds += secondsSince(began);
    if (isError(answer)) {
      // An engine may serve only some of the players.
      const isFault = !isFairPlay(step.workload);
      throw new Dropout(program.name, `${place} it answered with the error ${quote(answer.error)}.`, isFault);
    }
    const numbers = method.read(answer, step);
    if (!Array.isArray(numbers) || numbers.length !== count)
      throw new Dropout(program.name, `${place} its answer to ${method.op} was malformed. Run conform on it.`, true);
    answers.set(numbers, start);
  }
  return { answers, seconds };
}

async function throwDropout({ name, client }: Greeted, place: string, error: unknown): Promise<never> {
  if (!(error instanceof Breakdown)) throw error;
  const advice = error.isTimeout ? " See --timeout and --budget." : "";
  const dropout = new Dropout(name, `${place}: ${error.message}${advice}${client.lastWords()}`, !error.isTimeout);
  // Its new start must not count against the next workload, which will show if it fails again.
  await client.hello().catch(() => {});
  throw dropout;
}

function gameOf({ rules, piles }: Measurement, deal: number): GameFields {
  return { rules, piles, cards: cardsOf(deal, referenceEngine), moves: [] };
}

function upTo(most: number, list: unknown): unknown {
  return isListUpTo(most, list) && list;
}
