import type { Command } from "commander";

export function addRedisTlsFlags(command: Command): void {
  command
    .optionsGroup("For a rediss:// URL:")
    .option("--redis-cert <file.pem>", "the client's certificate, which Redis asks for by default")
    .option("--redis-key <file.pem>", "its key, unless that is in the same file")
    .option("--redis-ca <file.pem>", "the authority that signed the server's certificate");
}
