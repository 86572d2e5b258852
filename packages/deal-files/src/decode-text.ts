import { isUtf8 } from "node:buffer";
import { InputError } from "@corner-suite/engine/errors";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** Workbooks, archives, UTF-32 and unmarked UTF-16 have zeros among their characters. RTF could pass for deals. */
const NOT_PLAIN_TEXT = /\0[^\0]|^\{\\rtf/;

/** The text of a file in UTF-8, in UTF-16 with its byte-order mark, or in Windows-1252, as Excel saves a CSV. */
export function decodeText(bytes: Uint8Array, name: string): string {
  const text = legacyHookDecode(bytes, isUtf8(bytes) ? "utf-8" : "windows-1252");
  if (!NOT_PLAIN_TEXT.test(text)) return text;
  throw new InputError(
    "not-text",
    `${name} is not plain text in an encoding that can be read. Save it as text or CSV, in UTF-8.`,
  );
}
