import { expect, it } from "vitest";
import { resultText } from "./daily-result.ts";
import { PAGE_TEXTS } from "./page-texts.ts";
import { attributesOf, snippetOf } from "./playground/snippet.ts";

it("tells a daily result with no card, move or deal number, and links to that day", () => {
  const record = { deal: "6024498", rules: "waste", piles: 9, cards: ["TH"], moves: ["d", "TH-1"] };
  const end = { result: "lost", score: 23, seconds: 247, attempt: 2, hints: 1, undos: 0, record };
  expect(resultText(end, "2026-12-25", "https://example.org/game/?deal=6024498#moves=d").split("\n")).toEqual([
    "Corner Suite 2026-12-25",
    "🟩🟩🟩🟩🟩⬜⬜⬜⬜⬜⬜⬜⬜",
    "23 of 52 placed in 4:07",
    "Attempt 2 · hints 1 · undos 0",
    "https://example.org/game/?deal=daily&date=2026-12-25&rules=waste",
  ]);
});

it("has the same placeholders in every language", () => {
  const placeholders = (texts) => Object.entries(texts).map(([key, text]) => [key, text.match(/\{\w+\}/g)?.sort()]);
  for (const texts of Object.values(PAGE_TEXTS)) expect(placeholders(texts)).toEqual(placeholders(PAGE_TEXTS.en));
});

it("writes the playground's choices as HTML, with what was typed kept as text", () => {
  const chosen = { timer: true, texts: '{"undo":"A&B"}', "--corner-suite-felt": "navy" };
  expect(snippetOf(attributesOf(chosen)).split("\n").at(-1)).toBe(
    '<corner-suite timer texts="{&quot;undo&quot;:&quot;A&amp;B&quot;}" style="--corner-suite-felt: navy"></corner-suite>',
  );
});
