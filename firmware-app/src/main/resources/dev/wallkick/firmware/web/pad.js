// Shows the one view that a phone needs now: the code, the queue, the pad or the name.
import { find, hex, write } from "./dom.js";
import { followFingers } from "./fingers.js";
import { post, Wire } from "./wire.js";

const KNOCK_MILLIS = 5000;
/** A page that is left open must not keep the panel awake, and end every turn, for ever. */
const PATIENCE_MILLIS = 10 * 60000;
const NO_ANSWER = "The cabinet does not answer. Try again.";
const all = (selector) => document.querySelectorAll(selector);
const liftFingers = followFingers(find("#pad"), (edges) => wire?.send(edges));
let wire;
let phone;
let view;
let knockUntil;

// A browser may refuse to store anything. Then a reload needs the code again.
function storage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

function show(id) {
  if (view === id) return;
  view = id;
  liftFingers();
  for (const each of all("#join, #queue, #pad, #naming")) each.hidden = each.id !== id;
}

function showPhone() {
  find("#lost").hidden = true;
  document.documentElement.style.setProperty("--seat", hex(phone.colour));
  document.body.className = [phone.place && "queued", !phone.heard && "unheard", phone.asksName && "asked"].filter(Boolean).join(" ");
  write(find("#seat"), phone.words);
  write(find("#queue span"), phone.words);
  write(find("#place"), String(phone.place));
  for (const button of all(".rename")) write(button, phone.asksName ? "Type name" : phone.name.trim() || "Name");
  if (view !== "naming") show(phone.place ? "queue" : "pad");
}

function sitDown(token) {
  wire?.close();
  storage((kept) => kept.setItem("token", token));
  wire = new Wire(token, {
    onStatus(answer) {
      phone = answer;
      // A reload must not try an old code.
      if (location.hash) history.replaceState(null, "", location.pathname);
      showPhone();
    },
    onLost() {
      liftFingers();
      find("#lost").hidden = false;
      document.body.classList.add("lost");
    },
    onGone: () => begin("Your seat was given up. Join again to play."),
  });
}

/** Without a seat: tries the link's code if there is one, and otherwise asks for one. */
function begin(why) {
  wire?.close();
  wire = null;
  storage((kept) => kept.removeItem("token"));
  find("#lost").hidden = true;
  document.body.className = "queued";
  const code = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
  if (code) join(code);
  else askForCode(why);
}

function askForCode(why) {
  find("#join .refusal").textContent = why;
  find("#code").value = "";
  show("join");
  knockUntil = Date.now() + PATIENCE_MILLIS;
  knock();
}

/** Asks the panel to show its code. */
function knock() {
  if (view === "join" && !wire && !document.hidden && Date.now() < knockUntil) post("knock");
}

async function join(code) {
  find("#join button").disabled = true;
  const answer = await post("join", "none", code);
  if (answer.token) sitDown(answer.token);
  else askForCode(answer.refusal || NO_ANSWER);
  find("#join button").disabled = false;
}

function closeNaming() {
  document.activeElement.blur();
  show(phone.place ? "queue" : "pad");
}

find("#join").onsubmit = (event) => {
  event.preventDefault();
  document.activeElement.blur();
  join(find("#code").value);
};
find("#naming").onreset = closeNaming;
find("#naming").onsubmit = async (event) => {
  event.preventDefault();
  const { refusal = NO_ANSWER } = await post("name", wire.token, find("#name").value);
  find("#naming .refusal").textContent = refusal;
  if (!refusal && view === "naming") closeNaming();
};
for (const button of all(".rename")) {
  button.onclick = () => {
    find("#naming .refusal").textContent = "";
    find("#name").value = phone.name.trim();
    show("naming");
    find("#name").focus();
  };
}
for (const button of all(".leave")) {
  button.onclick = () => {
    if (phone.heard && !confirm("Give up your seat?")) return;
    post("leave", wire.token);
    begin("");
  };
}

// Browsers allow this only after a touch, and an iPhone not at all.
find("#pad").addEventListener("touchend", () => document.documentElement.requestFullscreen?.({ navigationUI: "hide" }).catch(() => {}), { once: true });

document.addEventListener("visibilitychange", () => (document.hidden ? wire?.hide() : wire?.show()));
addEventListener("pagehide", () => wire?.hide());
addEventListener("pageshow", () => wire?.show());
addEventListener("blur", liftFingers);
addEventListener("hashchange", () => wire || begin(""));
setInterval(knock, KNOCK_MILLIS);

const kept = storage((store) => store.getItem("token"));
if (kept) sitDown(kept);
else begin("");
