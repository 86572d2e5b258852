export const MAX_FILE_BYTES = 100_000_000;
/** In characters. */
export const MAX_LINE_LENGTH = 1_000_000;
export const MAX_DEALS = 5_000_000;
