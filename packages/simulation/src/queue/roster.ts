import { plural } from "@corner-suite/report/wording";
import { RELEASE } from "./names.ts";
import type { Peer } from "./peers.ts";

/** The workers as a submitter knows them. It tells the person whenever they change. */
export class Roster {
  /** The threads of the workers that can take this release's chunks. */
  threads = 0;
  private readonly otherReleases = new Set<string>();
  private lastNotice = "";

  constructor(
    private readonly label: string,
    private readonly notify: (message: string) => void,
  ) {}

  update(workers: readonly Peer[]): void {
    for (const { release } of workers) {
      if (release === RELEASE || this.otherReleases.has(release)) continue;
      this.otherReleases.add(release);
      this.notify(
        `A worker of version ${release} refuses this run, which is of version ${RELEASE}. Install the same version on both.`,
      );
    }
    const able = workers.filter(({ release }) => release === RELEASE);
    this.threads = able.reduce((sum, { threads }) => sum + threads, 0);
    const notice =
      able.length === 0
        ? `Waiting for a worker to connect to ${this.label}. Start one on each machine: corner-suite worker --redis URL`
        : `${plural(able.length, "worker")} connected, with ${plural(this.threads, "thread")}.`;
    if (notice !== this.lastNotice) this.notify(notice);
    this.lastNotice = notice;
  }
}
