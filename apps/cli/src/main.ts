#!/usr/bin/env node
import { exitOnStrayErrors, reportFailure } from "./failure.ts";
import { runProgram } from "./program.ts";

exitOnStrayErrors();
await runProgram(process.argv.slice(2)).catch(reportFailure);
