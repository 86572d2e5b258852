import type { AttributeHost } from "./attribute-host.ts";
import { storedPlace } from "./lessons/place.ts";
import { notLoaded } from "./state/not-loaded.ts";
import { mended } from "./state/notices.ts";
import { isWatched, type State, setting, tableOf } from "./state/state.ts";
import type { Store } from "./state/store.ts";
import type { LaterViews } from "./views/scene.ts";
import type { StyleKeeper } from "./views/style-keeper.ts";

/** The part of the state, if any, that needs the code that loads on demand. */
function need({ panel, question, line, attributes }: State): unknown {
  return panel ?? question ?? line ?? attributes.mode === "replay";
}

/** What that code adds, but the game can do without: the ending's box, the extras, a check of the page's texts, a lesson. */
function wish(state: State): boolean {
  if (isWatched(state)) return false;
  const { stock, piles } = tableOf(state);
  const mayEndSoon = stock.length < 3 || piles.every((pile) => pile.length > 0) || !!state.game?.play.record.goal;
  const hasExtras = setting(state, "timer") || setting(state, "sounds") || state.words.laterKeys.length > 0;
  return mayEndSoon || hasExtras || !!storedPlace(state);
}

/** Fetches that code when it is first needed, gives the element its styles and controllers, and hands on its views. */
export function loadOnDemand(
  host: AttributeHost,
  store: Store,
  styles: StyleKeeper,
  loaded: (views: LaterViews) => void,
): void {
  let isAsked = false;
  const load = async (): Promise<void> => {
    if (isAsked || !host.shadowRoot || !(need(store.state) || wish(store.state))) return;
    isAsked = true;
    try {
      const onDemand = await import("./on-demand.ts");
      styles.set("later", onDemand.styles);
      onDemand.attach(host, store);
      loaded(onDemand.views);
      store.apply((state) => mended(state, "not-loaded"));
    } catch (cause) {
      if (need(store.state)) store.apply((state) => notLoaded(state, cause));
      isAsked = false;
    }
  };
  for (const reason of [need, wish]) store.watch(reason, load);
  host.addController({ hostConnected: load });
  loadCardImages(host, styles);
}

/** The code for `card-src` is a small file of its own, so that a diagram needs no other. Without it our cards serve. */
function loadCardImages(host: AttributeHost, styles: StyleKeeper): void {
  let isAsked = false;
  const hostUpdated = async (): Promise<void> => {
    if (isAsked || !host.cardSrc) return;
    isAsked = true;
    const module = await import("./card-images.ts").catch(() => null);
    module?.showCardImages(host, styles);
  };
  host.addController({ hostUpdated });
}
