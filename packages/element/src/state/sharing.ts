import { isSameGame, type Play } from "./play.ts";
import { mergeProfiles } from "./profile.ts";
import { newestOf } from "./recent.ts";
import { currentOf, setTable } from "./session.ts";
import { gameOf, hasGame, isWatched, type State } from "./state.ts";

/** All that is stored. */
export type Memory = Pick<State, "profile" | "recent">;

/** Takes in what another tab, element or device remembers, and follows it to the game that is being played. */
export function takeIn(state: State, { profile, recent }: Memory): State {
  const next = {
    ...state,
    profile: mergeProfiles(state.profile, profile),
    recent: newestOf([...state.recent, ...recent]),
  };
  if (!hasGame(state) || isWatched(state)) return next;
  const { play: shown, position } = gameOf(state);
  const play = playToShow(state, shown, next.recent);
  if (!play || play === shown) return next;
  if (play.id === shown.id && isSameGame(play.record, shown.record))
    return { ...next, game: currentOf(play, position) };
  return setTable({ ...next, wayBack: null }, play, "resume");
}

/** A table that its attributes or a link have chosen stays, unless the player has left it elsewhere. */
function playToShow({ recent: before, allows }: State, shown: Play, recent: readonly Play[]): Play | undefined {
  const isShown = ({ id }: Play): boolean => id === shown.id;
  const isNews = (play: Play): boolean => !before.some(({ id, time }) => id === play.id && time >= play.time);
  const mayFollow = (play: Play): boolean => play.previous === shown.id || (allows?.(play) ?? before.some(isShown));
  return recent.find((play) => isShown(play) || (isNews(play) && mayFollow(play)));
}
