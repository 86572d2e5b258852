/** Null where the text is not JSON, so that the caller words the error. */
export function jsonOrNull(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    return null;
  }
}
