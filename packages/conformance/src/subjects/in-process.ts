import { createContext, Script } from "node:vm";
import { answerRequest, type TestableEngine } from "../protocol/answer.ts";
import type { EngineAnswer, EngineRequest } from "../protocol/messages.ts";
import { Breakdown, type Subject } from "./subject.ts";

/** An `Engine` object as a subject. It gets and gives plain JSON, as a command would. */
export function inProcess(engine: TestableEngine, timeoutSeconds: number): Subject {
  // No timer can fire during a synchronous call, but a script's time-out stops whatever the script has called.
  const context = createContext();
  const script = new Script("call()");
  return {
    label: engine.name,
    async ask(request: EngineRequest): Promise<EngineAnswer> {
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
