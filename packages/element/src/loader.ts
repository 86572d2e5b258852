import { CornerSuiteError } from "@corner-suite/engine/errors";
import type { LitElement } from "lit";
import { fetchOnDemand } from "./fetch-on-demand.ts";
import { closePanel } from "./state/controls.ts";
import { giveUp } from "./state/help.ts";
import { fail, mended } from "./state/notices.ts";
import type { State } from "./state/state.ts";
import type { Store } from "./state/store.ts";
import type { LaterViews } from "./views/scene.ts";
import type { StyleKeeper } from "./views/style-keeper.ts";

const NOT_LOADED = "The solver and the menus could not be loaded. Reload the page.";

/** The part of the state, if any, that needs the code that loads on demand. */
function need({ panel, question, line }: State): unknown {
  return panel ?? question ?? line;
}

/** Fetches that code when it is first needed, gives the element its styles and controllers, and hands on its views. */
export function loadOnDemand(
  host: LitElement,
  store: Store,
  styles: StyleKeeper,
  loaded: (views: LaterViews) => void,
): void {
  let isAsked = false;
  const load = async (): Promise<void> => {
    if (isAsked || !host.shadowRoot || !need(store.state)) return;
    isAsked = true;
    try {
      const onDemand = await fetchOnDemand();
      styles.add(onDemand.styles);
      onDemand.attach(host, store);
      loaded(onDemand.views);
      store.apply((state) => mended(state, "not-loaded"));
    } catch (cause) {
      const error = new CornerSuiteError("not-loaded", NOT_LOADED, { cause });
      store.apply((state) => fail(giveUp(closePanel(state)), error));
      isAsked = false;
    }
  };
  store.watch(need, load);
  host.addController({ hostConnected: load });
}
