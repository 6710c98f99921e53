// Games and tables, as ScoreCards writes them. Tapping a game raises a "watch" event.
import { capital, grouped, make } from "./dom.js";

export function button(className, action, ...children) {
  return Object.assign(make("button", className, ...children), { type: "button", onclick: action });
}

export const describe = (game) => capital(game.title) + " · " + capital(game.about);

export function heading({ title, about, period }) {
  return [make("h2", "", make("span", "mode", title), make("span", "period", period.replace("-", " "))), make("p", "rules", capital(about))];
}

export function figures(game) {
  const figure = ([label, text]) => make("span", "", make("small", "", capital(label) + " "), grouped(text));
  return make("span", "columns", ...Object.entries(game.figures).map(figure));
}

export function watch(game) {
  document.dispatchEvent(new CustomEvent("watch", { detail: game }));
}

export function gameRow(game, place, label, ...more) {
  const row = make("li", game.fresh ? "new" : "", button("", () => watch(game),
    make("span", "place", place), make("span", "name", label), make("span", "result", grouped(game.result)),
    figures(game), make("span", "play", game.replay ? "▶\ufe0e" : ""), ...more));
  row.dataset.id = game.id;
  return row;
}

export function tableCard(table) {
  const card = make("article", "", ...heading(table));
  card.classList.toggle("current", table.period !== "all-time");
  card.classList.toggle("empty", table.empty === true);
  if (table.games) {
    const labels = Object.keys(table.games[0].figures).map((label) => make("span", "", capital(label)));
    const list = make("ol", "", ...table.games.map((game, index) => gameRow(game, index + 1, game.names[0])));
    card.style.setProperty("--columns", labels.length);
    card.append(make("div", "sheet", make("p", "labels", ...labels), list));
  }
  return card;
}
