// Shows a replay. The cabinet plays it and sends the frames, which are only drawn here.
import { drawMatch } from "./board.js";
import { button, describe } from "./cards.js";
import { grouped, make, write } from "./dom.js";

const TICKS_PER_MILLI = 60 / 1000;
const SPEEDS = [1, 2, 4, 8, 0.5];
const FRAMES_AHEAD = 45;
const RETRY_MILLIS = 1000;
const VIEWER = Math.random().toString(36).slice(2, 12).padEnd(1, "0");

const title = make("h2", "");
const about = make("p", "rules");
const board = make("div", "");
const note = Object.assign(make("p", "note"), { role: "status" });
const time = make("span", "time");
const toggle = button("toggle", () => (show.finished ? seek(0, true) : (show.playing = !show.playing)));
const pace = button("speed", () => {
  speed = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length];
  seek(Math.floor(show.clock), show.playing);
});
const slider = Object.assign(make("input", ""), { type: "range", ariaLabel: "Place in the replay" });
const download = make("a", "download", "Download");
const controls = make("div", "controls", slider, time, toggle, pace, download);
const sheet = Object.assign(make("dialog", "", make("nav", "", button("", () => sheet.close(), "‹ Back"), title), about,
  make("div", "stage", board), note, controls), { id: "replay" });

let game;
let speed;
let length;
/** All that a seek starts afresh. */
let show;
let fetching = false;
let lastDraw;
let nextDraw;

function seek(tick, playing) {
  show = { clock: tick, next: tick, frames: [], playing, finished: false, end: undefined, stopped: !game.replay };
}

const minutes = (ticks) => new Date(ticks / TICKS_PER_MILLI).toISOString().slice(11, 19).replace(/^(00:)?0?/, "");

async function fetchFrames(wanted) {
  const step = 2 * speed;
  let answer;
  try {
    answer = await (await fetch(`frames/${game.id}/${VIEWER}/${wanted.next}/${step}`)).json();
  } catch {
    answer = { wait: "Waiting for the cabinet…" };
  }
  if (wanted !== show) return;
  note.textContent = answer.problem ?? answer.wait ?? (answer.frames.length ? "" : "Seeking…");
  if (answer.problem) {
    wanted.stopped = controls.hidden = true;
  } else if (answer.wait) {
    await new Promise((done) => setTimeout(done, RETRY_MILLIS));
  } else {
    slider.max = length = answer.ticks;
    wanted.frames.push(...answer.frames.map((match, index) => ({ match, tick: Math.min(length, wanted.next + index * step) })));
    wanted.next += answer.frames.length * step;
    wanted.end = answer.end;
  }
}

function draw(now) {
  if (!sheet.open) return;
  if (!fetching && !show.stopped && show.end === undefined && show.frames.length < FRAMES_AHEAD) {
    fetching = true;
    fetchFrames(show).finally(() => (fetching = false));
  }
  if (show.playing && show.frames.length) {
    // A page that was out of sight goes on from where it was.
    show.clock = Math.min(show.clock + Math.min(now - lastDraw, 250) * TICKS_PER_MILLI * speed, show.frames.at(-1).tick);
  }
  const due = show.frames.splice(0, show.frames.filter(({ tick }) => tick <= show.clock).length).at(-1);
  if (due) {
    due.match.players.forEach((player, index) => (player.name = game.names.length > 1 ? game.names[index] : ""));
    drawMatch(board, due.match);
    show.finished = show.end !== undefined && !show.frames.length;
    if (show.finished) note.textContent = show.end;
  }
  slider.value = show.clock;
  write(time, minutes(show.clock) + "/" + minutes(length));
  write(toggle, show.finished ? "Again" : show.playing ? "Pause" : "Play");
  write(pace, speed + "× speed");
  lastDraw = now;
  nextDraw = requestAnimationFrame(draw);
}

slider.oninput = () => seek(slider.valueAsNumber, show.playing);
document.addEventListener("watch", ({ detail }) => {
  game = detail;
  speed = 1;
  slider.max = length = 0;
  title.replaceChildren(make("span", "name", game.names.join(" v ")), make("span", "result", grouped(game.result)));
  about.textContent = [game.period, describe(game)].filter(Boolean).join(" · ");
  note.textContent = game.replay ? "" : "The cabinet has no replay of this game.";
  download.href = `replays/${game.id}.wkr`;
  controls.hidden = !game.replay;
  board.replaceChildren();
  seek(0, true);
  sheet.showModal();
  cancelAnimationFrame(nextDraw);
  draw((lastDraw = performance.now()));
});
document.body.append(sheet);
