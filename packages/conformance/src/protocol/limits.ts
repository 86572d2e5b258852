export const MAX_LINE_MIB = 4;
export const MAX_LINE_BYTES: number = MAX_LINE_MIB * 2 ** 20;

/** The most positions that one `perft` request may visit. */
export const MAX_PERFT_POSITIONS = 5_000_000;
