import { createContext, Script } from "node:vm";
import { InputError } from "@corner-suite/engine";
import { quote } from "@corner-suite/engine/errors";
import { type EngineAnswer, isStringList } from "@corner-suite/protocol";
import { answerRequest, type TestableEngine } from "@corner-suite/protocol/answer";
import { Breakdown, type EngineCommand, type Noun, ProtocolClient } from "@corner-suite/protocol/client";
import type { AnyRequest, ServedRequest } from "@corner-suite/protocol/requests";

/** An engine under test: an object in this process, or a program by way of its `ProtocolClient`. */
export interface Subject {
  noun?: Noun;
  /** Throws a `Breakdown` if no answer comes. The next request then gets a fresh start. */
  ask(request: AnyRequest): Promise<EngineAnswer>;
  finish?(): Promise<void>;
  stop?(): Promise<void>;
  stderr?(): string;
}

/** What a caller has given to be tested, with the name that it goes by until its hello. */
export function subjectOf(
  engine: TestableEngine | EngineCommand,
  timeoutSeconds: number,
): { subject: Subject; name: string } {
  const { name, play, command, cwd } = (engine ?? {}) as Partial<TestableEngine & EngineCommand>;
  if (typeof play === "function") {
    return { subject: inProcess(engine as TestableEngine, timeoutSeconds), name: typeof name === "string" ? name : "" };
  }
  if (engine instanceof Promise) throw badEngine("The engine is a promise. Await it first.");
  if (!isStringList(command) || !command[0]) {
    throw badEngine('Name an engine to test: an Engine, or a command such as { command: ["./engine"] }.');
  }
  const folder: unknown = cwd ?? "";
  if (typeof folder !== "string" && !(folder instanceof URL)) {
    throw badEngine(`A command's "cwd" is the path of a folder, not ${quote(cwd)}.`);
  }
  return { subject: new ProtocolClient({ command, cwd }, { timeoutSeconds, noun: "engine" }), name: command.join(" ") };
}

function badEngine(message: string): InputError {
  return new InputError("bad-engine", message);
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
