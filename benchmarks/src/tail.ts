import type { Engine } from "@corner-suite/engine";
import { OUTCOME_OF_VERDICT } from "@corner-suite/engine/reference-engine";
import { plural } from "@corner-suite/report/wording";
import { cardsOf, countOf, dealAt, sliceDeals, UNKNOWN } from "@corner-suite/simulation/chunks";
import { checkAgreement } from "./agreement.ts";
import { secondsSince } from "./clock.ts";
import { histogramOf, quantileOf } from "./distribution.ts";
import type { Meter } from "./meter.ts";
import { basisOf, type Measurement } from "./plan.ts";
import type { SlowDeal, Tail } from "./report.ts";
import { growSample } from "./sample.ts";

/** A reading may be out by one tick of the clock, so a quick call is repeated for several. */
const TICKS = { firstLook: 4, closerLook: 20 };
const CLOSER_LOOKS = 3;
const SLOWEST_NAMED = 10;
const WARM_UP_SHARE = 0.1;
const FIRST_UPDATE_SECONDS = 1;

type Timed = Omit<SlowDeal, "deal">;

/** Times each deal by itself, as a page that asks about one game would wait for it. `onUpdate` takes the figures so far. */
export async function measureTail(
  step: Measurement,
  engine: Engine,
  tick: number,
  meter: Meter,
  onUpdate: ((tail: Tail) => void) | undefined,
): Promise<Tail> {
  const most = countOf(step.deals);
  const timeDeal = (index: number): Timed => timeSolve(step, engine, index, TICKS.firstLook * tick);
  await growSample(most, step.seconds * WARM_UP_SHARE, (start, count) => {
    meter(0, `warming up ${engine.name}`);
    for (let index = start; index < start + count; index++) timeDeal(index);
  });
  const [times, outcomes]: number[][] = [[], []];
  const activity = `timing ${engine.name} deal by deal${step.playsAll ? ` on ${plural(most, "deal")}` : ""}`;
  const began = performance.now();
  const allowed = step.playsAll ? Number.POSITIVE_INFINITY : step.seconds * (1 - WARM_UP_SHARE);
  await growSample(most, allowed, (start, count) => {
    if (secondsSince(began) > FIRST_UPDATE_SECONDS) onUpdate?.(tailOf(step, engine, tick, times, outcomes));
    for (let index = start; index < start + count; index++) {
      meter(Math.max(index / most, secondsSince(began) / allowed), activity);
      const { seconds, verdict } = timeDeal(index);
      times.push(seconds);
      outcomes.push(OUTCOME_OF_VERDICT[verdict]);
    }
  });
  return tailOf(step, engine, tick, times, outcomes);
}

function tailOf(step: Measurement, engine: Engine, tick: number, times: number[], outcomes: readonly number[]): Tail {
  checkAgreement(step, sliceDeals(step.deals, 0, times.length), [{ contestant: engine, answers: outcomes }]);
  const slowest = confirmSlowest(times, (index) => timeSolve(step, engine, index, TICKS.closerLook * tick));
  const sorted = Float64Array.from(times).sort();
  return {
    ...basisOf(step, times.length),
    engine: engine.name,
    unknown: outcomes.filter((outcome) => outcome === UNKNOWN).length,
    median: quantileOf(sorted, 0.5),
    p99: quantileOf(sorted, 0.99),
    worst: quantileOf(sorted, 1),
    slowest: slowest.map(([index, timed]) => ({ deal: String(dealAt(step.deals, index)), ...timed })),
    histogram: histogramOf(sorted),
  };
}

/** The mean time of as many calls as it takes to fill `leastSeconds`, starting as the clock ticks. */
function timeSolve(
  { rules, piles, budget, deals }: Measurement,
  engine: Engine,
  index: number,
  leastSeconds: number,
): Timed {
  const game = { rules, piles, cards: cardsOf(dealAt(deals, index), engine) };
  const before = performance.now();
  let began = before;
  while (began === before) began = performance.now();
  for (let calls = 1; ; calls++) {
    const { verdict, states } = engine.solve(game, { budget });
    const seconds = secondsSince(began);
    if (seconds >= leastSeconds) return { seconds: seconds / calls, verdict, states };
  }
}

/**
 * A pause of the machine makes an easy deal look slow. So the slowest are timed again, and keep their best time,
 * until no deal that was timed only once is among them. Corrects `times` too.
 */
function confirmSlowest(times: number[], timeDeal: (index: number) => Timed): [index: number, timed: Timed][] {
  const suspects = Uint32Array.from(times.keys()).sort((a, b) => times[b] - times[a]);
  let slowest: [number, Timed][] = [];
  for (const index of suspects) {
    if (slowest.length === SLOWEST_NAMED && times[index] <= slowest[SLOWEST_NAMED - 1][1].seconds) break;
    const [best] = Array.from({ length: CLOSER_LOOKS }, () => timeDeal(index)).sort((a, b) => a.seconds - b.seconds);
    times[index] = best.seconds;
    slowest.push([index, best]);
    slowest = slowest.sort(([, a], [, b]) => b.seconds - a.seconds).slice(0, SLOWEST_NAMED);
  }
  return slowest;
}
