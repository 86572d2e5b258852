import type { ReactiveControllerHost } from "lit";
import { notLoaded } from "../state/not-loaded.ts";
import { mended } from "../state/notices.ts";
import type { Store } from "../state/store.ts";
import { answer } from "./answers.ts";
import type { Job, Reply } from "./jobs.ts";

type Thinking = typeof import("./thinking.ts");

let blobAddress: string | undefined;
let inPage: Thinking | undefined;

/** Puts the state's question to a worker. Work on a question that was dropped or replaced is stopped. */
export class Thinker {
  readonly #store: Store;
  #worker: Worker | null = null;
  #isConnected = false;
  #isBusy = false;
  #hasNoWorkers = false;
  /** Counts the attempts, so that one that was overtaken while it waited can tell. */
  #attempt = 0;

  constructor(host: ReactiveControllerHost, store: Store) {
    this.#store = store;
    store.watch(
      (state) => state.attributes.workerSrc,
      () => {
        this.#hasNoWorkers = false;
        this.#endWorker();
        void this.#think();
      },
    );
    store.watch(
      (state) => state.question,
      () => this.#think(),
    );
    host.addController(this);
  }

  hostConnected(): void {
    this.#isConnected = true;
    void this.#think();
  }

  /** The question stays, and is put again if the element comes back. */
  hostDisconnected(): void {
    this.#isConnected = false;
    this.#attempt++;
    this.#endWorker();
  }

  async #think(): Promise<void> {
    const { question } = this.#store.state;
    const attempt = ++this.#attempt;
    const isWanted = (): boolean => attempt === this.#attempt;
    if (this.#isBusy) this.#endWorker();
    if (!question || !this.#isConnected) return;
    const take = (reply: Reply): void => {
      if (isWanted()) this.#store.apply((state) => answer(mended(state, "not-loaded"), question, reply));
    };
    const { workerSrc } = this.#store.state.attributes;
    let reply: Reply | null;
    try {
      const address = workerSrc || (await addressOfThinking());
      if (!isWanted()) return;
      reply = await this.#askWorker(address, question, take);
      reply ??= await (await thinkingInPage()).thinkInPage(question, isWanted, take);
    } catch (cause) {
      if (isWanted()) this.#store.apply((state) => notLoaded(state, cause));
      return;
    }
    take(reply);
  }

  /** Null where the page allows no worker. A policy may refuse one at once, or by an event. */
  async #askWorker(address: string, job: Job, take: (soFar: Reply) => void): Promise<Reply | null> {
    if (this.#hasNoWorkers) return null;
    try {
      return await new Promise<Reply>((resolve, reject) => {
        this.#worker ??= new Worker(address);
        this.#isBusy = true;
        this.#worker.onerror = reject;
        this.#worker.onmessage = ({ data }) => {
          this.#isBusy = Boolean(data.isPartial);
          (data.isPartial ? take : resolve)(data);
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

/** A Blob serves any page, whichever origin or bundler the script came from. */
async function addressOfThinking(): Promise<string> {
  const { default: start } = await import("#thinking");
  blobAddress ??= URL.createObjectURL(new Blob([`(${start})().answerMessages()`], { type: "text/javascript" }));
  return blobAddress;
}

async function thinkingInPage(): Promise<Thinking> {
  const { default: start } = await import("#thinking");
  inPage ??= start();
  return inPage;
}
