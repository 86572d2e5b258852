import type { BenchProgress } from "@corner-suite/benchmarks";
import type { BenchReport } from "@corner-suite/benchmarks/report";
import type { ReactiveControllerHost } from "lit";
import { keepReport, keptReport } from "./visit.ts";
import type { BenchMessage, BenchRequest } from "./workers/messages.ts";

const NO_WORKER = "Its worker did not start. The page has to come from a web server, and be allowed to start workers.";
/** Also how often the report is kept. Safari allows the history 100 writes in 30 seconds. */
const DRAW_MILLISECONDS = 400;

/** Runs one benchmark at a time in a new worker, and has its host drawn whenever there is news. */
export class Runner {
  status: "idle" | "running" | "finished" | "stopped" | "failed" = "idle";
  hasWasm = true;
  progress: BenchProgress | undefined;
  report: BenchReport | undefined = keptReport();
  error = "";
  private worker: Worker | undefined;
  private began = 0;
  private drawing: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly host: ReactiveControllerHost) {
    if (this.report) this.status = this.report.partial ? "stopped" : "finished";
    // A page that is put to sleep would count the pause as work.
    addEventListener("pagehide", () => this.stop());
    // This first worker only finds out which engines there are.
    this.startWorker();
  }

  start(request: BenchRequest): void {
    this.report = undefined;
    this.began = performance.now();
    this.end("running");
    this.startWorker()?.postMessage(request);
  }

  stop(): void {
    if (this.status === "running") this.end("stopped");
  }

  private startWorker(): Worker | undefined {
    try {
      const worker = new Worker("bench-worker.js");
      // What a stopped worker had sent already is dropped.
      const take = (message: BenchMessage): void => (worker === this.worker ? this.take(message) : undefined);
      worker.addEventListener("message", ({ data }) => take(data));
      worker.addEventListener("error", ({ message }) => take({ error: message || NO_WORKER }));
      this.worker = worker;
    } catch {
      this.take({ error: NO_WORKER });
    }
    return this.worker;
  }

  private take(message: BenchMessage): void {
    if ("progress" in message) this.progress = message.progress;
    if ("engines" in message) {
      this.hasWasm = message.engines.includes("wasm");
      if (this.status !== "running") this.end(this.status);
    }
    if ("report" in message) {
      this.report = message.report;
      if (!message.report.partial) this.end("finished");
    }
    if ("error" in message) {
      this.error = message.error;
      this.end("failed");
    }
    this.drawSoon();
  }

  /** News can come faster than charts are drawn. Drawing each piece would leave no time for a press of Stop. */
  private drawSoon(): void {
    this.drawing ??= setTimeout(() => {
      this.drawing = undefined;
      this.show();
    }, DRAW_MILLISECONDS);
  }

  private end(status: Runner["status"]): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.progress = undefined;
    this.show();
    this.status = status;
  }

  /** What is shown is kept at once, since a page that is being left can no longer write to the history. */
  private show(): void {
    if (this.report?.partial && this.status === "running")
      this.report = { ...this.report, seconds: (performance.now() - this.began) / 1000 };
    keepReport(this.report);
    this.host.requestUpdate();
  }
}
