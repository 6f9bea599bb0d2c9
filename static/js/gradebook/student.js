// The dialog that shows one file: each answer beside its verdict.
import { config, say } from "../config.js";
import { all, one, targetOf } from "../dom.js";

/** @param {import("./book.js").Book} book @returns {() => void} brings it up to date */
export function setUpStudent(book) {
  const dialog = /** @type {HTMLDialogElement} */ (one("dialog"));
  /** @param {string} name */
  const button = (name) => one(`[name=${name}]`, dialog);
  /** @type {import("./book.js").Row} */
  let row;
  /** @type {string | undefined} */
  let drawn;
  /** The list of grades that go back, if the dialog was opened from there. */
  let home = /** @type {HTMLElement | null} */ (null);
  /** @param {number} step */
  const neighbour = (step) => book.rows[book.rows.indexOf(row) + step];

  const show = () => {
    if (!dialog.open) return;
    one("h2", dialog).textContent = [row.name || row.path, row.id].filter(Boolean).join(" · ");
    const time = new Date(row.saved ?? "");
    const saved = time.getTime() && say("saved", { time: time.toLocaleString(config.language) });
    one("[data-about]", dialog).textContent = [row.path, saved].filter(Boolean).join(" · ");
    const notes = all(`#row-${row.key} .book-notes p`).map((note) => note.cloneNode(true));
    one("[data-notes]", dialog).replaceChildren(...notes);
    if (drawn !== row.html) one("[data-work]", dialog).innerHTML = row.html ?? "";
    drawn = row.html;
    button("previous").ariaDisabled = String(!neighbour(-1));
    button("next").ariaDisabled = String(!neighbour(1));
  };

  /** @param {import("./book.js").Row | undefined} wanted */
  const open = (wanted) => {
    if (!wanted) return;
    row = wanted;
    if (!dialog.open) dialog.showModal();
    show();
    dialog.scrollTop = 0;
  };

  one("[data-results]").addEventListener("click", (event) => {
    const key = targetOf(event, "[data-open]") && targetOf(event, "[data-row]")?.dataset.row;
    home = targetOf(event, "#handback");
    open(book.rows.find((one) => one.key === Number(key)));
  });
  button("previous").addEventListener("click", () => open(neighbour(-1)));
  button("next").addEventListener("click", () => open(neighbour(1)));
  button("close").addEventListener("click", () => dialog.close());
  button("remove").addEventListener("click", () => {
    const [removed, beside] = [row, neighbour(1) ?? neighbour(-1)];
    row = beside ?? row;
    dialog.close();
    home?.focus({ preventScroll: true }); // the button that opened it is about to go
    book.remove(removed);
  });
  dialog.addEventListener("close", () => {
    if (!home) document.getElementById(`open-${row.key}`)?.focus();
  });
  return show;
}
