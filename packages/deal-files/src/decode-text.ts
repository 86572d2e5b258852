import { InputError } from "@corner-suite/engine/errors";

type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "utf-32le" | "utf-32be";

// The UTF-32 mark begins with the UTF-16 one, so it comes first.
const BYTE_ORDER_MARKS: readonly (readonly [string, Encoding])[] = [
  ["\xff\xfe\0\0", "utf-32le"],
  ["\0\0\xfe\xff", "utf-32be"],
  ["\xff\xfe", "utf-16le"],
  ["\xfe\xff", "utf-16be"],
  ["\xef\xbb\xbf", "utf-8"],
];

const OTHER_FORMATS: readonly (readonly [string, string])[] = [
  ["PK\x03\x04", "a workbook, a document or a zip archive"],
  ["\xd0\xcf\x11\xe0", "an Excel or Word file"],
  ["\x1f\x8b", "a gzip archive"],
  ["%PDF-", "a PDF"],
  ["{\\rtf", "rich text (RTF)"],
];

const SAMPLE_BYTES = 1024;

/** The text of a file in UTF-8, UTF-16, UTF-32 or Windows-1252, without its byte-order mark. */
export function decodeText(bytes: Uint8Array, name: string): string {
  const sample = String.fromCharCode(...bytes.subarray(0, SAMPLE_BYTES));
  const format = OTHER_FORMATS.find(([start]) => sample.startsWith(start))?.[1];
  if (format) throw notText(name, format);
  const encoding = BYTE_ORDER_MARKS.find(([mark]) => sample.startsWith(mark))?.[1] ?? unmarkedUtf16(sample);
  const text = encoding ? decode(bytes, encoding) : decodeNarrow(bytes);
  if (looksBinary(text.slice(0, SAMPLE_BYTES))) throw notText(name, "binary data");
  return text;
}

/** Digits, Latin letters and spaces leave a zero in every other byte. */
function unmarkedUtf16(sample: string): Encoding | undefined {
  const zeros = [0, 0];
  for (let index = 0; index < sample.length; index++) if (sample[index] === "\0") zeros[index % 2]++;
  const [even, odd] = zeros;
  if (Math.abs(even - odd) <= sample.length / 8) return undefined;
  return odd > even ? "utf-16le" : "utf-16be";
}

function decode(bytes: Uint8Array, encoding: Encoding): string {
  if (!encoding.startsWith("utf-32")) return new TextDecoder(encoding).decode(bytes);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const characters: string[] = [];
  for (let offset = 4; offset + 4 <= bytes.length; offset += 4) {
    const point = view.getUint32(offset, encoding === "utf-32le");
    characters.push(point > 0x10ffff ? "\ufffd" : String.fromCodePoint(point));
  }
  return characters.join("") + (bytes.length % 4 === 0 ? "" : "\ufffd");
}

function decodeNarrow(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Without `stream`, Node 20 decodes this as Latin-1, which has no curly quotes or dashes.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}

function looksBinary(sample: string): boolean {
  const controls =
    sample
      .replace(/\s/g, "")
      .replaceAll("\x1b", "")
      .match(/\p{Cc}/gu) ?? [];
  return controls.length > 4 + sample.length / 20;
}

function notText(name: string, format: string): InputError {
  return new InputError("not-text", `${name} is ${format}, not plain text. Save it as text or as CSV.`);
}
