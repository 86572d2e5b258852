import { count, duration } from "@corner-suite/report/wording";
import type { SimulationProgress } from "@corner-suite/simulation";
import cliProgress from "cli-progress";
import { printMessage } from "../output.ts";

const BAR_WIDTH = 24;

/** A bar with the time left, on a terminal only. Notices are printed above it. */
export class ProgressBar {
  private readonly bar = new cliProgress.SingleBar({
    stream: process.stderr,
    format: "{bar} {words}",
    barsize: BAR_WIDTH,
    barCompleteChar: "█",
    barIncompleteChar: "░",
    // The line is then cut to the terminal's width, and no mode of the terminal is left changed by a kill.
    linewrap: true,
    clearOnComplete: true,
  });
  private isShown = false;

  show(progress: SimulationProgress): void {
    const share = progress.plannedDeals === null ? 0 : progress.deals / progress.plannedDeals;
    const payload = { words: wordsFor(progress, share) };
    if (this.isShown) this.bar.update(share, payload);
    else this.bar.start(1, share, payload);
    this.isShown = true;
  }

  notice(message: string): void {
    this.hide();
    printMessage(message);
  }

  hide(): void {
    this.bar.stop();
    this.isShown = false;
  }
}

function wordsFor({ deals, plannedDeals, secondsLeft }: SimulationProgress, share: number): string {
  if (plannedDeals === null) return `pilot run, ${count(deals)} deals`;
  const left =
    secondsLeft === null ? "" : `${secondsLeft < 10 ? `${Math.ceil(secondsLeft)} s` : duration(secondsLeft)} left, `;
  return `${Math.floor(share * 100)}%, ${left}${count(deals)} of ${count(plannedDeals)} deals`;
}
