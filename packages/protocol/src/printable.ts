/** Text from an engine, made safe for a terminal and for XML: control characters other than tab and newline go. */
export function printable(text: string): string {
  return text.replace(/\r\n/g, "\n").replace(/[^\P{Cc}\t\n]|[\p{Cs}\p{Bidi_Control}\ufffe\uffff]/gu, "\ufffd");
}
