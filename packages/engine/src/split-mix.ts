/** SplitMix64, the generator behind deal numbers. Each call gives the next 64-bit output. */
export function splitMix64(seed: bigint): () => bigint {
  let state = seed;
  return (): bigint => {
    state = BigInt.asUintN(64, state + 0x9e3779b97f4a7c15n);
    let z = BigInt.asUintN(64, (state ^ (state >> 30n)) * 0xbf58476d1ce4e5b9n);
    z = BigInt.asUintN(64, (z ^ (z >> 27n)) * 0x94d049bb133111ebn);
    return z ^ (z >> 31n);
  };
}

/** Scales an output to a whole number from 0 to `count` − 1. */
export function below(output: bigint, count: number): number {
  return Number(((output >> 32n) * BigInt(count)) >> 32n);
}
