import { DRAW } from "@corner-suite/engine/notation";
import type { LitElement } from "lit";
import type { GameEvent } from "../events.ts";
import { setting } from "../state/state.ts";
import type { Store } from "../state/store.ts";

/** A tone that slides from one pitch to another, in hertz, as it dies away. Times are in seconds. */
type Tone = readonly [from: number, to: number, length: number, delay?: number];

const SOUNDS = {
  draw: [[520, 880, 0.05]],
  place: [[260, 130, 0.08]],
  undo: [[420, 300, 0.07]],
  refusal: [
    [170, 160, 0.07],
    [150, 140, 0.09, 0.09],
  ],
  won: [523, 659, 784, 1047].map((pitch, index): Tone => [pitch, pitch, 0.5, index * 0.11]),
  lost: [330, 262].map((pitch, index): Tone => [pitch, pitch, 0.4, index * 0.18]),
} satisfies Record<string, readonly Tone[]>;

const VOLUME = 0.09;

/** One sound for all that a change did, since an undo or a method may make many moves at once. */
function soundOf(events: readonly GameEvent[]): keyof typeof SOUNDS | undefined {
  const last = events.findLast(({ type }) => type === "game-move" || type === "game-end");
  if (last?.type === "game-end") return last.detail.result === "abandoned" ? undefined : last.detail.result;
  if (last?.type !== "game-move") return undefined;
  return last.detail.kind === "undo" ? "undo" : last.detail.move === DRAW ? "draw" : "place";
}

/** Sounds the moves, if the player wants that. The tones are synthesised, so there is no file to load. */
export function makeSounds(host: LitElement, store: Store): void {
  let audio: AudioContext | undefined;
  let next: keyof typeof SOUNDS | undefined;
  const isOn = (): boolean => setting(store.state, "sounds");
  const stop = (): void => {
    void audio?.close();
    audio = undefined;
  };
  const play = (): void => {
    // A browser refuses sound until the page has been touched, and would play all that it had refused then.
    if (next && isOn() && host.isConnected && navigator.userActivation?.hasBeenActive && globalThis.AudioContext) {
      audio ??= new AudioContext();
      void audio.resume();
      for (const tone of SOUNDS[next]) sound(audio, tone);
    }
    next = undefined;
  };
  const queue = (name: typeof next): void => {
    next = name ?? next;
    if (name) queueMicrotask(play);
  };
  store.listen(({ events }) => queue(soundOf(events)));
  store.watch(
    (state) => state.note,
    () => queue(store.state.note?.isRefusal ? "refusal" : undefined),
  );
  store.watch(isOn, () => (isOn() ? queue(store.state.panel ? "place" : undefined) : stop()));
  host.addController({ hostDisconnected: stop });
}

function sound(audio: AudioContext, [from, to, length, delay = 0]: Tone): void {
  const start = audio.currentTime + delay;
  const voice = new OscillatorNode(audio, { type: "triangle" });
  const loudness = new GainNode(audio, { gain: 0 });
  voice.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + length);
  // A tone that began at full strength would click.
  loudness.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.005);
  loudness.gain.exponentialRampToValueAtTime(0.001, start + length);
  voice.connect(loudness).connect(audio.destination);
  voice.start(start);
  voice.stop(start + length);
}
