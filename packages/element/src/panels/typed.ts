import { parseDealNumber } from "@corner-suite/engine/deal";

const SUIT_SIGNS = "♣♦♥♠♧♢♡♤";

/** Text as any keyboard writes it, with plain digits and without the marks that cannot be seen. */
function plain(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/[\p{Cf}\p{VS}]/gu, "")
    .replace(/[٠-٩۰-۹]/g, (digit) => `${digit.charCodeAt(0) % 16}`)
    .trim();
}

/** People copy "#1,234" as readily as "1234". */
export function typedNumber(text: string): number {
  const digits = plain(text).replace(/^#/, "");
  return parseDealNumber(/^\d{1,3}([ ,.'’٬،]\d{3})+$/.test(digits) ? digits.replace(/\D/g, "") : digits);
}

/** A position's text from one that was typed: in any case, with suit signs or commas, and perhaps a pile to a line. */
export function typedPosition(text: string): string {
  const [piles, ...sections] = ` ${plain(text)}`
    .toUpperCase()
    .replace(/ ?([♣♦♥♠♧♢♡♤])/g, (_, sign) => `${"CDHS"[SUIT_SIGNS.indexOf(sign) % 4]} `)
    .replaceAll("10", "T")
    .replace(/[,:;،、]/g, " ")
    .replace(/\p{Pd}/gu, "-")
    .split(/\b(?=DRAWN|HELD|STOCK)/);
  const lines = piles.split(/[\r\n]/).map((line) => line.trim().replace(/\/$/, ""));
  const parts = sections.map((section) =>
    section.replace(/^[A-Z]+/, (name) => name.toLowerCase()).replace(/[\s/]+/g, " "),
  );
  return [lines.filter(Boolean).join(" / ") || " ", ...parts].join("; ");
}
