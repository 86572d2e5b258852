import { plural } from "@corner-suite/report/wording";
import { countOf, type Deals, dealAt, sliceDeals } from "@corner-suite/simulation/chunks";
import { type AnswerSheet, firstDisagreement } from "./agreement.ts";
import type { Contestant } from "./contestant.ts";
import { type Meter, splitMeter } from "./meter.ts";
import { basisOf, type Step } from "./plan.ts";
import type { Comparison, Disagreement, Speed } from "./report.ts";
import { growSample, type Sample } from "./sample.ts";
import { LEAST_SAMPLES, type Pass, ratioOf, timePasses } from "./timing.ts";
import { WORKLOADS } from "./workloads.ts";

const UNDECIDED_NAMED = 10;
/** The slowest contestant warms up twice and is timed three times, and the others take about one turn. */
const TURNS = LEAST_SAMPLES + 3;

interface Result extends AnswerSheet {
  readonly speed: Speed;
  readonly givenUp: readonly number[];
}

/** Times the contestants on the same deals, the slowest being last, and compares the answers that they gave then. */
export async function compare(
  step: Step,
  contestants: readonly Contestant[],
  meter: Meter,
): Promise<Comparison | Disagreement> {
  const [warming, timing] = splitMeter(meter, [1, TURNS - 1]);
  const warmUps = await warmUp(step, contestants, warming);
  const count = step.playsAll ? countOf(step.deals) : Math.min(...warmUps.map(({ deals }) => deals));
  const deals = sliceDeals(step.deals, 0, count);
  const meters = splitMeter(
    timing,
    contestants.map((_, index) => (index === contestants.length - 1 ? LEAST_SAMPLES : 1)),
  );
  const results: Result[] = [];
  for (const [index, contestant] of contestants.entries())
    results.push(await time(step, contestant, deals, warmUps[index], meters[index]));
  return firstDisagreement(step, deals, results) ?? comparisonOf(step, deals, results);
}

/** The slowest goes first, since no other then needs to go further than it got. */
async function warmUp(step: Step, contestants: readonly Contestant[], meter: Meter): Promise<Sample[]> {
  const samples: Sample[] = [];
  for (const contestant of contestants.toReversed()) {
    const [earlier] = samples;
    const most = step.playsAll || !earlier ? countOf(step.deals) : earlier.deals;
    const sample = await growSample(most, step.seconds / TURNS, (start, count, share) => {
      meter(earlier ? 1 : share, `warming up ${contestant.name}`);
      return contestant.play(sliceDeals(step.deals, start, count));
    });
    samples.unshift(sample);
  }
  return samples;
}

async function time(step: Step, contestant: Contestant, deals: Deals, warm: Sample, meter: Meter): Promise<Result> {
  const count = countOf(deals);
  const stride = Math.min(count, Math.ceil((warm.deals / warm.seconds) * contestant.sliceSeconds));
  const answers = new Uint32Array(count);
  const pass: Pass = async (onShare) => {
    let seconds = 0;
    for (let start = 0; start < count; start += stride) {
      onShare(start / count);
      const attempt = await contestant.play(sliceDeals(deals, start, Math.min(stride, count - start)));
      answers.set(attempt.answers, start);
      seconds += attempt.seconds;
    }
    return seconds;
  };
  const activity = `timing ${contestant.name} on ${plural(count, "deal")}`;
  const speed = await timePasses(pass, {
    deals: count,
    seconds: step.seconds / TURNS,
    // A sample cut to fit the time is too short for the compiler to have finished, so it is played once more.
    warmSeconds: step.playsAll ? warm.seconds : 0,
    onShare: (share) => meter(share, activity),
  });
  const givenUp = contestant.provesWinsOnly ? [] : placesOf(WORKLOADS[step.workload].unknown, answers);
  return { name: contestant.name, answers, speed, givenUp };
}

function placesOf(answer: number | undefined, answers: Uint32Array): number[] {
  const places: number[] = [];
  for (let index = 0; index < answers.length; index++) if (answers[index] === answer) places.push(index);
  return places;
}

function comparisonOf(step: Step, deals: Deals, results: readonly Result[]): Comparison {
  const yardstick = results[results.length - 1].speed;
  const undecided = new Set(results.flatMap(({ givenUp }) => givenUp.slice(0, UNDECIDED_NAMED)));
  return {
    ...basisOf(step, countOf(deals)),
    speeds: results.map(({ name, speed, givenUp }) => ({
      name,
      ...speed,
      ...ratioOf(speed, yardstick),
      unknown: givenUp.length,
    })),
    undecided: [...undecided]
      .sort((a, b) => a - b)
      .slice(0, UNDECIDED_NAMED)
      .map((index) => String(dealAt(deals, index))),
  };
}
