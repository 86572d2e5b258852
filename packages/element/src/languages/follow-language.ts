import type { LitElement } from "lit";
import type { Store } from "../state/store.ts";
import { Words } from "../texts/words.ts";
import { LANGUAGES } from "./languages.ts";

/** A file that has not come by then is no reason to keep the game from its player. */
const PATIENCE_MS = 10_000;

export interface LanguageFollower {
  /** Resolves when the texts are in the language of the nearest `lang`. */
  follow(): Promise<void> | undefined;
  isAwaited(): boolean;
}

/** A tag as `Intl` takes it. Servers often write their own form of one, such as `de_DE.UTF-8`. */
export function localeOf(tag: string): string {
  return (/^[a-z]{2,3}(?:[-_][a-z]{4})?(?:[-_][a-z]{2})?(?![a-z])/i.exec(tag.trim())?.[0] ?? "").replaceAll("_", "-");
}

export function followLanguage(host: LitElement, store: Store): LanguageFollower {
  let locale = "";
  let loading: Promise<void> | undefined;
  let isAwaited = false;
  let hasSetDirection = false;

  const load = async (tag: string): Promise<void> => {
    const file = LANGUAGES[tag.toLowerCase().split("-")[0]];
    isAwaited = Boolean(file);
    // A page that has not copied the language's file stays in English.
    const translation = await file?.().catch(() => null);
    if (tag !== locale) return;
    isAwaited = false;
    if (hasSetDirection) host.removeAttribute("dir");
    hasSetDirection = Boolean(translation?.isRightToLeft) && !host.dir;
    if (hasSetDirection) host.dir = "rtl";
    store.apply((state) => ({ ...state, words: new Words(state.words.replacements, { ...translation, locale }) }));
  };
  const follow = (): Promise<void> | undefined => {
    const tag = localeOf(nearestLang(host));
    if (tag !== locale && host.isConnected) {
      locale = tag;
      loading = Promise.race([load(tag), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]).then(() => {
        if (tag === locale) isAwaited = false;
        host.requestUpdate();
      });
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
  return { follow, isAwaited: () => isAwaited };
}
