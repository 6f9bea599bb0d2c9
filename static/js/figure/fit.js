// Makes a figure as large as the window allows. Its lengths are in rem, so the root's font size
// scales it, and pointers and editors need no correction. It is tried in several layouts.
import { say } from "../config.js";
import { all, one } from "../dom.js";
import { isEmbedded } from "./address.js";

/**
 * `widest`: of a column, in rem. `worth`: a layout unlike the lesson's must gain enough in size.
 * @typedef {{
 *   columns: number, widest: number, worth: number, narrowest?: number, isPaged?: boolean
 * }} Layout
 */

/** From this many rem on, a figure has `data-wide`, and its kind may arrange it otherwise. */
const WIDE = 74;
/** @type {Layout[]} */
const LAYOUTS = [
  { columns: 1, widest: 54, worth: 1 },
  { columns: 1, widest: 72, worth: 0.97 },
  { columns: 1, widest: 110, worth: 0.95, narrowest: WIDE },
  { columns: 2, widest: 54, worth: 0.85 },
  { columns: 3, widest: 54, worth: 0.8 },
];
/** @type {Layout} */
const PAGES = { columns: 1, widest: 80, worth: 0, isPaged: true };
const NARROWEST = 36; // rem of a column
const USUAL = 16; // px in a rem
const PHONE = 768; // px
const SMALL_TYPE = 640; // px; up to this width, the styles already set numbers as small as is legible
const SIDEWAYS = ".scroll, .cm-scroller, .segments, td[data-value], [data-widget-body]";

const html = document.documentElement;
const roomHeight = () => innerHeight - one(".figure-bar").offsetHeight;

/** Font sizes: of pages by choice and by need, the largest, and the least without pages. */
function sizes() {
  if (isEmbedded()) {
    const least = innerWidth > SMALL_TYPE ? 14 : USUAL;
    return { chosen: USUAL, paged: least, most: 20, least };
  }
  const unit = Math.min(innerHeight, (innerWidth * 9) / 16);
  return { chosen: unit / 34, paged: unit / 44, most: unit / 22, least: Math.max(unit / 56, 10) };
}

export class Fit {
  #root;
  #body;
  #ended = new AbortController();
  #observer = new ResizeObserver(() => this.#checkSoon());
  #frame = 0;
  /** None if the window scrolls. @type {Layout | undefined} */
  #layout;
  #size = USUAL;
  #height = 0;
  /** How many boxes scroll sideways however wide the figure is. */
  #tooWide = 0;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    this.#body = one("[data-widget-body]", root);
    const options = { signal: this.#ended.signal };
    addEventListener("resize", () => this.#choose(), options);
    document.fonts.addEventListener("loadingdone", () => this.#checkSoon(), options);
    root.addEventListener("widget-drawn", () => this.#checkSoon(), options);
    // The focus, a search in the page, or a result may bring another page into view.
    this.#body.addEventListener("scroll", () => this.#showPage(), options);
    this.#body.addEventListener("focusin", (event) => this.#turnTo(event.target), options);
    this.#observer.observe(root);
    this.#choose();
  }

  end() {
    this.#ended.abort();
    this.#observer.disconnect();
    cancelAnimationFrame(this.#frame);
    this.#lay(undefined, USUAL);
  }

  /** @param {number} direction @returns {boolean} whether there was such a page */
  turnPage(direction) {
    const { page, pages } = this.#place();
    if (page + direction < 0 || page + direction >= pages) return false;
    this.#showPage(page + direction);
    return true;
  }

  #place() {
    if (!this.#layout?.isPaged) return { page: 0, pages: 1, stride: 0 };
    const { scrollLeft, scrollWidth } = this.#body;
    const stride = this.#body.getBoundingClientRect().width;
    const pages = Math.ceil(scrollWidth / stride - 0.1);
    return { page: Math.round(scrollLeft / stride), pages, stride };
  }

  /** @param {EventTarget | null} target */
  #turnTo(target) {
    if (!this.#layout?.isPaged || !(target instanceof Element)) return;
    const offset = target.getClientRects()[0]?.left - this.#body.getBoundingClientRect().left;
    const { stride } = this.#place();
    this.#showPage(Math.floor((offset + this.#body.scrollLeft) / stride));
  }

  #showPage(page = this.#place().page) {
    const { pages, stride } = this.#place();
    this.#body.scrollLeft = page * stride;
    const text = pages > 1 ? say("figure.page", { number: page + 1, total: pages }) : "";
    one("[data-figure-page]").textContent = text;
  }

  #checkSoon() {
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => this.#check());
  }

  /** A figure in use keeps its layout if it can, and grows again only when much room is free. */
  #check() {
    const layout = this.#layout;
    if (!layout) return;
    if (layout.isPaged) return this.#layPages(this.#size);
    if (this.#root.offsetHeight < 0.75 * this.#height) return this.#choose();
    if (this.#fits()) return;
    const size = this.#largest(layout, Math.max(sizes().least, 0.8 * this.#size), this.#size);
    if (size) this.#settle(layout, size);
    else this.#choose();
  }

  #choose() {
    if (innerWidth < PHONE && !isEmbedded()) return this.#settle(undefined, USUAL);
    const { chosen, paged, most, least } = sizes();
    this.#lay(LAYOUTS[2], least);
    this.#tooWide = this.#scrollingSideways();
    let best = { layout: PAGES, size: 0 };
    const prefersPages = getComputedStyle(this.#root).getPropertyValue("--prefers-pages");
    for (const layout of LAYOUTS) {
      const toBeat = (best.size * best.layout.worth) / layout.worth;
      const narrowest = layout.narrowest ?? (layout.columns === 1 && isEmbedded() ? 20 : NARROWEST);
      const high = Math.min(most, innerWidth / layout.columns / narrowest);
      const size = this.#largest(layout, Math.max(prefersPages ? chosen : least, toBeat), high);
      if (size) best = { layout, size };
    }
    if (best.size) this.#settle(best.layout, best.size);
    // Pages this narrow would part every control from its result.
    else if (innerWidth < PHONE) this.#settle(undefined, USUAL);
    else this.#layPages(prefersPages ? chosen : paged);
  }

  /** @param {number} size */
  #layPages(size) {
    const { page } = this.#place();
    this.#lay(PAGES, size);
    // Its title, caption and notices take the rest.
    const around = this.#root.offsetHeight - this.#body.offsetHeight;
    const height = Math.floor(roomHeight() - around - 1);
    if (height < roomHeight() / 3) return this.#settle(undefined, USUAL);
    this.#root.style.setProperty("--page-height", `${height}px`);
    this.#showPage(Math.min(page, this.#place().pages - 1));
  }

  /** @param {Layout | undefined} layout @param {number} size */
  #settle(layout, size) {
    this.#lay(layout, size);
    this.#height = this.#root.offsetHeight;
    this.#showPage();
  }

  /**
   * @param {Layout} layout @param {number} low @param {number} high
   * @returns {number} the largest font size between them at which it fits; 0 if there is none
   */
  #largest(layout, low, high) {
    const fitsAt = (/** @type {number} */ size) => {
      this.#lay(layout, size);
      return this.#fits();
    };
    if (low > high || !fitsAt(low)) return 0;
    if (fitsAt(high)) return high;
    while (high / low > 1.025) {
      const middle = (low + high) / 2;
      if (fitsAt(middle)) low = middle;
      else high = middle;
    }
    return low;
  }

  #fits() {
    const isLowEnough = this.#root.getBoundingClientRect().height <= roomHeight();
    return isLowEnough && this.#scrollingSideways() <= this.#tooWide;
  }

  #scrollingSideways() {
    return all(SIDEWAYS, this.#root).filter((box) => box.scrollWidth > box.clientWidth + 1).length;
  }

  /** @param {Layout | undefined} layout @param {number} size */
  #lay(layout, size) {
    [this.#layout, this.#size] = [layout, size];
    const { style, dataset } = this.#root;
    html.toggleAttribute("data-fitted", layout !== undefined);
    html.style.fontSize = layout ? `${size}px` : "";
    const width = layout ? Math.min(innerWidth, layout.columns * layout.widest * size) : 0;
    this.#root.toggleAttribute("data-wide", layout?.columns === 1 && width / size > WIDE - 0.01);
    this.#root.toggleAttribute("data-projected", layout !== undefined && !isEmbedded());
    if (!layout) {
      for (const name of ["--width", "--column-count", "--page-height"]) style.removeProperty(name);
      delete dataset.layout;
      one("[data-figure-page]").textContent = "";
      return;
    }
    dataset.layout = layout.isPaged ? "pages" : layout.columns > 1 ? "columns" : "plain";
    style.setProperty("--width", `${Math.floor(width)}px`);
    style.setProperty("--column-count", String(layout.columns));
  }
}
