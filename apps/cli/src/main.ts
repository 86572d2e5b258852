#!/usr/bin/env node
import { CornerSuiteError, InputError } from "@corner-suite/engine";
import { CommanderError } from "commander";
import { printMessage } from "./output.ts";
import { createProgram } from "./program.ts";

const EXIT_FAILED = 1;
const EXIT_BAD_INPUT = 2;

try {
  await createProgram().parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
  } else {
    printMessage(error instanceof CornerSuiteError ? error.message : String(error));
    process.exitCode = error instanceof InputError ? EXIT_BAD_INPUT : EXIT_FAILED;
  }
}
