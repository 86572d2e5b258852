import type { BatchResult, Engine } from "@corner-suite/engine";
import type { Setting } from "../planning/setting.ts";
import type { Chunk, OwnBatches } from "../running/chunk.ts";
import { batchOf, playOwnGames, type ReadyPlayer } from "./games.ts";
import { loadModulePlayer } from "./module-player.ts";
import { ProgramPlayer, type ProgramTerms } from "./program-player.ts";
import { isProgram, type OwnPlayerSource } from "./source.ts";
import { beat, LOADING, NOBODY, type Watch } from "./watch.ts";

/** What a thread is told of a run's own players, with each chunk. */
export interface OwnTask extends ProgramTerms {
  readonly sources: readonly OwnPlayerSource[];
  readonly watch: Watch;
}

/** By the run and the player. A thread keeps each until it ends. */
const ready: Record<string, Promise<ReadyPlayer>> = {};

/** Plays a chunk under each of its settings whose player is not built in. */
export async function playOwnPlayers(engine: Engine, task: OwnTask, chunk: Chunk): Promise<OwnBatches> {
  const { sources, watch } = task;
  const rest = (): void => beat(watch, NOBODY, 0);
  // A program's answers are timed one by one, by its client.
  const note = (index: number, place: number): void => beat(watch, isProgram(sources[index]) ? NOBODY : index, place);
  const players: ReadyPlayer[] = [];
  for (const [index, source] of sources.entries()) {
    note(index, LOADING);
    const key = task.channel + index;
    ready[key] ??= isProgram(source) ? ProgramPlayer.start(source, task) : loadModulePlayer(source, engine);
    players.push(await ready[key]);
  }
  rest();
  const batches = new Map<Setting, { batch: BatchResult; seconds: number }>();
  for (const setting of chunk.settings) {
    const index = sources.findIndex(({ name }) => name === setting.player);
    if (index < 0) continue;
    const began = performance.now();
    const games = await playOwnGames(players[index], setting, chunk, engine, (place) => note(index, place)).finally(
      rest,
    );
    batches.set(setting, {
      batch: batchOf(games, setting, chunk, engine),
      seconds: (performance.now() - began) / 1000,
    });
  }
  return batches;
}
