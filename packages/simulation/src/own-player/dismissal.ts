// A program is the child of the thread that plays with it, and only that thread can end it and see it gone.
// The pool sends no task to a chosen or busy thread, so the word goes over a channel that all of them hear.
import { randomUUID } from "node:crypto";
import { BroadcastChannel } from "node:worker_threads";
import { within } from "@corner-suite/protocol/child";

/** `finish` ends a program's input and lets it leave. `stop` kills it. */
export type Dismissal = "finish" | "stop";

type Word = Dismissal | "started" | "ended";

function listen(name: string, hear: (word: Word) => void): BroadcastChannel {
  const channel = new BroadcastChannel(name);
  channel.onmessage = (event): void => hear(event.data);
  channel.unref();
  return channel;
}

/** The main thread's side: the programs that a run's threads have started. */
export class RunningPrograms {
  private count = 0;
  private onLastEnd = (): void => {};
  readonly channel: BroadcastChannel = listen(randomUUID(), (word) => {
    this.count += word === "started" ? 1 : -1;
    if (this.count === 0) this.onLastEnd();
  });

  /** A program that is still there after so many seconds is killed with its thread. */
  async dismiss(how: Dismissal, seconds: number): Promise<void> {
    const allEnded = new Promise<void>((resolve) => {
      this.onLastEnd = resolve;
    });
    this.channel.postMessage(how);
    if (this.count > 0) await within(seconds, allEnded);
    this.channel.close();
  }
}

/** A thread's side, for one program. */
export function waitForDismissal(name: string, end: (how: Dismissal) => Promise<void>): void {
  const channel = listen(name, (word) => {
    if (word === "finish" || word === "stop") end(word).then(() => channel.postMessage("ended"));
  });
  channel.postMessage("started");
}
