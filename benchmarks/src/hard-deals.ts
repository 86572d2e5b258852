/** The 40 of deals 1 to 300,000 that cost the native baseline the most states, under the default rules. */
export const HARD_DEALS: readonly number[] = [
  4692, 10696, 21447, 30638, 40283, 41499, 46073, 53463, 55540, 74358, 84073, 96767, 100856, 108678, 135350, 143684,
  147500, 155965, 163727, 165596, 168112, 192526, 202154, 204668, 205716, 211915, 215862, 219555, 228070, 236512,
  237542, 240047, 242295, 244005, 248841, 266825, 267601, 271900, 276992, 277130,
];

/** Those that the baseline won. It proved the others unwinnable. */
export const WINNABLE_HARD_DEALS: readonly number[] = [4692, 155965, 192526, 202154, 215862, 219555];
