import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { axeFindings } from "#test/chromium";
import { scratchFolder } from "#test/scratch";
import { FOUR_CARDS } from "../../test/games.ts";
import { DIST, serve } from "../../test/site.ts";
import { describeTable } from "../../test/table.ts";
import { ALL_TEXTS } from "../texts/all-texts.ts";

/** Every text without a Latin letter, and half as long again as the English. */
const PSEUDO = Object.fromEntries(
  Object.entries(ALL_TEXTS).map(([key, english]) => {
    const lengthen = (word) => "ж".repeat(key === "rankLabels" ? 1 : Math.ceil(word.length * 1.5));
    return [key, english.replace(/\{\w+\}|[a-z]+/gi, (part) => (part[0] === "{" ? part : lengthen(part)))];
  }),
);

/** The English words that are shown or spoken, and the texts that reach beyond what holds them. */
function faultsOfTexts() {
  const all = [...game.shadowRoot.querySelectorAll("*")];
  const nodes = all.flatMap((element) =>
    [...element.childNodes].filter((node) => node instanceof Text && node.data.trim()),
  );
  const names = ["aria-label", "aria-valuetext", "title", "data-label"];
  const labels = all.flatMap((element) => names.map((name) => element.getAttribute(name)));
  const texts = nodes.filter((node) => node.parentElement.translate !== false).map(({ data }) => data);
  const english = [...texts, ...labels].join(" ").match(/[a-z]{2,}/gi) ?? [];
  const cut = nodes.filter((node) => {
    const isShown = node.parentElement.checkVisibility({ visibilityProperty: true });
    if (node.parentElement.closest(".spoken, option, svg") || !isShown) return false;
    const range = new Range();
    range.selectNode(node);
    const text = range.getBoundingClientRect();
    const box = node.parentElement.closest(".button, label, .sheet, .table, .problem").getBoundingClientRect();
    return (
      text.left < box.left - 1 || text.right > box.right + 1 || text.top < box.top - 1 || text.bottom > box.bottom + 1
    );
  });
  return [...english, ...cut.map((node) => `cut off: ${node.parentElement.outerHTML.slice(0, 120)}`)];
}

describeTable("languages in a page", (open) => {
  const noArabic = scratchFolder();
  const bareSite = serve(noArabic);
  const undoLabel = (table) => table.part("undo").innerText();

  it("follow the nearest lang as it changes, through shadow roots, and ask only for their own file", async () => {
    const table = await open("", {
      html: '<div lang="de_AT"><corner-suite deal="6"></corner-suite></div><p lang="fr"></p>',
      isFresh: true,
    });
    await table.play("d");
    expect([await undoLabel(table), await table.note()]).toEqual(["Zurück", "Herz-10 anlegen."]);
    expect(table.requests.flatMap((address) => /corner-suite-(\w\w)-/.exec(address)?.[1] ?? [])).toEqual(["de"]);

    const element = await table.page.evaluateHandle(() => game);
    await element.evaluate((moved) => document.querySelector("p").attachShadow({ mode: "open" }).append(moved));
    await table.button("Annuler").waitFor();
    expect(await table.page.getByRole("status").textContent()).toContain("Vous piochez le 10 de cœur.");
    await table.run(() => document.querySelector("p").setAttribute("lang", "AR"));
    await table.button("تراجع").waitFor();
    expect([await element.evaluate(({ dir }) => dir), await axeFindings(table.page)]).toEqual(["rtl", []]);
    await element.evaluate((moved) => moved.setAttribute("lang", "del"));
    await table.button("Undo").waitFor();
    expect([await element.evaluate(({ dir }) => dir), table.complaints]).toEqual(["", []]);
  });

  it("show no English while their file is late", async () => {
    const table = await open('deal="6" lang="ar"', { script: null, waits: false });
    const asked = new Promise((resolve) => table.page.route("**/corner-suite-ar-*", resolve));
    await table.run('void import("/standalone/corner-suite.js")');
    const route = await asked;
    await table.nextEvent("game-start");
    expect(await table.run(() => game.updateComplete.then(() => game.shadowRoot.textContent))).toBe("");
    await route.continue();
    await table.button("تراجع").waitFor();
  });

  it("keep their figures true in a page that the browser translates", async () => {
    const table = await open(`deal="6" piles="4"`);
    for (const move of FOUR_CARDS.split(" ")) {
      await table.page.locator(".table, .table *").evaluateAll((all) => {
        for (const node of all.flatMap(({ childNodes }) => [...childNodes]))
          if (node instanceof Text && node.data.trim())
            node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data }));
      });
      await table.play(move);
    }
    expect(await table.part("odds").innerText()).toMatch(/^Next card fits 15 in 48/);
  });

  it("leave a page that lacks the language's file in English", async () => {
    cpSync(join(DIST, "standalone"), noArabic, { recursive: true, filter: (file) => !file.includes("suite-ar-") });
    const table = await open('lang="ar"', { script: `${bareSite.origin}/corner-suite.js` });
    await table.button("Hint").click();
    await table.nextEvent("game-hint");
    expect([await table.events("game-error"), await table.run(() => game.dir)]).toEqual([[], ""]);
  });

  it("can replace every text with a longer one, and at 320 px none is English or cut off", async () => {
    const table = await open(`deal="6" piles="4" rules="strict-hand" moves="${FOUR_CARDS} d" peek timer`, {
      viewport: { width: 320, height: 640 },
    });
    const expectSound = async (selector) => {
      await table.page.locator(selector).first().waitFor();
      await table.run(() =>
        game.shadowRoot.querySelectorAll("details").forEach((each) => void each.toggleAttribute("open", true)),
      );
      expect((await table.run(faultsOfTexts)).join("\n"), selector).toBe("");
    };
    await table.run((texts) => Object.assign(game, { texts, lang: "ru" }).ready, PSEUDO);
    await expectSound(".outlook:not(.waiting)");
    await table.run(() => game.hint());
    await expectSound(".steps");
    await table.run(() => game.newGame({ deal: 6, rules: "standard", piles: 1 }));
    await expectSound(".note .button");
    await table.play("d TH-1 d");
    await table.run(() => game.setAttribute("controls", "all cheat"));
    await expectSound(".problem");
    const dialogs = { new: "form", menu: ".recent", rules: ".keys", lessons: "dialog .button:not(.close)" };
    for (const [dialog, selector] of Object.entries(dialogs)) {
      await table.run((name) => game.open(name), dialog);
      await expectSound(selector);
    }
    await table.run(() => game.review());
    await expectSound(".plot");
    expect(table.complaints).toEqual([]);
  });
});
