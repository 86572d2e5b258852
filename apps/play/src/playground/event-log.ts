import { make } from "./make.ts";

const MOST_SHOWN = 100;

/** Lists the game's events, the newest first. Each opens to its whole `detail`. */
export function logEvents(game: HTMLElement, types: readonly string[], list: HTMLElement): void {
  for (const type of types)
    game.addEventListener(type, (event) => {
      const { detail } = event as CustomEvent;
      const { gameId: _id, record: _record, position: _position, ...news } = detail;
      const summary = make("summary", {}, make("b", {}, type), ` ${JSON.stringify(news)}`);
      list.prepend(make("li", {}, make("details", {}, summary, JSON.stringify(detail))));
      list.children[MOST_SHOWN]?.remove();
    });
}
