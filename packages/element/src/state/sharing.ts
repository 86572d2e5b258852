import { isSameGame, type Play } from "./play.ts";
import { newestOf } from "./recent.ts";
import { currentOf, setTable } from "./session.ts";
import { gameOf, hasGame, type State } from "./state.ts";

/** Takes in the games that another tab or element has stored, and follows it to the one that is being played. */
export function takeGames(state: State, stored: readonly Play[]): State {
  const next = { ...state, recent: newestOf([...stored, ...state.recent]) };
  if (!hasGame(state)) return next;
  const { play: shown, position } = gameOf(state);
  const play = playToShow(state, shown, next.recent);
  if (!play || play === shown) return next;
  if (play.id === shown.id && isSameGame(play.record, shown.record))
    return { ...next, game: currentOf(play, position) };
  return setTable({ ...next, wayBack: null }, play, "resume");
}

/** A table that its attributes or a link have chosen stays, unless the player has left it elsewhere. */
function playToShow({ recent: before, allows }: State, shown: Play, recent: readonly Play[]): Play | undefined {
  const [own] = recent;
  const isShown = ({ id }: Play): boolean => id === shown.id;
  const isNews = own && own.time > (before[0]?.time ?? 0);
  const follows = isNews && (own.previous === shown.id || (allows?.(own) ?? before.some(isShown)));
  return follows ? own : recent.find(isShown);
}
