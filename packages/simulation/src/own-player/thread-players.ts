import type { Engine } from "@corner-suite/engine";
import type { Setting } from "../planning/setting.ts";
import type { Chunk, Games } from "../running/chunk.ts";
import { playOwnGames, type ReadyPlayer } from "./games.ts";
import { loadModulePlayer } from "./module-player.ts";
import { ProgramPlayer, type ProgramTerms } from "./program-player.ts";
import { isProgram, type OwnPlayerSource } from "./source.ts";
import { beat, LOADING, NOBODY, type Watch } from "./watch.ts";

/** What a thread is told of a run's own players, with each chunk. */
export interface OwnTask extends ProgramTerms {
  readonly sources: readonly OwnPlayerSource[];
  readonly watch: Watch;
}

/** A thread serves one run, so it keeps each player until it ends. */
const ready: Promise<ReadyPlayer>[] = [];

/** Gets the players of one's own ready. The function that it gives plays a setting, unless its player is built in. */
export async function ownGamesPlayer(
  engine: Engine,
  task: OwnTask,
  chunk: Chunk,
): Promise<(setting: Setting) => Promise<Games> | undefined> {
  const { sources, watch } = task;
  const rest = (): void => beat(watch, NOBODY, 0);
  // A program's answers are timed one by one, by its client.
  const note = (index: number, place: number): void => beat(watch, isProgram(sources[index]) ? NOBODY : index, place);
  const players: ReadyPlayer[] = [];
  for (const [index, source] of sources.entries()) {
    note(index, LOADING);
    ready[index] ??= isProgram(source) ? ProgramPlayer.start(source, task) : loadModulePlayer(source, engine);
    players.push(await ready[index]);
  }
  rest();
  return (setting) => {
    const index = sources.findIndex(({ name }) => name === setting.player);
    if (index < 0) return undefined;
    return playOwnGames(players[index], setting, chunk, engine, (place) => note(index, place)).finally(rest);
  };
}
