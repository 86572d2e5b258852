import type { App } from "../app.ts";
import type { OnDemand } from "../loader.ts";
import type { Job, JobAnswer, JobInput, JobName, Reply } from "./jobs.ts";

interface Question {
  readonly job: Job;
  readonly answered: (answer: never, onDemand: OnDemand) => void;
  readonly gaveUp: (() => void) | undefined;
}

/** Puts one question at a time to a worker. A question that was dropped or replaced is never answered. */
export class Thinker {
  engine: Reply["engine"] | null = null;
  readonly #app: App;
  #question: Question | null = null;
  #worker: Worker | null = null;
  #isBusy = false;
  #hasNoWorkers = false;
  /** Counts the attempts, so that one that was overtaken while it waited can tell. */
  #attempt = 0;

  constructor(app: App) {
    this.#app = app;
    app.host.addController(this);
  }

  get job(): JobName | undefined {
    return this.#question?.job.name;
  }

  hostConnected(): void {
    void this.#send();
  }

  /** The question stays, and is put again if the element comes back. */
  hostDisconnected(): void {
    this.#attempt++;
    this.#endWorker();
  }

  restart(): void {
    this.#hasNoWorkers = false;
    this.#endWorker();
    void this.#send();
  }

  /** `gaveUp` is called in place of `answered` if the player cancels, or no answer can be had. */
  ask<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    answered: (answer: JobAnswer<Name>, onDemand: OnDemand) => void,
    gaveUp?: () => void,
  ): void {
    this.drop();
    this.#question = { job: { name, input }, answered, gaveUp };
    void this.#send();
  }

  cancel(): void {
    const question = this.#question;
    this.drop();
    question?.gaveUp?.();
  }

  drop(): void {
    this.#attempt++;
    this.#question = null;
    if (this.#isBusy) this.#endWorker();
    this.#app.redraw();
  }

  async #send(): Promise<void> {
    const question = this.#question;
    if (!question || !this.#app.host.isConnected) return;
    const attempt = ++this.#attempt;
    const isWanted = (): boolean => attempt === this.#attempt;
    try {
      const onDemand = await this.#app.loader.load();
      if (!isWanted()) return;
      const reply =
        (await this.#askWorker(question.job, onDemand)) ?? (await onDemand.thinkInPage(question.job, isWanted));
      if (isWanted()) this.#receive(question, reply, onDemand);
    } catch (error) {
      if (!isWanted()) return;
      this.cancel();
      this.#app.fail(error);
    }
  }

  #receive(question: Question, reply: Reply, onDemand: OnDemand): void {
    const { notices, words, help } = this.#app;
    this.engine = reply.engine;
    this.drop();
    if ("answer" in reply) {
      question.answered(reply.answer as never, onDemand);
      help.peek();
    } else {
      notices.say(words.text("noAnswer"));
      question.gaveUp?.();
    }
  }

  /** Null where the page allows no worker. A policy may refuse one at once, or by an event. */
  async #askWorker(job: Job, { workerSource }: OnDemand): Promise<Reply | null> {
    if (this.#hasNoWorkers) return null;
    try {
      return await new Promise<Reply>((resolve, reject) => {
        this.#worker ??= startWorker(this.#app.host.workerSrc, workerSource);
        this.#isBusy = true;
        this.#worker.onerror = reject;
        this.#worker.onmessage = ({ data }) => {
          this.#isBusy = false;
          resolve(data);
        };
        this.#worker.postMessage(job);
      });
    } catch {
      this.#hasNoWorkers = true;
      this.#endWorker();
      return null;
    }
  }

  #endWorker(): void {
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker?.terminate();
    this.#worker = null;
    this.#isBusy = false;
  }
}

let blobAddress: string | undefined;

/** A Blob serves any page, whichever origin or bundler the script came from. */
function startWorker(address: string, source: string): Worker {
  if (address) return new Worker(address);
  blobAddress ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  return new Worker(blobAddress);
}
