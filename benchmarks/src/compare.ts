import { listWords } from "@corner-suite/engine/errors";
import { plural } from "@corner-suite/report/wording";
import { countOf, type Deals, dealAt, sliceDeals } from "@corner-suite/simulation/chunks";
import { checkAgreement } from "./agreement.ts";
import type { Contestant } from "./contestant.ts";
import { type Meter, splitMeter } from "./meter.ts";
import { basisOf, type Measurement } from "./plan.ts";
import type { Comparison, ContestantSpeed, Ratio, Speed } from "./report.ts";
import type { Entrant } from "./round.ts";
import { growSample, type Sample } from "./sample.ts";
import { LEAST_ROUNDS, timeInTurns } from "./timing.ts";
import { WORKLOADS } from "./workloads.ts";

const UNDECIDED_NAMED = 10;
/** Two solvers reach the end of one budget on different deals, so the slower may decide this share fewer. */
const SHORTFALL_ALLOWED = 0.01;
const NO_RATIO = { ratio: null, ratioMargin: null };
/** The slowest contestant warms up twice and is timed three times, and the others take about as long as it does once. */
const SHARES = LEAST_ROUNDS + 3;
/** Code that has run for less has not been compiled in full. */
const WARM_SECONDS = 0.25;

/** A contestant on the clock, with the answers that it gave last. */
interface Racer extends Entrant {
  readonly contestant: Contestant;
  readonly answers: Uint32Array;
}

/**
 * Times the contestants in turns on the same deals, and throws `AnswersDiffer` as soon as two of them do.
 * `onUpdate` takes the figures so far.
 */
export async function compare(
  step: Measurement,
  contestants: readonly Contestant[],
  meter: Meter,
  onUpdate: (comparison: Comparison) => void,
): Promise<Comparison> {
  const [warming, timing] = splitMeter(meter, [1, SHARES - 1]);
  const warmUps = await warmUp(step, contestants, warming);
  const count = step.playsAll ? countOf(step.deals) : Math.min(...warmUps.map(({ deals }) => deals));
  const deals = sliceDeals(step.deals, 0, count);
  const racers = contestants.map((contestant, index) => racerOf(contestant, deals, warmUps[index]));
  // A sample cut to fit the time is too short for the compiler to have finished, so it is played once more.
  const isCold = ({ deals, seconds }: Sample): boolean => !step.playsAll || (deals === count && seconds < WARM_SECONDS);
  const activity = `timing ${listWords(contestants.map(({ name }) => name))} on ${plural(count, "deal")}`;
  const speeds = await timeInTurns(racers, {
    deals: count,
    seconds: step.seconds / SHARES,
    cold: racers.filter((_, index) => isCold(warmUps[index])),
    onShare: (share) => timing(share, activity),
    onRound: (sofar) => onUpdate(comparisonOf(step, deals, racers, sofar)),
  });
  return comparisonOf(step, deals, racers, speeds);
}

/** The last is usually the slowest. It goes first, since no other then needs to go further than it got. */
async function warmUp(step: Measurement, contestants: readonly Contestant[], meter: Meter): Promise<Sample[]> {
  const samples: Sample[] = [];
  const sheets: { contestant: Contestant; answers: number[] }[] = [];
  const reached = (): number => Math.min(countOf(step.deals), ...samples.map(({ deals }) => deals));
  for (const contestant of contestants.toReversed()) {
    const answers: number[] = [];
    const most = step.playsAll ? countOf(step.deals) : reached();
    const sample = await growSample(most, step.seconds / SHARES, async (start, count, share) => {
      meter(samples.length > 0 ? 1 : share, `warming up ${contestant.name}`);
      for (const answer of (await contestant.play(sliceDeals(step.deals, start, count))).answers) answers.push(answer);
    });
    samples.unshift(sample);
    sheets.unshift({ contestant, answers });
  }
  checkAgreement(step, sliceDeals(step.deals, 0, reached()), sheets);
  return samples;
}

function racerOf(contestant: Contestant, deals: Deals, warm: Sample): Racer {
  const count = countOf(deals);
  const slices = Math.max(
    1,
    Math.min(count, Math.round((count / warm.deals) * (warm.seconds / contestant.sliceSeconds))),
  );
  const answers = new Uint32Array(count);
  return {
    contestant,
    answers,
    slices,
    async play(slice): Promise<number> {
      const [start, end] = [slice, slice + 1].map((cut) => Math.floor((cut * count) / slices));
      const attempt = await contestant.play(sliceDeals(deals, start, end - start));
      answers.set(attempt.answers, start);
      return attempt.seconds;
    },
  };
}

function comparisonOf(
  step: Measurement,
  deals: Deals,
  racers: readonly Racer[],
  speeds: (Speed & Ratio)[],
): Comparison {
  checkAgreement(step, deals, racers);
  const { unknown, win } = WORKLOADS[step.workload];
  const givenUp = racers.map(({ contestant, answers }) =>
    contestant.provesWinsOnly ? [] : placesOf(unknown, answers),
  );
  const undecided = new Set(givenUp.flatMap((places) => places.slice(0, UNDECIDED_NAMED)));
  const rows = racers.map(({ contestant: { name, via = null, isUncompared }, answers }, index) => ({
    name,
    ...speeds[index],
    decided: answers.length - givenUp[index].length,
    unknown: givenUp[index].length,
    won: win === undefined || isUncompared ? null : placesOf(win, answers).length,
    via,
  }));
  return {
    ...basisOf(step, countOf(deals)),
    speeds: rows.map((row) => (isFairRace(row, rows[rows.length - 1]) ? row : { ...row, ...NO_RATIO })),
    undecided: [...undecided]
      .sort((a, b) => a - b)
      .slice(0, UNDECIDED_NAMED)
      .map((index) => String(dealAt(deals, index))),
  };
}

/** Giving up is quick, so the faster of two has to decide as many deals as the other. */
function isFairRace(...pair: ContestantSpeed[]): boolean {
  const [slower, faster] = pair.toSorted((a, b) => a.dealsPerSecond - b.dealsPerSecond);
  const shortfall = faster.decided - slower.decided;
  return slower.decided > 0 && shortfall >= 0 && shortfall <= SHORTFALL_ALLOWED * faster.decided;
}

function placesOf(answer: number | undefined, answers: Uint32Array): number[] {
  const places: number[] = [];
  for (let index = 0; index < answers.length; index++) if (answers[index] === answer) places.push(index);
  return places;
}
