// Draws one match, as MatchJson writes it, into any element.
import { capital, fill, find, grouped, hex, make } from "./dom.js";

const CELL = 40;
const SIDE_COLUMNS = 3;
const SMALL = 0.55;
const SHAPES = { I: ["XXXX"], O: ["XX", "XX"], T: [".X.", "XXX"], S: [".XX", "XX."], Z: ["XX.", ".XX"], J: ["X..", "XXX"], L: ["..X", "XXX"] };
const drawn = new WeakMap();

function block(pen, colour, x, y, size) {
  const edge = size / 9;
  const paint = (style, ...area) => Object.assign(pen, { fillStyle: style }).fillRect(...area);
  paint(colour, x + 1, y + 1, size - 2, size - 2);
  paint("#ffffff55", x + 1, y + 1, size - 2, edge);
  paint("#00000050", x + 1, y + size - 1 - edge, size - 2, edge);
}

/** Pieces under a label, in the margin whose middle is given. */
function drawPieces(pen, inks, label, letters, middle) {
  Object.assign(pen, { fillStyle: "#97a5c6", font: `bold ${0.55 * CELL}px system-ui, sans-serif`, textAlign: "center" });
  if (letters) pen.fillText(label, middle * CELL, 0.7 * CELL);
  [...letters].forEach((letter, index) => SHAPES[letter].forEach((line, y) => [...line].forEach((mark, x) => {
    const left = middle + (x - line.length / 2) * SMALL;
    if (mark === "X") block(pen, hex(inks[letter]), left * CELL, (1.2 + 1.7 * index + y * SMALL) * CELL, SMALL * CELL);
  })));
}

function drawField(canvas, { columns, cells, next, hold, inks, waiting }, wall) {
  const picture = [cells, next, hold, waiting, wall, ...Object.values(inks)].join();
  if (drawn.get(canvas) === picture) return;
  drawn.set(canvas, picture);
  const rows = cells.length / columns;
  Object.assign(canvas, { width: (columns + 2 * SIDE_COLUMNS) * CELL, height: rows * CELL + 8 });
  const pen = canvas.getContext("2d");
  pen.translate(SIDE_COLUMNS * CELL, 4);
  Object.assign(pen, { fillStyle: wall }).fillRect(-4, -4, columns * CELL + 8, rows * CELL + 8);
  Object.assign(pen, { fillStyle: "#11162a" }).fillRect(0, 0, columns * CELL, rows * CELL);
  [...cells].forEach((mark, at) => {
    const [x, y] = [(at % columns) * CELL, (rows - 1 - Math.floor(at / columns)) * CELL];
    if (mark in inks) return block(pen, hex(inks[mark]), x, y, CELL);
    Object.assign(pen, { fillStyle: "#070912" }).fillRect(x + 1, y + 1, CELL - 2, CELL - 2);
    if (mark === "+") Object.assign(pen, { strokeStyle: "#66739c", lineWidth: 3 }).strokeRect(x + 4, y + 4, CELL - 8, CELL - 8);
  });
  for (let row = 1; row <= Math.min(rows, waiting); row++) {
    Object.assign(pen, { fillStyle: "#ff3b30" }).fillRect(-0.65 * CELL, (rows - row) * CELL + 2, 0.42 * CELL, CELL - 4);
  }
  drawPieces(pen, inks, "HOLD", hold.replace(".", ""), -SIDE_COLUMNS / 2);
  drawPieces(pen, inks, "NEXT", next, columns + SIDE_COLUMNS / 2);
}

function drawPlayer(element, player, match) {
  const two = match.players.length > 1;
  const [[about, main], ...sides] = player.figures;
  fill(element, {
    name: [match.drill || player.name, player.handicap && player.handicap + "%"].filter(Boolean).join(" "),
    about: capital(about),
    score: grouped(main),
    outcome: player.outcome,
    waiting: player.waiting ? `${player.waiting} incoming` : "",
  });
  const facts = match.best ? [...sides, ["BEST", match.best]] : sides;
  element.querySelector(".facts").replaceChildren(
    ...facts.map(([label, text]) => make("div", "", make("dt", "", capital(label)), make("dd", "", grouped(text)))));
  element.dataset.outcome = player.outcome;
  element.style.setProperty("--side", two ? hex(player.side) : "");
  drawField(element.querySelector("canvas"), player, two ? hex(player.side) : "#3c4670");
}

/** The box gets the class "match", and the boards fill whatever height it is given. */
export function drawMatch(box, match) {
  const { players, firstTo, verdict } = match;
  if (box.querySelectorAll(".player").length !== players.length) {
    box.replaceChildren(...players.map(() => find("#player").content.firstElementChild.cloneNode(true)), make("p", "tally", make("b", "wins"), make("small", "length")), make("p", "verdict"));
  }
  box.classList.add("match");
  box.classList.toggle("two", players.length > 1);
  players.forEach((player, index) => drawPlayer(box.children[index], player, match));
  fill(box, {
    wins: players.length > 1 && firstTo ? players.map(({ wins }) => wins).join("–") : "",
    length: firstTo > 1 && players.length > 1 ? `First to ${firstTo}` : "",
    verdict: verdict ?? "",
  });
}
