import { Readable } from "node:stream";
import { vi } from "vitest";
import { reportFailure } from "../src/failure.ts";
import { runProgram } from "../src/program.ts";

/** As `runCli`, without the cost of a new process. `input` may be a list of chunks. Run one at a time. */
export async function runInProcess(args, { input = "" } = {}) {
  const printed = { stdout: "", stderr: "" };
  const chunks = [input].flat().map((chunk) => Buffer.from(chunk));
  const spies = [
    vi.spyOn(process, "stdin", "get").mockReturnValue(Readable.from(chunks.filter((chunk) => chunk.length > 0))),
    ...Object.keys(printed).map((name) =>
      vi.spyOn(process[name], "write").mockImplementation((text) => {
        printed[name] += text;
        return true;
      }),
    ),
  ];
  try {
    await runProgram(args).catch(reportFailure);
    return { status: process.exitCode ?? 0, ...printed };
  } finally {
    for (const spy of spies) spy.mockRestore();
    process.exitCode = undefined;
  }
}
