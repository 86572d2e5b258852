import type { LitElement } from "lit";
import type { Store } from "../state/store.ts";
import { Words } from "../texts/words.ts";
import { LANGUAGES } from "./languages.ts";

/** Keeps the texts in the language of the nearest `lang`. The function given back resolves when they are. */
export function followLanguage(host: LitElement, store: Store): () => Promise<void> | undefined {
  let locale = "";
  let loading: Promise<void> | undefined;
  let hasSetDirection = false;

  const load = async (tag: string): Promise<void> => {
    // A page that has not copied the language's file stays in English.
    const translation = await LANGUAGES[tag.toLowerCase().match(/^[a-z]{2}\b/)?.[0] ?? ""]?.().catch(() => null);
    if (tag !== locale) return;
    if (hasSetDirection) host.removeAttribute("dir");
    hasSetDirection = Boolean(translation?.isRightToLeft) && !host.dir;
    if (hasSetDirection) host.dir = "rtl";
    store.apply((state) => ({ ...state, words: new Words(state.words.replacements, { ...translation, locale }) }));
  };
  const follow = (): Promise<void> | undefined => {
    const tag = nearestLang(host);
    if (tag !== locale && host.isConnected) {
      locale = tag;
      loading = load(tag);
    }
    return loading;
  };
  const observer = new MutationObserver(follow);
  /** A shadow root hides what is inside it from observers of the outside, so each root on the way is watched. */
  const nearestLang = (element: Element): string => {
    const root = element.getRootNode() as Partial<ShadowRoot> & Node;
    if (host.isConnected) observer.observe(root, { attributeFilter: ["lang"], subtree: true });
    return element.closest("[lang]")?.getAttribute("lang") ?? (root.host ? nearestLang(root.host) : "");
  };
  host.addController({ hostConnected: follow, hostDisconnected: () => observer.disconnect() });
  return follow;
}
