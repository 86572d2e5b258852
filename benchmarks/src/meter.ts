/** Takes how much of some work is done, from 0 to 1, and what is being done now. */
export type Meter = (share: number, activity: string) => void;

/** Cuts a meter into consecutive parts, each as long as its weight. */
export function splitMeter(meter: Meter, weights: readonly number[]): Meter[] {
  const sum = (some: readonly number[]): number => some.reduce((total, weight) => total + weight, 0);
  return weights.map((weight, index) => {
    const [before, whole] = [sum(weights.slice(0, index)), sum(weights)];
    return (share, activity): void => meter((before + Math.min(share, 1) * weight) / whole, activity);
  });
}
