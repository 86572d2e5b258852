// The package with its threads' script run on this thread, which spares a test the start of threads and engines.
import { vi } from "vitest";

vi.mock("../src/running/threads/logging.ts", () => ({ printStraightToStandardError() {} }));
vi.mock("piscina", () => ({
  Piscina: class {
    last = Promise.resolve();
    isDestroyed = false;
    on() {}
    run(task) {
      const play = async () => {
        await new Promise(setImmediate);
        return this.isDestroyed ? new Promise(() => {}) : script.default(structuredClone(task));
      };
      this.last = this.last.then(play);
      return this.last;
    }
    async destroy() {
      this.isDestroyed = true;
    }
  },
}));

const script = await import("../src/running/threads/task.ts");
export const { renderReport, runWorker, simulate, sweep } = await import("../src/index.ts");
export const { runSimulation } = await import("../src/command.ts");
