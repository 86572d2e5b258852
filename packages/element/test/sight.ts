/**
 * Runs in the page. Names whatever a player must see but cannot, being off the element or the screen or covered, and
 * whatever can be pressed but is too small for a finger.
 */
export function faultsOfSight() {
  const root = game.shadowRoot;
  const host = game.getBoundingClientRect();
  const { piles, held, drawn } = game.position;
  const isSeen = (element) => {
    const { left, top, right, bottom, width } = element.getBoundingClientRect();
    const isInside = left >= Math.max(0, host.left) && right <= Math.min(innerWidth, host.right);
    const isWithin = top >= Math.max(0, host.top) && bottom <= Math.min(innerHeight, host.bottom);
    // The top and the bottom of a card's index.
    const hits = [0.07, 0.21].map((down) => root.elementFromPoint(left + width * 0.2, top + width * down));
    if (element.matches(".button")) hits.push(root.elementFromPoint(right - 6, bottom - 6));
    return isInside && isWithin && hits.every((hit) => element.contains(hit));
  };
  const card = (name) => `[data-spot] [data-card^="${name}"]`;
  const heldCards = /hand/.test(game.record.rules)
    ? held.map(([rank]) => `.held [data-card^="${rank}"]`)
    : held.slice(-1).map(card);
  const cards = piles.flatMap((pile) => pile.filter((_, depth) => depth === 0 || depth === pile.length - 1));
  // An ending that covers the stock shows the card that lost.
  const isCovered = root.querySelector(".emblem")?.checkVisibility();
  const deck = isCovered ? [drawn && ".emblem .card"] : [".stock", ".drawn", drawn && card(drawn)];
  const ending = root.querySelector(".ending") ? [".ending .close", ".ending .main"] : [];
  const wanted = [...deck.filter(Boolean), ...ending, ".undo", ...cards.map(card), ...heldCards];
  const unseen = wanted.filter((selector) => ![...root.querySelectorAll(selector)].some(isSeen));
  const small = [...root.querySelectorAll("button")]
    .map((button) => [button.ariaLabel ?? button.textContent, button.getBoundingClientRect()])
    .filter(([, { width, height }]) => width > 0 && Math.min(width, height) < 43.99)
    .map(([name, { width, height }]) => `${name} is ${width} by ${height}`);
  return [...unseen.map((selector) => `${selector} is out of sight`), ...small];
}
