/**
 * What to translate for each error, by its code. The element itself has no use for this English: where none of these
 * keys is given, it shows the error's own message, which says more.
 */
export const ERROR_TEXTS = {
  "error-bad-deal": "That is not a deal. Give a number or 52 cards.",
  "error-bad-deal-number": "A deal number is a whole number, such as 1234.",
  "error-bad-cards": "A deal has each of the 52 cards once.",
  "error-bad-grade": "There is no such difficulty.",
  "error-bad-rules": "There are no such rules.",
  "error-bad-piles": "The number of piles is from 1 to 15.",
  "error-bad-moves": "The moves cannot be read, or lack their deal.",
  "error-malformed-move": "One of the moves cannot be read.",
  "error-bad-record": "This is not a saved game, or it is damaged.",
  "error-many-games": "This holds several games. Open one at a time.",
  "error-newer-record": "This game was saved by a newer release.",
  "error-newer-link": "This link was made by a newer release.",
  "error-newer-storage":
    "A newer release has stored the games here. They are left in place, and nothing new is stored.",
  "error-bad-storage": "The stored game is damaged, and could not be resumed.",
  "error-no-storage": "The browser’s storage is full or blocked, so this game is not kept.",
  "error-not-loaded": "The solver and the menus could not be loaded. Reload the page.",
  "error-other": "Something is wrong with the game’s settings or input.",
  "error-bad-link": "This link is damaged, or was cut short.",
  "error-bad-position":
    "That is not a position. Each card comes once, each pile builds down, and the rules need enough piles.",
  "error-bad-state": "This is not an export of games and statistics, or it is damaged. Nothing was imported.",
  "error-newer-state": "A newer release exported these games. Nothing was imported.",
};
