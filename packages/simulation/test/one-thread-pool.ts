// Takes the place of piscina wherever a test imports the source. It runs the threads' script on this thread.
const [writeOutput, writeError] = [process.stdout.write, process.stderr.write];
const script = await import("../src/running/threads/task.ts");
// The script takes over both streams of its thread.
[process.stdout.write, process.stderr.write] = [writeOutput, writeError];

export class Piscina {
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
}
