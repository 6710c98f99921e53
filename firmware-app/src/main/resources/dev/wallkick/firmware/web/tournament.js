// A tournament: who is next or the podium, and the bracket or the wins.
import { find, make } from "./dom.js";

const TURN_MILLIS = 20000;
const PODIUM_MILLIS = 30 * 60000;

let tournament = null;
let lastInFront = -Infinity;

function pair({ names, wins }, firstTo) {
  const name = (side) => make("b", "name side" + side, names[side] || "?");
  return make("p", "pair", name(0), make("span", "", firstTo > 1 ? wins.join("–") : "v"), name(1));
}

function call({ next: [bout, following], firstTo, up, toBeat }) {
  const notes = [up && `${up} to play`, toBeat && `Beat ${toBeat}`, following && "Then " + following.names.map((name) => name || "the winner").join(" v ")];
  return make("div", "call", make("p", "caption", make("span", "when"), " · " + bout.title), pair(bout, firstTo), make("p", "then", notes.filter(Boolean).join(" · ")));
}

function podium([first, second, ...thirds]) {
  const step = (place, names) => make("div", "step place" + place, ...names.map((name) => make("b", "name", name)), make("span", "", place));
  return make("div", "podium", step(1, [first]), step(2, [second]), step(3, thirds));
}

/** A column for each round. A bout spans the rows of the two that feed it, so a bye leaves a gap. */
function bracket({ bouts, next: [next], firstTo }) {
  const rounds = 1 + Math.max(...bouts.map(({ round }) => round));
  const tree = make("div", "bracket rounds" + rounds);
  tree.style.gridTemplate = `auto repeat(${2 ** (rounds - 1)}, 1fr) / repeat(${rounds}, 1fr)`;
  const put = (element, round, rows) => (tree.appendChild(element).style.gridArea = rows.replace("*", rounds - round));
  new Map(bouts.map(({ round, title }) => [round, title])).forEach((title, round) => put(make("p", "caption", title), round, "1 / *"));
  for (const { round, slot, names, wins, winner } of bouts) {
    const line = (name, side) => make("p", !winner ? "" : name === winner ? "won" : "lost",
      make("b", "name", name || "–"), make("span", "", firstTo > 1 && wins[0] + wins[1] > 0 ? wins[side] : ""));
    const called = next?.round === round && next.slot === slot;
    const way = round === 0 ? "" : slot % 2 ? " lower" : " upper";
    const span = 2 ** (rounds - 1 - round);
    put(make("div", "bout" + way + (called ? " called" : ""), make("div", "", ...names.map(line))), round, `${2 + slot * span} / * / span ${span}`);
  }
  return tree;
}

function standings({ wins, queue }) {
  const list = make("div", "standings" + (wins.length > 8 ? " long" : ""),
    ...wins.map(([name, won]) => make("p", "", make("b", "name", name), make("span", "", won + (won === "1" ? " win" : " wins")))));
  return make("div", "ladder", list, make("p", "then", queue.length ? "Waiting: " + queue.join(", ") : ""));
}

export function showTournament(latest) {
  tournament = latest;
  const section = find("#tournament");
  section.hidden = !latest;
  if (!latest) return;
  const { format, mode, firstTo } = latest;
  const over = latest.podium.length > 0;
  section.classList.toggle("over", over);
  section.replaceChildren(
    make("h2", "", make("span", "mode", format.replace("-", " ")), make("span", "period", mode.replace("-", " ") + (firstTo > 1 ? ` · first to ${firstTo}` : ""))),
    over ? podium(latest.podium) : call(latest),
    format === "knockout" ? bracket(latest) : standings(latest));
}

/**
 * On a television it has the whole screen while the panel shows it, and the tables' place during its games. On a free
 * cabinet it takes turns with them, until half an hour after its podium.
 */
export function placeTournament(onPanel, bout, free) {
  if (onPanel || bout) lastInFront = Date.now();
  const recent = tournament && (tournament.next.length > 0 || Date.now() - lastInFront < PODIUM_MILLIS);
  const itsTurn = free && recent && Math.floor(Date.now() / TURN_MILLIS) % 2 === 0;
  document.body.dataset.tournament = !tournament ? "" : onPanel ? "whole" : bout || itsTurn ? "beside" : "";
  find("#tournament").classList.toggle("front", onPanel || bout);
  const when = find("#tournament .when");
  if (when) when.textContent = bout && document.body.dataset.state !== "FINISHED" ? "Now playing" : "Next up";
}
