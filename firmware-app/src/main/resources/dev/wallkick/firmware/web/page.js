// Everything from the cabinet goes into the page as textContent, so a name can never become markup.
"use strict";

const PAGE_MILLIS = 10000;
const SILENCE_MILLIS = 7000;
const RETRY_MILLIS = 2000;
const CELL = 32;
const SIDE_COLUMNS = 3;
const COLOURS = {
  I: "#2ee6e6", O: "#ffe135", T: "#d860f0", S: "#3ddc5a", Z: "#ff4d4d", J: "#4d86ff", L: "#ff9b2e",
  "#": "#9a9aa4", "+": "#3a4468", ".": "#0a0d1a",
};
const SHAPES = {
  I: ["XXXX"], O: [".XX", ".XX"], T: [".X", "XXX"], S: [".XX", "XX"], Z: ["XX", ".XX"], J: ["X", "XXX"], L: ["..X", "XXX"],
};
const NO_GAME = { outcome: "", figures: [["", "Your turn"]], columns: 10, cells: ".".repeat(200), next: "", hold: "." };

const find = (selector) => document.querySelector(selector);
const capital = (word) => word.charAt(0).toUpperCase() + word.slice(1).toLowerCase();
const grouped = (figure) => figure.replace(/\B(?=(\d{3})+$)/g, ",");

let tablesVersion = null;
let knownScores = null;
let shownRecord = null;
let page = 0;
let pageTimer;

function fill(element, texts) {
  for (const [name, text] of Object.entries(texts)) element.querySelector("." + name).textContent = text;
  return element;
}

function copyOf(template, texts) {
  return fill(find(template).content.firstElementChild.cloneNode(true), texts);
}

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

function showTables({ record, tables }) {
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

function turnTo(wanted) {
  const cards = [...find("#tables").children];
  const pages = Math.max(1, Math.ceil(cards.length / tablesPerPage()));
  page = wanted % pages;
  cards.forEach((card, index) => card.classList.toggle("other-page", Math.floor(index / tablesPerPage()) !== page));
  find("#pages").textContent = pages > 1 ? "○".repeat(page) + "●" + "○".repeat(pages - page - 1) : "";
  clearTimeout(pageTimer);
  pageTimer = setTimeout(() => turnTo(page + 1), PAGE_MILLIS);
}

function drawField(canvas, { columns, cells, next, hold }) {
  const rows = cells.length / columns;
  canvas.width = (columns + SIDE_COLUMNS) * CELL;
  canvas.height = rows * CELL;
  const pen = canvas.getContext("2d");
  const square = (mark, x, y, size) => {
    pen.fillStyle = COLOURS[mark];
    pen.fillRect(x + 1, y + 1, size - 2, size - 2);
  };
  const small = (letter, top) => SHAPES[letter]?.forEach((line, y) => [...line].forEach((mark, x) => {
    if (mark === "X") square(letter, (columns + 0.5 + x * 0.6) * CELL, (top + y * 0.6) * CELL, 0.6 * CELL);
  }));
  const label = (text, top) => {
    Object.assign(pen, { fillStyle: "#97a5c6", font: `bold ${0.65 * CELL}px system-ui, sans-serif` });
    pen.fillText(text, (columns + 0.5) * CELL, top * CELL);
  };
  [...cells].forEach((mark, at) => square(mark, (at % columns) * CELL, (rows - 1 - Math.floor(at / columns)) * CELL, CELL));
  if (next) label("NEXT", 0.7);
  [...next].slice(0, Math.floor((rows - 4) / 2)).forEach((letter, index) => small(letter, 1.2 + 2 * index));
  if (hold !== ".") label("HOLD", rows - 1.8);
  small(hold, rows - 1.3);
}

function setStatus(text, kind) {
  Object.assign(find("#status"), { textContent: text, className: kind });
}

function showGame(game) {
  const players = game?.players ?? [NO_GAME];
  const box = find("#players");
  if (box.children.length !== players.length) {
    box.replaceChildren(...players.map(() => copyOf("#player", {})));
    document.body.classList.toggle("versus", players.length > 1);
    turnTo(0);
  }
  players.forEach((player, index) => {
    const [[about, main], ...sides] = player.figures;
    fill(box.children[index], {
      about: capital(about),
      score: grouped(main),
      facts: game ? sides.map(([label, text]) => capital(label) + "\u00a0" + grouped(text)).join(" · ") : "The cabinet is free",
      outcome: player.outcome,
    });
    drawField(box.children[index].querySelector("canvas"), player);
  });
  find("#live").classList.toggle("idle", !game || game.over);
  if (!game) setStatus("Ready", "");
  else if (/demo|replay/.test(game.screen)) setStatus(game.screen.includes("demo") ? "Demo" : "Replay", "");
  else if (game.over) setStatus((players.length > 1 ? "Game over" : capital(players[0].outcome)) + " · " + game.mode.replace("-", " "), "");
  else setStatus((game.screen === "pause" ? "Paused" : "Live") + " · " + game.mode.replace("-", " "), "playing");
}

async function loadTables(version) {
  tablesVersion = version;
  try {
    const loaded = await (await fetch("tables.json")).json();
    if (tablesVersion === version) showTables(loaded);
  } catch {
    setTimeout(() => (tablesVersion = null), RETRY_MILLIS);
  }
}

// The cabinet ends each stream within a minute and speaks every two seconds, so silence means that it has gone.
function connect() {
  const events = new EventSource("live");
  let heard = false;
  let silence;
  const reconnect = () => {
    clearTimeout(silence);
    events.close();
    if (!heard) setStatus("Reconnecting", "lost");
    setTimeout(connect, heard ? 0 : RETRY_MILLIS);
  };
  silence = setTimeout(reconnect, SILENCE_MILLIS);
  events.onerror = reconnect;
  events.onmessage = ({ data }) => {
    heard = true;
    clearTimeout(silence);
    silence = setTimeout(reconnect, SILENCE_MILLIS);
    const { tables, game } = JSON.parse(data);
    if (tables !== tablesVersion) loadTables(tables);
    showGame(game);
  };
}

find("#record").addEventListener("animationend", ({ target }) => target.classList.remove("fresh"));
connect();
