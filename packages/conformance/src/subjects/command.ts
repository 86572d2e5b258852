import { quote } from "@corner-suite/engine/errors";
import { MAX_LINE_MIB } from "../protocol/limits.ts";
import { type Line, TOO_LONG } from "../protocol/lines.ts";
import { type EngineAnswer, type EngineRequest, isJsonObject } from "../protocol/messages.ts";
import { EngineProcess, TIMED_OUT, within } from "./engine-process.ts";
import { Breakdown, type Subject } from "./subject.ts";

/** A program that speaks the engine protocol. */
export interface EngineCommand {
  /** The program and its arguments. No shell reads them. */
  readonly command: readonly string[];
  /** The folder to start it in. The default is the current one. */
  readonly cwd?: string | undefined;
}

/** Ids step by more than one, so that an engine that counts its answers instead of copying the id shows. */
const ID_STEP = 3;

/** An engine command as a subject. It is started by the first request, and again after a breakdown. */
export class CommandSubject implements Subject {
  readonly label: string;
  private readonly engine: EngineCommand;
  private readonly timeoutSeconds: number;
  private running: EngineProcess | null = null;
  private latest: EngineProcess | null = null;
  private nextId = 1;

  constructor(engine: EngineCommand, timeoutSeconds: number) {
    this.engine = engine;
    this.timeoutSeconds = timeoutSeconds;
    this.label = engine.command.join(" ");
  }

  async ask(request: EngineRequest): Promise<EngineAnswer> {
    const running = this.running ?? this.start();
    const id = this.nextId;
    this.nextId += ID_STEP;
    running.writeLine(JSON.stringify({ id, ...request }));
    try {
      const line = await within(this.timeoutSeconds, running.readLine());
      if (line === TIMED_OUT) throw this.timedOut(request);
      if (line === null) throw new Breakdown(`The engine ${await running.reasonForSilence()} and gave no answer.`);
      return parseAnswer(line, id);
    } catch (error) {
      await this.stop();
      throw error;
    }
  }

  async finish(): Promise<void> {
    const { running } = this;
    if (!running) return;
    running.endInput();
    const line = await within(this.timeoutSeconds, running.readLine());
    const hasEnded = line === null && (await within(this.timeoutSeconds, running.ended)) !== TIMED_OUT;
    await this.stop();
    if (hasEnded) return;
    if (line === null || line === TIMED_OUT) {
      throw new Breakdown(`The engine was still running ${this.timeoutSeconds} s after its input ended.`, true);
    }
    throw new Breakdown(`The engine printed ${line === TOO_LONG ? "a flood" : quote(line)} after its last answer.`);
  }

  async stop(): Promise<void> {
    await this.running?.stop();
    this.running = null;
  }

  stderr(): string {
    return this.latest?.stderr ?? "";
  }

  private start(): EngineProcess {
    try {
      this.running = new EngineProcess(this.engine.command, this.engine.cwd);
    } catch (error) {
      throw new Breakdown(`The engine could not be started (${(error as Error).message}).`);
    }
    this.latest = this.running;
    return this.running;
  }

  private timedOut({ op }: EngineRequest): Breakdown {
    const advice =
      op === "hello" ? "End each answer with a newline, and flush it." : "If it is only slow, allow it more.";
    return new Breakdown(`The engine timed out: no answer came within ${this.timeoutSeconds} s. ${advice}`, true);
  }
}

function parseAnswer(line: Line, id: number): EngineAnswer {
  if (line === TOO_LONG) {
    throw new Breakdown(`The engine flooded its output: it printed over ${MAX_LINE_MIB} MiB without ending the line.`);
  }
  const value = parseJson(line);
  if (!isJsonObject(value)) {
    throw new Breakdown(
      `The engine printed ${quote(line)}, which is not ${value === undefined ? "JSON" : "a JSON object"}. ` +
        "Standard output is for answers, one a line; print anything else to standard error.",
    );
  }
  const { id: actual, ...answer } = value;
  if (actual === id) return answer;
  throw new Breakdown(
    `The request had the id ${id}, but the engine's next line has ${actual === undefined ? "none" : quote(actual)}: ` +
      `${quote(line)}. Answer each request with exactly one line, which carries its id.`,
  );
}

function parseJson(line: string): unknown {
  try {
    // Trimming also takes off the byte order mark that some runtimes write.
    return JSON.parse(line.trim());
  } catch {
    return undefined;
  }
}
