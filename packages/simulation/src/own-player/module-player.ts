import { type Engine, InputError } from "@corner-suite/engine";
import { describeThrown, PlayerFault, sketch } from "./faults.ts";
import type { ReadyPlayer } from "./games.ts";
import type { ModuleSource } from "./source.ts";
import { argumentsFor } from "./tools.ts";
import type { PlayerFunction } from "./types.ts";

const CLOSURE_ADVICE = " A function can use nothing outside itself: put it in a module, and pass the path.";

export async function loadModulePlayer(source: ModuleSource, engine: Engine): Promise<ReadyPlayer> {
  const player = await defaultExportOf(source);
  return {
    // A module may keep a plan from one call to the next, which another game would upset.
    gamesAtOnce: 1,
    async choose(position, key): Promise<readonly string[]> {
      let answer: unknown;
      try {
        answer = await player(...argumentsFor(position, key, engine, source.params));
      } catch (error) {
        throw new PlayerFault("player-threw", `threw ${describeThrown(error)}`);
      }
      return movesIn(answer);
    },
    giveUp: async ({ message }) => (isFunction(source) && message.includes("ReferenceError") ? CLOSURE_ADVICE : ""),
  };
}

function isFunction({ files }: ModuleSource): boolean {
  return files.length === 0;
}

function movesIn(answer: unknown): string[] {
  if (typeof answer === "string") return [answer];
  if (Array.isArray(answer) && answer.length > 0) return answer;
  if (Array.isArray(answer))
    throw new PlayerFault("player-never-ends", 'never ends its game: it returned no moves. To draw, return "d".');
  throw new PlayerFault("player-moved-illegally", `returned ${sketch(answer)}, not a move or a list of moves.`);
}

async function defaultExportOf(source: ModuleSource): Promise<PlayerFunction> {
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

function adviceOnLoading(source: ModuleSource, error: unknown): string {
  if (isFunction(source)) return " Pass a plain function or an arrow function, or the path of a module.";
  const message = String(error);
  if (/Unknown file extension "\.[cm]?ts"/.test(message)) return " This Node cannot run TypeScript: compile it first.";
  if (/Unknown file extension/.test(message))
    return " A player in another language goes last, as its command after --, such as: -- python3 my_player.py";
  if (/token 'export'|import statement outside a module/.test(message) && !source.url.endsWith(".mjs"))
    return " Node read it as CommonJS: give it the extension .mjs.";
  // Node keeps the place of a syntax error to itself.
  return error instanceof SyntaxError ? " To see the line, run node --check on the file." : "";
}
