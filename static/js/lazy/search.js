// Finds sections by their words. Loaded when search is first opened.
import MiniSearch from "minisearch";

/**
 * @typedef {{names: string[], address: string, section: number}} Term
 *   taught at `address`, which lies in the entry numbered `section`
 * @typedef {object} Entry
 * @property {string} address
 * @property {string} chapter
 * @property {string} title
 * @property {string} text
 * @property {Term} [term] the one that it defines
 * @property {string[]} [bold] the terms that it sets in bold
 * @property {boolean} [cites] whether it is a list of sources
 */

const HAN = /\p{Script=Han}/u;
const RUNS = /\p{Script=Han}+|(?:(?!\p{Script=Han})[\p{L}\p{M}\p{N}_])+/gu;
const QUESTION = /^\s*(?:what(?:'s| is| are) (?:an? |the )?|什[么麼]是)|是什[么麼][?？]?\s*$/i;
const MOST_RESULTS = 12;
const SHORTEST_BEGINNING = { han: 2, other: 3 };
const EXCERPT = { before: 40, length: 150 };

/**
 * Chinese has no spaces to split at, so a run of it is cut into overlapping pairs.
 * Underscores are dropped, so that `d_k` is the word that a formula's letter and subscript make.
 * @param {string} text
 * @param {boolean} withParts lets a query find one character, or one part of a name in code
 */
function words(text, withParts) {
  return (text.normalize("NFKC").toLowerCase().match(RUNS) ?? []).flatMap((run) => {
    const characters = [...run];
    const parts = run.split("_").filter(Boolean);
    if (withParts && parts.length > 1) return [parts.join(""), ...parts];
    if (!HAN.test(run) || characters.length === 1) return parts.length ? [parts.join("")] : [];
    const pairs = characters.slice(1).map((next, i) => characters[i] + next);
    return withParts ? [...pairs, ...characters] : pairs;
  });
}

/** "Multi-head" and "multihead" are one name. @param {string} name */
function spelling(name) {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{P}]/gu, "");
}

/** "key (K)" is also "key" and "K". @param {Term} term */
function namesOf({ names }) {
  const parts = names.flatMap((name) => [name, ...name.split(/[()（）]/)]);
  return parts.map((part) => part.trim()).filter(spelling);
}

/**
 * Finds the terms that a query names: a glossary's, and then the first place that has it in bold.
 * Failing that, it finds those that begin so; one in bold, only if the query is most of it.
 * @param {Entry[]} entries
 */
function makeGlossary(entries) {
  const defined = entries
    .flatMap(({ term }, id) =>
      term ? namesOf(term).map((name) => ({ id, term, name: spelling(name) })) : [],
    )
    .sort((a, b) => a.name.length - b.name.length);
  const titles = entries.map(({ title }) => spelling(title));
  const inBold = entries.flatMap(({ chapter, bold = [], cites }, at) =>
    (cites ? [] : bold).map((written) => {
      const name = spelling(written);
      // An overview may bring in a term that a later heading of its chapter is about.
      const titled = titles.findIndex(
        (title, i) => i >= at && entries[i].chapter === chapter && title.includes(name),
      );
      const id = titled < 0 ? at : titled;
      return { id, term: { names: [written], address: entries[id].address, section: id }, name };
    }),
  );
  return (/** @type {string} */ query) => {
    const asked = spelling(query);
    if (!asked) return [];
    const isNamed = (/** @type {{name: string}} */ { name }) =>
      name === asked || (asked.length > 2 && (`${name}s` === asked || name === `${asked}s`));
    const exact = [...defined.filter(isNamed), ...inBold.filter(isNamed).slice(0, 1)];
    if (exact.length || asked.length < SHORTEST_BEGINNING[HAN.test(asked) ? "han" : "other"]) {
      return exact;
    }
    const isBegun = (/** @type {{name: string}} */ { name }) => name.startsWith(asked);
    const halfSaid = inBold.filter((one) => isBegun(one) && one.name.length < 2 * asked.length);
    return [...defined.filter(isBegun), ...halfSaid.slice(0, 1)];
  };
}

/** Finds entries by the words in them. @param {Entry[]} entries */
function makeFullText(entries) {
  const index = new MiniSearch({
    fields: ["title", "text"],
    tokenize: (text) => words(text, true),
  });
  index.addAll(entries.map((entry, id) => ({ ...entry, id })));
  return (/** @type {string} */ query, /** @type {boolean} */ mayGuess) => {
    /** @param {import("minisearch").SearchOptions} options */
    const search = (options) =>
      index.search(query, {
        tokenize: (text) => words(text, false),
        prefix: (word) => !HAN.test(word),
        boost: { title: 3 },
        ...options,
      });
    const exact = search({ combineWith: "AND" });
    const isFound = exact.some(({ id }) => !entries[id].cites);
    return isFound || !mayGuess ? exact : search({ fuzzy: (word) => word.length > 4 && 0.25 });
  };
}

/**
 * A term's own section comes first, since counting words favours those that merely use it often.
 * Lists of sources come last, since they name much and teach nothing.
 * @param {Entry[]} entries
 * @returns {(query: string) => {entry: Entry, title: Node[], excerpt: Node[]}[]}
 */
export function makeFinder(entries) {
  const [lookUp, search] = [makeGlossary(entries), makeFullText(entries)];
  return (typed) => {
    const query = typed.replace(QUESTION, "") || typed;
    const named = lookUp(query);
    const place = (/** @type {{id: number}} */ { id }) => Number(Boolean(entries[id].cites));
    const hits = search(query, !named.length).sort((a, b) => place(a) - place(b));
    const order = new Set([
      ...named.map(({ term }) => term.section),
      ...named.map(({ id }) => id),
      ...hits.map(({ id }) => id),
    ]);
    return [...order].slice(0, MOST_RESULTS).map((id) => {
      const taught = named.find(({ term }) => term.section === id);
      const term = taught?.term ?? entries[id].term;
      const entry = { ...entries[id], address: taught?.term.address ?? entries[id].address };
      // A section found by another name of its term shows the name that it does use.
      const found = hits.find((hit) => hit.id === id)?.terms ?? (term ? namesOf(term) : []);
      const pattern = anyOf(found);
      const excerpt = around(entry.text, entry.text.search(pattern));
      return { entry, title: marked(entry.title, pattern), excerpt: marked(excerpt, pattern) };
    });
  };
}

/** @param {string[]} phrases */
function anyOf(phrases) {
  const longestFirst = [...phrases].sort((a, b) => b.length - a.length);
  const escaped = longestFirst.map((phrase) =>
    [...phrase].map((letter) => letter.replace(/[\\^$.*+?()[\]{}|]/, "\\$&")).join("_?"),
  );
  return new RegExp(`(${escaped.join("|")})`, "iu");
}

/** @param {string} text @param {number} position */
function around(text, position) {
  const isChinese = HAN.test(text.slice(0, EXCERPT.length));
  const before = isChinese ? EXCERPT.before / 3 : EXCERPT.before;
  const start = Math.max(Math.round(position - before), 0);
  const end = start + EXCERPT.length;
  let piece = text.slice(start, end);
  if (end < text.length) piece = `${isChinese ? piece : piece.replace(/\s\S*$/, "")}…`;
  return start === 0 ? piece : `…${isChinese ? piece : piece.replace(/^\S*\s/, "")}`;
}

/** @param {string} text @param {RegExp} pattern */
function marked(text, pattern) {
  return text
    .split(pattern)
    .map((piece, i) =>
      i % 2
        ? Object.assign(document.createElement("mark"), { textContent: piece })
        : new Text(piece),
    );
}
