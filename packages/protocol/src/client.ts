import type { Writable } from "node:stream";
import { quote } from "@corner-suite/engine/errors";
import { Child, GRACE_SECONDS, TIMED_OUT, within } from "./child.ts";
import { type Hello, helloOf, helloProblem } from "./hello.ts";
import { type Line, parseJson, readLines, TOO_LONG } from "./lines.ts";
import { type EngineAnswer, isJsonObject, MAX_LINE_MIB } from "./messages.ts";
import { printable } from "./printable.ts";

/** A program that speaks the engine protocol. */
export interface EngineCommand {
  /** The program and its arguments. No shell reads them. */
  readonly command: readonly string[];
  /** The folder to start it in. The default is the current one. */
  readonly cwd?: string | undefined;
}

/** The program gave no answer: it hung, crashed or broke the protocol's framing. */
export class Breakdown extends Error {
  override readonly name: string = "Breakdown";

  constructor(
    message: string,
    readonly isTimeout = false,
  ) {
    super(message);
  }
}

/** Ids step by more than one, so that a program that counts its answers instead of copying the id shows. */
const ID_STEP = 3;
const MOST_LAST_LINES = 12;

export type Noun = "engine" | "player";

interface ClientOptions {
  readonly timeoutSeconds: number;
  /** For the answer to `hello`, which waits for the program to start. The default is the time-out of any answer. */
  readonly helloSeconds?: number;
  readonly noun: Noun;
}

/** One run of the program. Nothing is read ahead of the answers that are due, so a flood fills only the pipe. */
interface Run {
  readonly child: Child;
  readonly lines: AsyncGenerator<Line, void>;
  lastAnswer: Promise<unknown>;
}

/** Talks to a program, which is started by the first request, and again by the first one after a breakdown. */
export class ProtocolClient {
  /** What messages call the program. Its hello may show that it is the other kind. */
  noun: Noun;
  private run: Run | undefined;
  private latest: Child | undefined;
  private lastId = 1 - ID_STEP;

  constructor(
    private readonly program: EngineCommand,
    private readonly options: ClientOptions,
  ) {
    this.noun = options.noun;
  }

  /**
   * Sends a request at once, even if earlier ones are open. Its answer is timed from now or from the answer before it,
   * whichever is later. A `Breakdown` ends the program, and rejects every open request, the oldest first.
   */
  async ask<Request extends { readonly op: string }>(request: Request): Promise<EngineAnswer> {
    const run = this.run ?? this.start();
    this.lastId += ID_STEP;
    const id = this.lastId;
    send(run.child.process.stdin, `${JSON.stringify({ id, ...request })}\n`);
    const answer = run.lastAnswer.then(() => this.readAnswer(run, id, request.op));
    run.lastAnswer = answer;
    return answer;
  }

  /** What the program serves. An answer that does not say so is a `Breakdown`. */
  async hello(): Promise<Hello> {
    const answer = await this.ask({ op: "hello" });
    const problem = helloProblem(answer);
    if (problem === null) return helloOf(answer);
    await this.stop();
    throw new Breakdown(problem);
  }

  /** Ends the program's input, once every request is answered. Throws a `Breakdown` unless it then ends in silence. */
  async finish(): Promise<void> {
    const { run } = this;
    const { timeoutSeconds } = this.options;
    if (!run) return;
    run.child.process.stdin.end();
    const line = await this.readLine(run, timeoutSeconds);
    const hasEnded = line === undefined && (await within(timeoutSeconds, run.child.ended)) !== TIMED_OUT;
    await this.stop();
    if (hasEnded) return;
    if (line === undefined || line === TIMED_OUT)
      throw this.breakdown(`was still running ${timeoutSeconds} s after its input ended.`, true);
    throw this.breakdown(`printed ${line === TOO_LONG ? "a flood" : quote(line)} after its last answer.`);
  }

  /** Kills the program and whatever it has started. */
  async stop(): Promise<void> {
    const { run } = this;
    await run?.child.stop();
    if (this.run === run) this.run = undefined;
  }

  /** The end of the program's standard error. */
  stderr(): string {
    return this.latest?.stderr ?? "";
  }

  /** The end of its standard error as the close of a message, or nothing if it has printed none. */
  lastWords(): string {
    const lines = printable(this.stderr()).trimEnd().split("\n").slice(-MOST_LAST_LINES);
    return lines.join("") === ""
      ? ""
      : `\nThe end of its standard error:\n${lines.map((line) => `  ${line}`).join("\n")}`;
  }

  private start(): Run {
    try {
      this.latest = new Child(this.program.command, this.program.cwd);
    } catch (error) {
      throw this.breakdown(`could not be started (${(error as Error).message}).`);
    }
    this.run = { child: this.latest, lines: readLines(this.latest.process.stdout), lastAnswer: Promise.resolve() };
    return this.run;
  }

  /** Gives nothing at the end of the output. */
  private async readLine({ lines }: Run, seconds: number): Promise<Line | undefined | typeof TIMED_OUT> {
    const next = lines.next().catch(() => undefined);
    const line = await within(seconds, next);
    return line === TIMED_OUT ? line : (line?.value ?? undefined);
  }

  private async readAnswer(run: Run, id: number, op: string): Promise<EngineAnswer> {
    const { timeoutSeconds, helloSeconds = timeoutSeconds } = this.options;
    const seconds = op === "hello" ? helloSeconds : timeoutSeconds;
    try {
      const line = await this.readLine(run, seconds);
      if (line === TIMED_OUT) {
        const advice =
          op === "hello" ? "End each answer with a newline, and flush it." : "If it is only slow, allow it more.";
        throw this.breakdown(`timed out: no answer came within ${seconds} s. ${advice}`, true);
      }
      if (line !== undefined) return this.parseAnswer(line, id);
      const end = await within(GRACE_SECONDS, run.child.ended);
      throw this.breakdown(`${end === TIMED_OUT ? "closed its standard output" : end} and gave no answer.`);
    } catch (error) {
      if (this.run === run) await this.stop();
      throw error;
    }
  }

  private parseAnswer(line: Line, id: number): EngineAnswer {
    if (line === TOO_LONG)
      throw this.breakdown(`flooded its output: it printed over ${MAX_LINE_MIB} MiB without ending the line.`);
    const value = parseJson(line);
    if (!isJsonObject(value)) {
      throw this.breakdown(
        `printed ${quote(line)}, which is not ${value === undefined ? "JSON" : "a JSON object"}. ` +
          "Standard output is for answers, one a line; print anything else to standard error.",
      );
    }
    const { id: actual, ...answer } = value;
    if (actual === id) return answer;
    throw new Breakdown(
      `The request had the id ${id}, but the ${this.noun}'s next line has ${actual === undefined ? "none" : quote(actual)}: ` +
        `${quote(line)}. Answer each request with exactly one line, which carries its id.`,
    );
  }

  private breakdown(deed: string, isTimeout = false): Breakdown {
    return new Breakdown(`The ${this.noun} ${deed}`, isTimeout);
  }
}

/** The lines of one tick go out together, since a system call for each would cost more than all else. */
function send(pipe: Writable, line: string): void {
  if (!pipe.writableCorked) {
    pipe.cork();
    process.nextTick(() => pipe.uncork());
  }
  pipe.write(line);
}
