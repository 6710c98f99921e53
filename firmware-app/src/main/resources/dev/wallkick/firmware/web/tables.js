// The score tables and the newest record.
import { capital, copyOf, fill, find, grouped } from "./dom.js";

const PAGE_MILLIS = 10000;
const RETRY_MILLIS = 2000;

let tablesVersion = null;
let knownScores = null;
let shownRecord = null;
let page = 0;
let pageTimer;

function describe(table) {
  return [capital(table.profile), table.field, table.rules && "house rules: " + table.rules].filter(Boolean).join(" · ");
}

function scoreRow(score, index) {
  const row = copyOf("#score", { place: index + 1, name: score.name, result: grouped(score.result) });
  row.title = score.lines + " lines" + (score.date ? ", " + score.date.slice(0, 16).replace("T", " ") : "");
  row.classList.toggle("new", knownScores !== null && Date.now() - (knownScores.get(score.id) ?? Date.now()) < 60000);
  if (score.replay) Object.assign(row.querySelector("a"), { href: `replays/${score.id}.wkr`, download: "" });
  return row;
}

export function showTables({ record, tables }) {
  find("#tables").classList.add("loaded");
  find("#tables").replaceChildren(...tables.map((table) => {
    const card = copyOf("#table", { mode: table.mode, period: table.period.replace("-", " "), game: describe(table) });
    card.classList.toggle("current", table.period !== "all-time");
    card.querySelector("ol").append(...table.scores.map(scoreRow));
    return card;
  }));
  showRecord(record, tables);
  // Scores that were there at the first look count as old.
  const seenAt = (id) => (knownScores === null ? 0 : knownScores.get(id) ?? Date.now());
  knownScores = new Map(tables.flatMap((table) => table.scores).map(({ id }) => [id, seenAt(id)]));
  const withNews = [...find("#tables").children].findIndex((card) => card.querySelector(".new"));
  turnTo(withNews < 0 ? page : Math.floor(withNews / tablesPerPage()));
}

function showRecord(id, tables) {
  const table = tables.find((each) => each.period === "all-time" && each.scores[0]?.id === id);
  const banner = find("#record");
  banner.hidden = !table;
  if (table) {
    const { name, result } = table.scores[0];
    fill(banner, { name, result: grouped(result), game: capital(table.mode) + " · " + describe(table) });
    if (knownScores !== null && id !== shownRecord) banner.classList.add("fresh");
  }
  shownRecord = id;
}

function tablesPerPage() {
  return document.body.classList.contains("versus") ? 1 : 2;
}

export function turnTo(wanted) {
  const cards = [...find("#tables").children];
  const pages = Math.max(1, Math.ceil(cards.length / tablesPerPage()));
  page = wanted % pages;
  cards.forEach((card, index) => card.classList.toggle("other-page", Math.floor(index / tablesPerPage()) !== page));
  find("#pages").textContent = pages > 1 ? "○".repeat(page) + "●" + "○".repeat(pages - page - 1) : "";
  clearTimeout(pageTimer);
  pageTimer = setTimeout(() => turnTo(page + 1), PAGE_MILLIS);
}

/** Loads the tables, unless that version of them is on show. */
export async function loadTables(version) {
  if (version === tablesVersion) return;
  tablesVersion = version;
  try {
    const loaded = await (await fetch("tables.json")).json();
    if (tablesVersion === version) showTables(loaded);
  } catch {
    setTimeout(() => (tablesVersion = null), RETRY_MILLIS);
  }
}

find("#record").addEventListener("animationend", ({ target }) => target.classList.remove("fresh"));
