// What a visitor looks up: a name's games, and the events.
import { button, describe, gameRow, heading, tableCard } from "./cards.js";
import { capital, find, make } from "./dom.js";
import "./replay.js";

const title = make("h2", "");
const results = make("div", "results");
const back = button("", () => goBack(), "‹ Back");
const sheet = Object.assign(make("dialog", "", make("nav", "", back, title), results), { id: "lookup" });
let goBack;
let asked = 0;

function open(text, onBack = () => sheet.close()) {
  title.textContent = text;
  goBack = onBack;
  results.replaceChildren();
  if (!sheet.open) sheet.showModal();
}

/** Adds one page of an answer to a list, and a button for the next. */
async function addPage(list, address, itemsOf, ifNone) {
  const question = ++asked;
  const note = make("p", "note", "Looking…");
  results.append(note);
  const again = (text) => note.replaceWith(button("more", ({ target }) => {
    target.remove();
    addPage(list, address, itemsOf, ifNone);
  }, text));
  try {
    const answer = await (await fetch(address(list.children.length))).json();
    if (question !== asked) return;
    list.append(...itemsOf(answer));
    note.before(list);
    if (answer.more) again("Older");
    else if (list.children.length) note.remove();
    else note.textContent = ifNone;
  } catch {
    again("The cabinet did not answer. Try again");
  }
}

function showName(name) {
  open("Games of " + name);
  const row = (game) => gameRow(game, "", game.names.length > 1 ? game.names.join(" v ") : capital(game.title),
    make("span", "rules", [game.period, game.names.length > 1 ? describe(game) : capital(game.about)].filter(Boolean).join(" · ")));
  addPage(make("ol", "games"), (skipped) => `games/${skipped}?${encodeURIComponent(name)}`, ({ games }) => games.map(row),
    "No games have that name.");
}

function showEvent(event) {
  open(event.title, showEvents);
  addPage(make("div", "cards"), () => "event/" + event.id, ({ tables }) => tables.map(tableCard), "It has no scores.");
}

function showEvents() {
  open("Events");
  const card = (event) => button("event", () => showEvent(event), ...heading(event));
  addPage(make("div", "cards"), (skipped) => "events/" + skipped, ({ events }) => events.map(card), "There has been no event yet.");
}

const name = Object.assign(make("input", ""), {
  type: "search", placeholder: "Your initials", ariaLabel: "Your initials", maxLength: 20, required: true,
  autocapitalize: "characters", autocomplete: "off", spellcheck: false,
});
const form = Object.assign(make("form", "", name, make("button", "", "Find"), button("events", showEvents, "Events")), { id: "visitor" });
form.onsubmit = (event) => {
  event.preventDefault();
  showName(name.value.trim().toUpperCase());
};
// A television shows the form only once someone is at it.
for (const sign of ["pointermove", "pointerdown", "keydown"]) addEventListener(sign, () => form.classList.add("attended"), { once: true });
find("main").prepend(form);
document.body.append(sheet);
