// The score tables and the latest feat.
import { describe, tableCard, watch } from "./cards.js";
import { fill, find, grouped } from "./dom.js";
import "./visitor.js";

const PAGE_MILLIS = 10000;
const RETRY_MILLIS = 2000;

let tablesVersion;
let shownText;
let shownFeat;
let shownNews = [];
let page = 0;
let pageTimer;

/** A table of nothing but empty games takes no turn. */
const turns = () => [...document.querySelectorAll("#tables > :not(.empty)")];

export function showTables({ feat, highlight, tables }) {
  find("#tables").classList.add("loaded");
  find("#tables").replaceChildren(...tables.map(tableCard));
  showFeat(feat, highlight);
  const news = [...document.querySelectorAll("#tables .new")];
  const withNews = turns().indexOf(news.find((row) => !shownNews.includes(row.dataset.id))?.closest("article"));
  shownNews = news.map((row) => row.dataset.id);
  turnTo(withNews < 0 ? page : withNews);
}

function showFeat(label, game) {
  const banner = find("#record");
  banner.hidden = !game;
  if (game) {
    fill(banner, { label, name: game.names[0], result: grouped(game.result), game: describe(game) });
    banner.onclick = () => watch(game);
    if (game.id !== shownFeat) banner.classList.add("fresh");
  }
  shownFeat = game?.id;
}

export function turnTo(wanted) {
  const cards = turns();
  const pages = Math.max(1, cards.length);
  page = wanted % pages;
  cards.forEach((card, index) => card.classList.toggle("other-page", index !== page));
  find("#pages").textContent = pages > 20 ? `${page + 1}/${pages}` : pages > 1 ? "○".repeat(page) + "●" + "○".repeat(pages - page - 1) : "";
  clearTimeout(pageTimer);
  pageTimer = setTimeout(() => turnTo(page + 1), PAGE_MILLIS);
}

/** Loads the tables, unless that version of them is on show. */
export async function loadTables(version) {
  if (version === tablesVersion) return;
  tablesVersion = version;
  try {
    const loaded = await (await fetch("tables.json")).text();
    // Drawing the same again would lose a tap that is under way.
    if (tablesVersion !== version || loaded === shownText) return;
    showTables(JSON.parse(loaded));
    shownText = loaded;
  } catch {
    setTimeout(() => tablesVersion === version && loadTables(Symbol()), RETRY_MILLIS);
  }
}

find("#record").addEventListener("animationend", ({ target }) => target.classList.remove("fresh"));
