// The route that the learner has chosen, and what it changes in a chapter.
import { all, one, targetOf } from "../dom.js";
import { recall, remember, watch } from "../progress.js";
import { ROUTE } from "./ids.js";

/** @param {string | null | undefined} name */
const routeNamed = (name) => all("[data-route]").find(({ dataset }) => dataset.route === name);

/** This page's element for it; none if the course no longer has that route. */
export const chosenRoute = () => routeNamed(recall(ROUTE));

/** @param {() => void} show is called now, and whenever the choice changes in any tab */
export function followRoute(show) {
  watch(ROUTE, show);
  document.addEventListener("route-chosen", show);
  show();
}

export function setUpRoute() {
  takeFromAddress();
  const places = new Map(all("[data-by-route]").map((place) => [place, place.innerHTML]));
  followRoute(() => {
    const route = chosenRoute();
    for (const [place, usual] of places) {
      const own = route instanceof HTMLTemplateElement && route.content;
      const html = own ? one(`[data-by-route=${place.dataset.byRoute}]`, own).innerHTML : usual;
      if (place.innerHTML !== html) place.innerHTML = html;
    }
  });
  addEventListener("click", (click) => {
    const button = targetOf(click, "[data-choose-route]");
    if (!button) return;
    const [name, place] = [button.dataset.chooseRoute, button.closest("[data-by-route]")];
    remember(ROUTE, name && name !== recall(ROUTE) ? name : undefined);
    document.dispatchEvent(new Event("route-chosen"));
    if (place) all("a", place).at(-1)?.focus(); // the button has gone with the route
  });
}

/** Links along a route name it, so that it lasts where storage is blocked or is each file's own. */
function takeFromAddress() {
  const url = new URL(location.href);
  const name = url.searchParams.get("route");
  if (name === null) return;
  if (routeNamed(name)) remember(ROUTE, name);
  url.searchParams.delete("route"); // or Back would choose it again
  history.replaceState(history.state, "", url);
}
