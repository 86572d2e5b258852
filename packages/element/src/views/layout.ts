/** The least width and height of anything that a finger has to hit, in pixels. */
const FINGER = 44;
/** The line above a pile that holds its number, and the air below it, in pixels. */
const MARGINS = 17;
/** Narrower cards, and those of a table too narrow for one row, get the bold face, which is easier to read. */
const BOLD_BELOW = 64;
/** Cards do not get narrower than this merely to keep long piles unfolded. */
const COMFORTABLE = 54;

// In card widths.
const CARD_HEIGHT = 1.4;
const STRIP = { plain: 0.25, bold: 0.38 };
const FOLD = 0.16;
const PLEAT = 0.055;
const SHORTEST_PILE = STRIP.bold + FOLD + CARD_HEIGHT;
const ROOMY_PILE = 3.4;

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** How a pile spreads its cards, in card widths. */
export interface Fan {
  /** The height that the covered cards share. */
  readonly room: number;
  /** How much of a card has to show for its index to be read. */
  readonly strip: number;
}

/** How the piles share their part of a fitted table. Lengths are in pixels. */
export interface PileGrid extends Fan {
  readonly columns: number;
  readonly cardWidth: number;
  readonly pileHeight: number;
  readonly isBold: boolean;
}

/** The layout of a table that fills its box. Nothing in it depends on where the cards lie, so nothing jumps. */
export interface Layout extends PileGrid {
  /** Whether the stock and the controls stand beside the piles. */
  readonly isSideways: boolean;
}

/** A table that is as high as it likes has room for a whole run. */
export const OPEN_FAN: Fan = { room: 12 * STRIP.plain, strip: STRIP.plain };

export function isSideways({ width, height }: Size): boolean {
  return width >= 480 && height < 720 && width > height * (height < 500 ? 1.1 : 1.45);
}

/** The fewest rows whose cards suit a finger, or else the rows that give the widest cards. */
export function arrangePiles(area: Size, piles: number, widestCard: number): PileGrid {
  const grids = [1, 2, 3, 4].map((rows) => gridOf(area, piles, Math.ceil(piles / rows), widestCard));
  const enough = Math.min(FINGER, Math.max(...grids.map((grid) => grid.cardWidth)));
  return grids.find((grid) => grid.cardWidth >= enough) as PileGrid;
}

function gridOf({ width, height }: Size, piles: number, columns: number, widestCard: number): PileGrid {
  const pitch = width / columns;
  const pileHeight = Math.floor(height / Math.ceil(piles / columns));
  const length = pileHeight - MARGINS;
  const byWidth = Math.max(pitch * 0.91, Math.min(FINGER, pitch - 2));
  const byHeight = Math.max(length / ROOMY_PILE, Math.min(COMFORTABLE, length / SHORTEST_PILE));
  const cardWidth = Math.max(1, Math.floor(Math.min(widestCard, byWidth, byHeight)));
  const isBold = cardWidth < BOLD_BELOW || columns < piles;
  const strip = isBold ? STRIP.bold : STRIP.plain;
  return { columns, cardWidth, pileHeight, isBold, strip, room: length / cardWidth - CARD_HEIGHT };
}

/**
 * How much shows of each covered card of a pile, from its base. A pile is always a run, so where room is short the
 * cards after the base, which say nothing, are folded into pleats.
 */
export function stripsOf(cards: number, { room, strip }: Fan): number[] {
  const covered = Math.max(0, cards - 1);
  if (covered < 2 || covered * strip <= room) return Array(covered).fill(Math.min(strip + 0.05, room / covered));
  const open = Math.max(1, Math.floor((room - FOLD) / strip));
  const folded = covered - open;
  const pleat = Math.min(PLEAT, (room - open * strip) / folded);
  return Array(covered)
    .fill((room - folded * pleat) / open)
    .fill(pleat, 1, 1 + folded);
}
