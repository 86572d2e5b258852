import { createContext, Script } from "node:vm";
import type { AnyRequest, EngineAnswer, ServedRequest } from "@corner-suite/protocol";
import { answerRequest, type TestableEngine } from "@corner-suite/protocol/answer";
import { Breakdown, type Noun } from "@corner-suite/protocol/client";

/** An engine under test: an object in this process, or a program by way of its `ProtocolClient`. */
export interface Subject {
  noun?: Noun;
  /** Throws a `Breakdown` if no answer comes. The next request then gets a fresh start. */
  ask(request: AnyRequest): Promise<EngineAnswer>;
  finish?(): Promise<void>;
  stop?(): Promise<void>;
  stderr?(): string;
}

/** An `Engine` object as a subject. It gets and gives plain JSON, as a command would. */
export function inProcess(engine: TestableEngine, timeoutSeconds: number): Subject {
  // No timer can fire during a synchronous call, but a script's time-out stops whatever the script has called.
  const context = createContext();
  const script = new Script("call()");
  return {
    async ask(request: ServedRequest): Promise<EngineAnswer> {
      context.call = (): string => JSON.stringify(answerRequest(engine, structuredClone(request)));
      try {
        return JSON.parse(script.runInContext(context, { timeout: Math.ceil(timeoutSeconds * 1000) }));
      } catch (error) {
        const { code, message } = error as NodeJS.ErrnoException;
        if (code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw new Breakdown(`The answer is not plain data: ${message}.`);
        throw new Breakdown(`The engine timed out: no answer came within ${timeoutSeconds} s.`, true);
      }
    },
  };
}
