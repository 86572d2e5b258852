import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { decodeText } from "./decode-text.ts";

const TEXT = "Zoë’s deals\r\n10♥ 🂺 6\r\n";

function utf32(text) {
  return Buffer.from(Uint32Array.from(text, (character) => character.codePointAt(0)).buffer);
}

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark", Buffer.from(`\ufeff${TEXT}`)],
  ["UTF-16LE", Buffer.from(TEXT, "utf16le")],
  ["UTF-16LE with a mark", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
  ["UTF-16BE", Buffer.from(TEXT, "utf16le").swap16()],
  ["UTF-16BE with a mark", Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16()],
  ["UTF-32LE with a mark", utf32(`\ufeff${TEXT}`)],
  ["UTF-32BE with a mark", utf32(`\ufeff${TEXT}`).swap32()],
])("%s", (_, bytes) => expect(decodeText(bytes, "deals.txt")).toBe(TEXT));

test("bytes that are not UTF-8 are Windows-1252", () => {
  expect(decodeText(Buffer.from("Zo\xeb \x936\x94", "latin1"), "deals.txt")).toBe("Zoë “6”");
});

test.each([
  ["a workbook", Buffer.from("PK\x03\x04rest")],
  ["a gzip archive", gzipSync("6\n")],
  ["rich text", Buffer.from("{\\rtf1 6}")],
  ["binary data", Buffer.alloc(4000)],
  ["binary data", Buffer.from(Array.from({ length: 4000 }, (_, index) => (index * 37) % 251))],
])("%s is refused by name", (format, bytes) => {
  expect(() => decodeText(bytes, "deals.txt")).toThrow(`deals.txt is ${format}`);
});
