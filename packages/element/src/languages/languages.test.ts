import { describe, expect, it } from "vitest";
import { ALL_TEXTS } from "../texts/all-texts.ts";
import { Words } from "../texts/words.ts";
import { LANGUAGES } from "./languages.ts";

const placeholdersOf = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();

describe.each(Object.keys(LANGUAGES))("the language %s", (locale) => {
  it("has every text, with its placeholders, and only plural forms that it knows", async () => {
    const { texts } = await LANGUAGES[locale]();
    const { pluralCategories } = new Intl.PluralRules(locale).resolvedOptions();
    expect(Object.keys(texts).sort()).toEqual(Object.keys(ALL_TEXTS).sort());
    for (const [key, english] of Object.entries(ALL_TEXTS)) {
      const { by = "count", ...forms } = typeof texts[key] === "string" ? { other: texts[key] } : texts[key];
      const placeholders = placeholdersOf(english);
      expect(placeholdersOf(forms.other), key).toEqual(placeholders);
      expect(pluralCategories, key).toEqual(expect.arrayContaining(Object.keys(forms)));
      // A form may spell its number out, and nothing else may be missing.
      for (const form of Object.values(forms))
        expect(placeholdersOf(`${form}${forms.other === form ? "" : `{${by}}`}`), key).toEqual(placeholders);
    }
    for (const list of ["rankLabels", "rankNames", "suitNames"])
      expect(texts[list].split(",")).toHaveLength(ALL_TEXTS[list].split(",").length);
  });
});

describe("words", () => {
  it("take the plural form that Intl chooses, and the page's texts before the language's", async () => {
    const words = new Words({ undo: "Oops" }, { ...(await LANGUAGES.ar()), locale: "ar-EG" });
    expect([1, 2, 5, 12].map((count) => words.text("titlePiles", { count }))).toEqual([
      "كومة واحدة",
      "كومتان",
      "5 أكوام",
      "12 كومة",
    ]);
    expect([words.text("undo"), words.text("hint")]).toEqual(["Oops", "تلميح"]);
  });

  it("give an error by its code where it is translated, and otherwise its own message", () => {
    const error = { code: "bad-theme", message: 'No theme is called "{code}".' };
    const given = [{}, { "error-other": "?" }, { "error-other": "?", "error-bad-theme": "!" }];
    expect(given.map((texts) => new Words(texts).error(error))).toEqual([error.message, "?", "!"]);
  });
});
