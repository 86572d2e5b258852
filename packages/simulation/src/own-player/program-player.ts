import { InputError, type Position, type RuleSetName } from "@corner-suite/engine";
import { listWords, quote } from "@corner-suite/engine/errors";
import { DRAW } from "@corner-suite/engine/notation";
import type { MoveKey } from "@corner-suite/engine/players/move-random";
import { uncheckedView } from "@corner-suite/engine/view";
import { type EngineAnswer, isError, isStringList } from "@corner-suite/protocol";
import { Breakdown, ProtocolClient } from "@corner-suite/protocol/client";
import type { Hello } from "@corner-suite/protocol/hello";
import { printable } from "@corner-suite/protocol/printable";
import { turnRequest } from "@corner-suite/protocol/turn";
import { type Dismissal, waitForDismissal } from "./dismissal.ts";
import { loadingError, PlayerFault, sketch } from "./faults.ts";
import type { ReadyPlayer } from "./games.ts";
import type { ProgramSource } from "./source.ts";
import { secondsToLoad } from "./watch.ts";

const LONGEST_ERROR = 500;

/** What the programs of one run have in common. */
export interface ProgramTerms {
  readonly rules: readonly RuleSetName[];
  readonly timeoutSeconds: number;
  /** The channel on which they are dismissed. */
  readonly channel: string;
}

/** A player in any language: a child process that answers the protocol's `turn`. */
export class ProgramPlayer implements ReadyPlayer {
  /** Each game has one request open, so the program need never wait for the next. */
  readonly gamesAtOnce = 64;
  private readonly client: ProtocolClient;
  private hasEnded = false;

  private constructor({ command, cwd }: ProgramSource, { timeoutSeconds, channel }: ProgramTerms) {
    const helloSeconds = secondsToLoad(timeoutSeconds);
    this.client = new ProtocolClient({ command, cwd }, { timeoutSeconds, helloSeconds, noun: "player" });
    waitForDismissal(channel, (how) => this.end(how));
  }

  static async start(source: ProgramSource, terms: ProgramTerms): Promise<ProgramPlayer> {
    const player = new ProgramPlayer(source, terms);
    const hello = await player.client.hello().catch(async (error: unknown) => {
      throw loadingError(source.name, faultOf(error).message + (await player.giveUp()));
    });
    checkAbilities(source.name, hello, terms.rules);
    return player;
  }

  async choose(position: Position, key: MoveKey): Promise<readonly string[]> {
    // The client would start the program again.
    if (this.hasEnded) throw new PlayerFault("player-failed", "had been stopped.");
    const answer = await this.client.ask(turnRequest(uncheckedView(position), key)).catch((error: unknown) => {
      throw faultOf(error);
    });
    return movesIn(answer);
  }

  async giveUp(): Promise<string> {
    await this.end("stop");
    return this.client.lastWords();
  }

  private async end(how: Dismissal): Promise<void> {
    this.hasEnded = true;
    // Every game is played, so the way in which the program leaves changes nothing.
    if (how === "finish") await this.client.finish().catch(() => {});
    await this.client.stop();
  }
}

function checkAbilities(name: string, { ops, rules }: Hello, wanted: readonly RuleSetName[]): void {
  if (!ops.includes("turn"))
    throw new InputError("bad-player", `${name} is not a player: it does not list "turn" among the ops of its hello.`);
  const lacking = wanted.filter((ruleSet) => !rules.includes(ruleSet));
  if (lacking.length === 0) return;
  throw new InputError(
    "bad-player",
    `The player ${name} does not play the ${listWords(lacking, "or")} rules. Its hello lists ${listWords(rules)}.`,
  );
}

function faultOf(error: unknown): PlayerFault {
  if (!(error instanceof Breakdown)) throw error;
  const deed = /^The player (.*)/s.exec(error.message)?.[1] ?? `broke the protocol. ${error.message}`;
  if (!error.isTimeout) return new PlayerFault("player-failed", deed);
  return new PlayerFault("player-never-ends", `${deed} The limit is the player timeout.`);
}

function movesIn(answer: EngineAnswer): string[] {
  const { moves, error } = answer;
  if (isError(answer)) {
    const said = typeof error === "string" ? error : sketch(error);
    throw new PlayerFault("player-failed", `answered with an error: ${printable(said.slice(0, LONGEST_ERROR))}`);
  }
  if (!isStringList(moves))
    throw new PlayerFault(
      "player-moved-illegally",
      `answered ${sketch(answer)}, whose "moves" is not a list of moves.`,
    );
  if (moves.length === 0)
    throw new PlayerFault("player-never-ends", 'never ends its game: it answered with no moves. To draw, give ["d"].');
  const afterDraw = moves.indexOf(DRAW) + 1;
  if (afterDraw === 0 || afterDraw === moves.length) return moves;
  throw new PlayerFault(
    "player-moved-illegally",
    `made the illegal move ${quote(moves[afterDraw])}. Nothing may follow a draw in one answer.`,
  );
}
