/** The page is nothing but the game, so a key that nothing else has a use for goes to the table. */
export function sendKeysTo(game: HTMLElement): void {
  addEventListener("keydown", (event) => {
    if (!(event.target as Element).matches("body, header :is(a, button)")) return;
    const table = game.shadowRoot?.querySelector("[part~=table]");
    const isUsed = table?.dispatchEvent(new KeyboardEvent("keydown", event)) === false;
    if (isUsed) event.preventDefault();
  });
}
