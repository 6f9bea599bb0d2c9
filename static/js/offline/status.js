// Tells the learner whether the course works offline, and when this page has become outdated.
import { say } from "../config.js";
import { all, one } from "../dom.js";
import { isSuperseded } from "./deployment.js";

const html = document.documentElement;
const footnote = Object.assign(document.createElement("div"), { className: "offline-status" });

/** @param {string} tag @param {string} key */
const saying = (tag, key) => Object.assign(document.createElement(tag), { textContent: say(key) });

/** @param {"ready" | "incomplete"} outcome */
export function showOfflineStatus(outcome) {
  html.dataset.offline = outcome;
  const hasOthers = all("a[hreflang]").length > 1;
  const key = outcome === "ready" && hasOthers ? "ready_in_one_language" : outcome;
  footnote.replaceChildren(saying("h2", "offline.title"), saying("p", `offline.${key}`));
  one(".colophon-links").after(footnote);
}

/**
 * Asks for a reload, if that is the cure for an asset that failed.
 * @param {string} asset its URL
 */
export async function explainIfOutdated(asset) {
  if (!(await isSuperseded(asset))) return false;
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", askForReload);
  else askForReload();
  return true;
}

function askForReload() {
  if (html.hasAttribute("data-outdated")) return;
  html.toggleAttribute("data-outdated", true);
  const button = Object.assign(saying("button", "offline.reload"), { className: "button" });
  button.addEventListener("click", () => location.reload());
  const message = Object.assign(saying("p", "offline.outdated"), { className: "outdated" });
  message.append(button);
  one("[data-notices]").append(message);
  // Above the search dialog too, whose index may be what has gone.
  message.popover = "manual";
  message.showPopover?.();
}
