import { choiceOf, remember } from "./choices.ts";
import { PAGE_TEXTS, type PageTexts } from "./page-texts.ts";

const KEY = "corner-suite-language";
const LANGUAGES = Object.keys(PAGE_TEXTS);
const RIGHT_TO_LEFT = ["ar"];

/** The browser's language, until the player chooses another. The element follows the page's `lang`. */
export function setUpLanguage(chooser: HTMLSelectElement): void {
  for (const language of LANGUAGES)
    chooser.append(Object.assign(new Option(PAGE_TEXTS[language].name, language), { lang: language }));
  const preferred = navigator.languages.map((tag) => tag.toLowerCase().split("-")[0]);
  chooser.value = choiceOf(KEY, LANGUAGES) ?? preferred.find((language) => LANGUAGES.includes(language)) ?? "en";
  translate(chooser.value);
  chooser.addEventListener("change", () => {
    translate(chooser.value);
    remember(KEY, chooser.value);
  });
}

export function pageText(key: keyof PageTexts): string {
  return PAGE_TEXTS[document.documentElement.lang][key];
}

function translate(language: string): void {
  Object.assign(document.documentElement, { lang: language, dir: RIGHT_TO_LEFT.includes(language) ? "rtl" : "ltr" });
  for (const element of document.querySelectorAll<HTMLElement>("[data-text], [data-label]")) {
    const { text, label } = element.dataset as Record<string, keyof PageTexts | undefined>;
    if (text) element.textContent = pageText(text);
    if (label) element.ariaLabel = pageText(label);
  }
}
