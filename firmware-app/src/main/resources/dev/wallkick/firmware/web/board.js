// Draws one match, as MatchJson writes it, into any element.
import { capital, copyOf, fill, grouped } from "./dom.js";

const CELL = 32;
const SIDE_COLUMNS = 3;
const COLOURS = {
  I: "#2ee6e6", O: "#ffe135", T: "#d860f0", S: "#3ddc5a", Z: "#ff4d4d", J: "#4d86ff", L: "#ff9b2e",
  "#": "#9a9aa4", "+": "#3a4468", ".": "#0a0d1a",
};
const SHAPES = {
  I: ["XXXX"], O: [".XX", ".XX"], T: [".X", "XXX"], S: [".XX", "XX"], Z: ["XX", ".XX"], J: ["X", "XXX"], L: ["..X", "XXX"],
};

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

/** The box gets the class "match", and the boards fill whatever height it is given. */
export function drawMatch(box, { players }) {
  box.classList.add("match");
  if (box.children.length !== players.length) box.replaceChildren(...players.map(() => copyOf("#player", {})));
  players.forEach((player, index) => {
    const [[about, main], ...sides] = player.figures;
    fill(box.children[index], {
      about: capital(about),
      score: grouped(main),
      facts: sides.map(([label, text]) => capital(label) + "\u00a0" + grouped(text)).join(" · "),
      outcome: player.outcome,
    });
    drawField(box.children[index].querySelector("canvas"), player);
  });
}
