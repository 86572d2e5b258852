import { describe, expect, it } from "vitest";
import { arrangePiles, isSideways, OPEN_FAN, stripsOf } from "./layout.ts";

const range = (from, to, step = 1) =>
  Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, index) => from + index * step);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** From the least that the styles leave for the piles, upright or sideways, to a desktop's. */
function* grids(pileCounts) {
  for (const width of range(276, 1400, 29))
    for (const height of range(210, 900, 23))
      for (const piles of pileCounts) yield { width, height, piles, ...arrangePiles({ width, height }, piles, 104) };
}

describe("the layout of the piles", () => {
  it("keeps a run of 13 on every pile within the area", () => {
    const overflowing = [...grids(range(1, 15))].filter((grid) => {
      const { width, height, piles, columns, cardWidth, pileHeight } = grid;
      const length = (sum(stripsOf(13, grid)) + 1.4) * cardWidth;
      return (
        columns * (cardWidth + 2) > width || Math.ceil(piles / columns) * pileHeight > height || length > pileHeight
      );
    });
    expect(overflowing.slice(0, 3)).toEqual([]);
  });

  it("gives up to twelve piles cards that a finger can hit, and none wider than asked", () => {
    const widths = [...grids(range(1, 12))].map((grid) => grid.cardWidth);
    expect([widths.reduce((a, b) => Math.min(a, b)), widths.reduce((a, b) => Math.max(a, b))]).toEqual([44, 104]);
    expect(arrangePiles({ width: 900, height: 600 }, 9, 30)).toMatchObject({ columns: 9, cardWidth: 30 });
  });

  it("takes one row where that suits a finger, and else more", () => {
    const columns = (width, piles) => arrangePiles({ width, height: 400 }, piles, 104).columns;
    expect([columns(312, 6), columns(312, 9), columns(312, 15), columns(480, 9)]).toEqual([6, 5, 5, 9]);
  });

  it("gives finite sizes for a box that is hidden", () => {
    const grid = arrangePiles({ width: 0, height: 0 }, 9, 0);
    expect([grid.cardWidth, ...stripsOf(13, grid)].every(Number.isFinite)).toBe(true);
  });

  it("stands the controls beside the piles only in a low, wide box", () => {
    const sizes = { "560x300": true, "844x390": true, "1326x553": true, "320x500": false, "400x300": false };
    for (const [size, expected] of Object.entries({ ...sizes, "768x1024": false, "1400x1000": false })) {
      const [width, height] = size.split("x").map(Number);
      expect(isSideways({ width, height }), size).toBe(expected);
    }
  });
});

describe("a pile's fan", () => {
  it("shows its base, folds only the cards after it, and never gets shorter as it grows", () => {
    for (const strip of [0.25, 0.38]) {
      for (const room of range(54, 500, 3).map((hundredths) => hundredths / 100)) {
        const fans = range(1, 13).map((cards) => stripsOf(cards, { room, strip }));
        const shapes = fans.map((strips) => strips.map((each) => (each >= strip - 1e-9 ? "o" : each > 0 ? "f" : "?")));
        expect(shapes.filter((shape) => !/^(of*o*)?$/.test(shape.join("")))).toEqual([]);
        expect(fans.filter((strips, index) => index > 0 && sum(strips) < sum(fans[index - 1]) - 1e-9)).toEqual([]);
        expect(sum(fans[12])).toBeLessThan(room + 1e-9);
      }
    }
  });

  it("folds nothing on a table that is as high as it likes", () => {
    expect(stripsOf(13, OPEN_FAN)).toEqual(Array(12).fill(0.25));
  });
});
