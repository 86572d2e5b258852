import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { read } from "../test/read.ts";
import { decodeText } from "./decode-text.ts";

const TEXT = "Zoë’s deals\r\n10♥ 🂺 6\r\n";
const utf32 = (text) => Buffer.from(Uint32Array.from(text, (character) => character.codePointAt(0)).buffer);

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark", Buffer.from(`\ufeff${TEXT}`)],
  ["UTF-16LE with a mark", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
  ["UTF-16BE with a mark", Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16()],
])("%s is read", (_, bytes) => expect(decodeText(bytes, "deals.txt")).toBe(TEXT));

test("Excel's Windows CSV is read, with its accents, quotes and hard spaces", () => {
  const bytes = Buffer.from("\xc9t\xe9\r\ndeal;r\xe9sultat\r\n\x936\x94;gagn\xe9\r\n1\xa0234;perdu\r\n", "latin1");
  expect(read(bytes)).toEqual([6, 1234]);
});

test.each([
  ["a workbook", Buffer.from("PK\x03\x04\x14\0\x06\0")],
  ["a gzip archive", gzipSync("6\n")],
  ["rich text", Buffer.from("{\\rtf1\n\\f0 6\\\n33}")],
  ["UTF-16LE without a mark", Buffer.from("6\n33\n", "utf16le")],
  ["UTF-16BE without a mark", Buffer.from("6", "utf16le").swap16()],
  ["UTF-32LE", utf32("\ufeff6\n33")],
  ["UTF-32BE", utf32("\ufeff6").swap32()],
])("%s is refused, with the cure", (_, bytes) => {
  expect(() => read(bytes)).toThrow(/^deals\.txt is not plain text .* in UTF-8/);
});
