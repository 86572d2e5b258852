/** A phone on its side, or a very short one, needs all its height for the table. page.css hides the header there. */
const SHORT = "(max-height: 547px)";
const NARROW = "(max-width: 999px)";

/** Moves what the header has no room for to the game's menu, and back. */
export function setUpHeader(header: HTMLElement, menu: HTMLElement): void {
  const [links, tools] = header.querySelectorAll("nav, .tools");
  const [short, narrow] = [SHORT, NARROW].map((query) => matchMedia(query));
  const arrange = (): void => {
    (short.matches || narrow.matches ? menu : header).append(links);
    if (short.matches) menu.prepend(tools);
    else header.append(tools);
  };
  for (const query of [short, narrow]) query.addEventListener("change", arrange);
  arrange();
}
