import { expect, it } from "vitest";
import { localeOf } from "../languages/follow-language.ts";
import { clockFace } from "./clock-face.ts";
import { Words } from "./words.ts";

it("gives a time in minutes and seconds, with hours when there are any", () => {
  const times = [0, 7_020, 247_000, 3_599_000, 3_847_000];
  expect(times.map(clockFace)).toEqual(["0:00", "0:07", "4:07", "59:59", "1:04:07"]);
});

it("reads a language's tag as pages and servers write it", () => {
  const tags = ["de_DE", " de_DE.UTF-8", "DE", "zh-Hant-TW", "es-419", "de-", "deutsch", "{{lang}}", ""];
  expect(tags.map(localeOf)).toEqual(["de-DE", "de-DE", "DE", "zh-Hant-TW", "es", "de", "", "", ""]);
});

it("writes a daily deal's date in the language of its title", () => {
  const daily = { record: { deal: "6", rules: "standard", piles: 9 }, date: "2026-12-25", grade: null };
  const languages = [{ locale: "de", texts: { dailyDeal: "Spiel vom {date}" } }, { locale: "en-GB" }, { locale: "ru" }];
  expect(languages.map((language) => new Words(null, language).title(daily))).toEqual([
    "Spiel vom 25.12.2026",
    "Deal of 25 Dec 2026",
    "Deal of Dec 25, 2026",
  ]);
});
