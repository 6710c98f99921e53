// Follows the cabinet's stream of events, and says what the cabinet is doing.
import { drawMatch } from "./board.js";
import { fill, find, hex, write } from "./dom.js";
import { loadTables, turnTo } from "./tables.js";
import { placeTournament, showTournament } from "./tournament.js";
import { post } from "./wire.js";

const SILENCE_MILLIS = 5000;
const RETRY_MILLIS = 2000;
const TABLES_MILLIS = 30000;

/** Whether the cabinet has told of itself since the page was opened. */
let seen = false;

function say(state, status, words, hint) {
  document.body.dataset.state = state;
  write(find("#status"), status);
  fill(find("#notice"), { words, hint });
}

function show({ state, words, hint, invitation, bout, sides, match }) {
  seen = true;
  sides.forEach((colour, side) => document.body.style.setProperty("--side" + side, hex(colour)));
  if (document.body.classList.contains("versus") !== match?.players.length > 1) {
    document.body.classList.toggle("versus");
    turnTo(0);
  }
  find("#players").hidden = !match;
  if (match) drawMatch(find("#players"), match);
  find("#live").classList.toggle("empty", !match);
  find("#invitation").textContent = match ? invitation : "";
  say(state, match ? `${words} · ${match.mode}` : words, state === "IDLE" ? "Your turn" : words, hint || invitation);
  placeTournament(state === "TOURNAMENT", bout, invitation !== "");
}

/** The last board stays, dimmed. */
function showLoss(hint) {
  find("#invitation").textContent = "";
  say("LOST", seen ? "Reconnecting" : "No live stream", "No live stream", hint);
  placeTournament(false, false, false);
}

// The cabinet ends each stream within a minute and speaks every two seconds, so silence means that it has gone.
function connect() {
  const events = new EventSource("live");
  let heard = false;
  let silence;
  const reconnect = (ended) => {
    clearTimeout(silence);
    events.close();
    if (!heard || !ended) {
      showLoss("The cabinet is off, out of reach or has too many watchers");
      // A cabinet with no room for another watcher still has tables.
      loadTables("at " + Math.floor(Date.now() / TABLES_MILLIS));
    }
    setTimeout(connect, heard ? 0 : RETRY_MILLIS);
  };
  silence = setTimeout(reconnect, SILENCE_MILLIS);
  events.onerror = () => reconnect(true);
  events.addEventListener("tournament", ({ data }) => showTournament(JSON.parse(data)));
  events.onmessage = ({ data }) => {
    heard = true;
    clearTimeout(silence);
    silence = setTimeout(reconnect, SILENCE_MILLIS);
    const { tables, phones, game } = JSON.parse(data);
    find("#play").hidden = !phones;
    loadTables(tables);
    if (!game) return showLoss("The cabinet is not answering");
    if (phones && game.state === "ASLEEP") {
      game.hint = "Open this page on a phone to wake it";
      if (!seen) post("knock");
    }
    show(game);
  };
}

connect();
