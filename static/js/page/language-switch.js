// Another language opens at the same spot, with every figure as it was left.
import { config } from "../config.js";
import { all, isHashAnId } from "../dom.js";
import { prefer } from "../preferences.js";
import { carried } from "../widgets/carrying.js";
import { widgets } from "../widgets/set-up.js";
import { handOver } from "./arrival.js";
import { spotBeingRead } from "./spots.js";

export function setUpLanguageSwitch() {
  for (const link of /** @type {HTMLAnchorElement[]} */ (all("a[hreflang]"))) {
    link.addEventListener("click", (click) => {
      prefer("language", link.hreflang);
      if (link.hreflang === config.language) {
        click.preventDefault();
        return /** @type {HTMLElement | null} */ (link.closest("[popover]"))?.hidePopover();
      }
      const spot = spotBeingRead();
      const carriesData = location.hash && !isHashAnId();
      link.hash = carriesData ? location.hash : (spot?.anchor ?? "");
      const states = [...widgets.values()].map((widget) => [widget.root.id, carried(widget)]);
      handOver(click, { spot, widgets: Object.fromEntries(states) });
    });
  }
}
