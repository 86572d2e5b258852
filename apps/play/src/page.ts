import type { CornerSuite } from "@corner-suite/element";
import { greetNewcomer } from "./first-visit.ts";
import { followLink } from "./follow-link.ts";
import { setUpHeader } from "./header.ts";
import { sendKeysTo } from "./keys.ts";
import { setUpLanguage } from "./language.ts";
import { keepOffline } from "./offline/register.ts";
import { setUpSharing } from "./share.ts";
import { setUpTheme } from "./theme.ts";

function find<Found extends HTMLElement>(selector: string): Found {
  return document.querySelector(selector) as Found;
}

const game = find<CornerSuite>("corner-suite");
setUpLanguage(find("#language"));
setUpHeader(find("header"), find("[slot=menu]"));
sendKeysTo(game);
setUpTheme(game, find("#theme"));
setUpSharing(game, find("#share"), find<HTMLDialogElement>("dialog"));
followLink(game);
void greetNewcomer(game);
keepOffline();
find("#rules").addEventListener("click", () => game.open("rules"));
