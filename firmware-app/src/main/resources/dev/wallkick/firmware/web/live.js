// Follows the cabinet's stream of events.
import { drawMatch } from "./board.js";
import { capital, find } from "./dom.js";
import { loadTables, turnTo } from "./tables.js";

const SILENCE_MILLIS = 7000;
const RETRY_MILLIS = 2000;
const NO_GAME = { outcome: "", figures: [["", "Your turn"]], columns: 10, cells: ".".repeat(200), next: "", hold: "." };

function setStatus(text, kind) {
  Object.assign(find("#status"), { textContent: text, className: kind });
}

function showGame(game) {
  const players = game?.players ?? [NO_GAME];
  if (document.body.classList.contains("versus") !== players.length > 1) {
    document.body.classList.toggle("versus");
    turnTo(0);
  }
  drawMatch(find("#players"), { players });
  find("#live").classList.toggle("idle", !game || game.over);
  if (!game) setStatus("Ready", "");
  else if (/demo|replay/.test(game.screen)) setStatus(game.screen.includes("demo") ? "Demo" : "Replay", "");
  else if (game.over) setStatus((players.length > 1 ? "Game over" : capital(players[0].outcome)) + " · " + game.mode.replace("-", " "), "");
  else setStatus((game.screen === "pause" ? "Paused" : "Live") + " · " + game.mode.replace("-", " "), "playing");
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
    loadTables(tables);
    showGame(game);
  };
}

connect();
