import type { EngineAnswer, EngineRequest } from "../protocol/messages.ts";

/** An engine under test, in this process or in another. */
export interface Subject {
  /** What to call it until it has said hello. */
  readonly label: string;
  /** Throws a `Breakdown` if no answer comes. The next request then gets a fresh start. */
  ask(request: EngineRequest): Promise<EngineAnswer>;
  /** Ends the engine's input. Throws a `Breakdown` if it does not then end as it should. Absent in this process. */
  finish?(): Promise<void>;
  /** Stops whatever still runs. */
  stop?(): Promise<void>;
  /** The end of the engine's standard error. */
  stderr?(): string;
}

/** The engine gave no answer to judge: it hung, crashed or broke the protocol's framing. */
export class Breakdown extends Error {
  override readonly name: string = "Breakdown";
  readonly isTimeout: boolean;

  constructor(message: string, isTimeout = false) {
    super(message);
    this.isTimeout = isTimeout;
  }
}
