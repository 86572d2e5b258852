import type { Store } from "../state/store.ts";
import { LATER_TEXTS } from "./later-texts.ts";

/** Warns of each key in the page's texts that names no text. Only this file knows them all. */
export function warnOfMisspeltKeys(store: Store): void {
  const warn = (): void => {
    const unknown = store.state.words.laterKeys.filter(
      (key) => !Object.hasOwn(LATER_TEXTS, key) && !key.startsWith("error-"),
    );
    if (unknown.length > 0)
      console.warn(`corner-suite: no text has the key ${unknown.join(", ")}. element-texts.json lists the keys.`);
  };
  store.watch((state) => state.words.replacements, warn);
  warn();
}
