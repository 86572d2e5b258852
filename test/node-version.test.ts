import { expect, test } from "vitest";
import { needNode } from "../scripts/run/node-version.mjs";

test.each(["20.0.0", "20.18.1", "21.7.3", "22.11.0"])(
  "Node %s runs the product, and is told what the tests need",
  (node) => {
    expect(() => needNode("run", node)).not.toThrow();
    expect(() => needNode("test", node)).toThrow(
      `The tests need Node 20.19, or 22.12 or later, and this is Node ${node}.`,
    );
  },
);

test.each(["20.19.0", "22.12.0", "24.0.0"])("Node %s runs the tests", (node) => {
  expect(() => needNode("test", node)).not.toThrow();
});

test("Node 18 is told what the product needs", () => {
  expect(() => needNode("run", "18.20.5")).toThrow("Corner Suite needs Node 20 or later, and this is Node 18.20.5.");
});
