import { InputError } from "@corner-suite/engine/errors";
import { type Verification, verify } from "@corner-suite/engine/verify";
import { parseJson, readLines, TOO_LONG } from "@corner-suite/protocol/lines";
import { count, plural } from "@corner-suite/report/wording";
import type { CommonFlags } from "../flags.ts";
import { printJson, printLine, printMessage } from "../output.ts";
import { inputName, readChunks } from "../text-input.ts";

const NO_CLAIM: Verification = { result: "unchecked", reason: "It is not a line of solve --format json.", layouts: 0 };
const UTF16_BY_FIRST_BYTE: Readonly<Record<number, string>> = { 255: "utf-16le", 254: "utf-16be" };

/** A line that is no claim is bad input, but the others are still checked. */
export async function verifyLines(path: string, format: CommonFlags["format"]): Promise<void> {
  const tally = { confirmed: 0, refuted: 0, unchecked: 0 };
  let line = 0;
  let firstStray: number | undefined;
  for await (const text of readLines(asUtf8(readChunks(path)))) {
    line++;
    if (text !== TOO_LONG && text.trim() === "") continue;
    const claim = text === TOO_LONG ? undefined : parseJson(text);
    const checked = verifyIfClaim(claim);
    if (checked === NO_CLAIM) firstStray ??= line;
    else tally[checked.result]++;
    if (checked.result === "refuted") process.exitCode = 1;
    const deal = dealOf(claim);
    if (format === "json") await printJson({ line, deal, ...checked });
    else if (checked.result !== "confirmed" && checked !== NO_CLAIM)
      await printLine(`Line ${line}${deal ? `, deal ${deal},` : ""} is ${checked.result}. ${checked.reason}`);
  }
  const claims = tally.confirmed + tally.refuted + tally.unchecked;
  const counts = Object.entries(tally).flatMap(([result, lines]) => (lines > 0 ? `${count(lines)} ${result}` : []));
  if (format === "text" && claims > 0) await printLine(`${plural(claims, "claim")}: ${counts.join(", ")}.`);
  if (claims > 0 && !firstStray) return;
  const fault = firstStray ? `, line ${firstStray}: this is not a whole line` : " has no lines";
  const message = `${inputName(path)}${fault} of solve --format json.`;
  if (tally.refuted === 0) throw new InputError("bad-claim", message);
  printMessage(message);
}

function verifyIfClaim(claim: unknown): Verification {
  try {
    return verify(claim);
  } catch (error) {
    if (error instanceof InputError) return NO_CLAIM;
    throw error;
  }
}

function dealOf(claim: unknown): string | undefined {
  const deal = (claim as { deal?: unknown } | null)?.deal;
  return typeof deal === "string" && /^\d{1,16}$/.test(deal) ? deal : undefined;
}

/** Windows PowerShell saves output as UTF-16, with a mark that no UTF-8 starts with. */
async function* asUtf8(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(UTF16_BY_FIRST_BYTE[chunk[0]]);
    yield Buffer.from(decoder.decode(chunk, { stream: true }));
  }
}
