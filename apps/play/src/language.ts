import type { CornerSuite } from "@corner-suite/element";
import { followChoice, remember } from "./choices.ts";
import { PAGE_TEXTS, type PageTexts } from "./page-texts.ts";

const KEY = "corner-suite-language";
const LANGUAGES = Object.keys(PAGE_TEXTS);
const RIGHT_TO_LEFT = ["ar"];

/** Not read from the page's `lang`, which a browser changes when it translates the page. */
let shown = "en";

/** The browser's language, until the player chooses another. */
export function setUpLanguage(game: CornerSuite, chooser: HTMLSelectElement): void {
  for (const language of LANGUAGES)
    chooser.append(Object.assign(new Option(PAGE_TEXTS[language].name, language), { lang: language }));
  const preferred = navigator.languages.map((tag) => tag.toLowerCase().split(/[-_]/)[0]);
  const choose = async (choice?: string): Promise<void> => {
    chooser.value = choice ?? preferred.find((language) => LANGUAGES.includes(language)) ?? "en";
    game.lang = chooser.value;
    // The page turns round only when the game has its texts, or it would mirror the language before.
    if (game.hasUpdated) await game.ready;
    translate(chooser.value);
  };
  followChoice(KEY, LANGUAGES, choose);
  chooser.addEventListener("change", () => {
    remember(KEY, chooser.value);
    void choose(chooser.value);
  });
}

export function pageText(key: keyof PageTexts, values: Readonly<Record<string, string | number>> = {}): string {
  return PAGE_TEXTS[shown][key].replace(/\{(\w+)\}/g, (_, name) => `${values[name]}`);
}

function translate(language: string): void {
  shown = language;
  Object.assign(document.documentElement, { lang: language, dir: RIGHT_TO_LEFT.includes(language) ? "rtl" : "ltr" });
  for (const element of document.querySelectorAll<HTMLElement>("[data-text], [data-label]")) {
    const { text, label } = element.dataset as Record<string, keyof PageTexts | undefined>;
    if (text) element.textContent = pageText(text);
    if (label) element.ariaLabel = pageText(label);
  }
}
