import { type BatchResult, CornerSuiteError, type Engine, InputError, scoreOf, statusOf } from "@corner-suite/engine";
import { pilesNeeded } from "@corner-suite/engine/bound";
import { resolveRules } from "@corner-suite/engine/rule-sets";
import { emptyBatchResult } from "@corner-suite/engine/settings";
import { LOST, WON } from "../counting/setting-totals.ts";
import { cardsOf, countOf, dealAt } from "../planning/deals.ts";
import { type BatchPlayer, batchPlayerOf, type Chunk } from "../running/chunk.ts";
import { describeThrown, type OwnPlayer, PlayerFault, playOwnGame } from "./play.ts";
import type { OwnPlayerSource } from "./source.ts";
import { beat, LOADING, NOBODY, type Watch } from "./watch.ts";

/** Loads the players of one's own, and plays the batches of one chunk with them or with the engine's players. */
export async function ownBatchPlayer(
  engine: Engine,
  sources: readonly OwnPlayerSource[],
  chunk: Chunk,
  watch: Watch,
): Promise<BatchPlayer> {
  const players: OwnPlayer[] = [];
  for (const [index, source] of sources.entries()) {
    beat(watch, index, LOADING);
    players.push(await loadPlayer(source));
  }
  beat(watch, NOBODY, 0);
  return (setting, deals, start): BatchResult => {
    const index = sources.findIndex(({ name }) => name === setting.player);
    if (index < 0) return batchPlayerOf(engine)(setting, deals, start);
    const rules = resolveRules(setting);
    const result = emptyBatchResult(countOf(deals));
    for (let i = 0; i < countOf(deals); i++) {
      const cards = cardsOf(dealAt(deals, i), engine);
      const place = start - chunk.start + i;
      const onDraw = (): void => beat(watch, index, place);
      onDraw();
      try {
        const end = playOwnGame(players[index], rules, cards, setting.seed ?? 0, onDraw);
        result.outcomes[i] = statusOf(end) === "won" ? WON : LOST;
        result.scores[i] = scoreOf(end);
        result.pilesNeeded[i] = pilesNeeded(cards);
      } catch (error) {
        throw error instanceof PlayerFault ? playerError(sources[index], chunk, place, error) : error;
      }
    }
    beat(watch, NOBODY, 0);
    return result;
  };
}

/** Names the player and the deal, given by its place in the chunk, in front of what went wrong. */
export function playerError(
  source: OwnPlayerSource,
  { start, deals }: Chunk,
  place: number,
  { code, message }: PlayerFault,
): CornerSuiteError {
  if (place === LOADING)
    return new InputError("bad-player", `While it was loaded, the player ${source.name} ${message}`);
  const deal = dealAt(deals, place);
  const name = typeof deal === "number" ? `deal ${deal}` : `deal ${start + place + 1} of the list (${deal})`;
  const isClosure = !source.isFile && message.includes("ReferenceError");
  const advice = isClosure ? " A function can use nothing outside itself: put it in a module, and pass the path." : "";
  return new CornerSuiteError(code, `On ${name}, the player ${source.name} ${message}${advice}`);
}

async function loadPlayer(source: OwnPlayerSource): Promise<OwnPlayer> {
  const { name, url } = source;
  const module = await import(url).catch((error: unknown) => {
    const advice = adviceOnLoading(source, error);
    throw new InputError("bad-player", `The player ${name} cannot be loaded: ${describeThrown(error)}${advice}`);
  });
  // Compiled to CommonJS, a default export lies one level down.
  const player = module.default?.default ?? module.default;
  if (typeof player === "function") return player;
  throw new InputError(
    "bad-player",
    `The default export of ${name} is not a function. Write: export default function (view, tools) { … }`,
  );
}

function adviceOnLoading({ name, isFile }: OwnPlayerSource, error: unknown): string {
  if (!isFile) return " Pass a plain function or an arrow function, or the path of a module.";
  const message = String(error);
  if (/Unknown file extension "\.[cm]?ts"/.test(message)) return " This Node cannot run TypeScript: compile it first.";
  if (/token 'export'|import statement outside a module/.test(message) && !name.endsWith(".mjs"))
    return " Node read it as CommonJS: give it the extension .mjs.";
  // Node keeps the place of a syntax error to itself.
  return error instanceof SyntaxError ? " To see the line, run node --check on the file." : "";
}
