export * from "@corner-suite/engine/loss";
