import { expect, it } from "vitest";
import { rateLead } from "./wording.ts";

it("signs a lead, unless it shows as zero", () => {
  expect(rateLead({ difference: -0.00001, interval: [-0.01, 0.01] })).toEqual({
    value: "0.00",
    interval: "-1.00 to +1.00",
  });
});
