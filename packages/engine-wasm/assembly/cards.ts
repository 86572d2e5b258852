// A card is its place in the unshuffled deck, 0 to 51. A rank is 1 to 13.

export const DECK_SIZE: i32 = 52;
export const KING: i32 = 13;
export const NO_CARD: i32 = 255;

/** The 52 cards of the current deal, in the order that they are drawn. */
export const STOCK: usize = memory.data(64, 16);

export function rankOf(card: i32): i32 {
  return (card >> 2) + 1;
}

/** The card that is turned after `draws` draws. */
export function stockCard(draws: i32): i32 {
  return load<u8>(STOCK + draws);
}
