// A player's page: its tabs, and what a tap sends.

import { $, address, all, draw, listen, speak } from "./live.js";
import { delivered, expectDelivery, handedBack, markSeen, unread } from "./messages.js";
import { drawReach, markHex } from "./reach.js";

const TRIES = 4;
const PATIENCE = 5000; // Milliseconds.
const DOUBLE_TAP = 350; // A second tap so soon would land on what the first one brought up.
const pause = (wait) => new Promise((done) => setTimeout(done, wait));
const data = (name) => $(`[data-${name}]`) && $(`[data-${name}]`).dataset[name];
const isTyping = () => document.activeElement.matches("input, textarea");
let turn, question, whispers, fading, pressed;

function showTab() {
  const [, name] = location.hash.match(/^#\/(act|table|log|gm)$/) || [null, "sheet"];
  for (const tab of all("[data-tab]")) {
    const chosen = tab.dataset.tab === name;
    tab.setAttribute("aria-current", chosen ? "page" : "false");
    $(`#${tab.dataset.tab}-page`).classList.toggle("shown", chosen);
  }
  scrollTo(0, 0);
  noticeWhispers();
}

// Back leads to the tab before, and not off the page.
function goTo(name) {
  if (!$(`#${name}-page`).classList.contains("shown")) history.pushState(null, "", `#/${name}`);
  showTab();
}

function say(message) {
  $("#reply").textContent = message;
  clearTimeout(fading);
  fading = setTimeout(() => ($("#reply").textContent = ""), 8000);
}

function post(path, body) {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), PATIENCE);
  const request = { method: "POST", body: JSON.stringify(body), signal: giveUp.signal };
  return fetch(address(path), request).then((response) => response.json()).catch(() => null);
}

// A request that gets no answer is sent again under the same id, so it acts once.
async function send(path, body) {
  if (document.body.classList.contains("sending")) return false;
  document.body.classList.add("sending");
  const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
  const calm = pause(DOUBLE_TAP);
  let reply = null;
  say("");
  for (let tried = 0; !reply && tried < TRIES; tried++) {
    if (tried) await pause(1000);
    reply = await post(path, { id, ...body });
  }
  const { ok, message } = reply || { ok: false, message: $("#reply").dataset.unsent };
  if (!ok) say(message);
  calm.then(() => document.body.classList.remove("sending"));
  return ok;
}

async function command(line) {
  const done = await send("command", { line, given: Number(data("given")) });
  if (done) {
    for (const offer of all("#offers details[open]")) offer.open = false;
    if (!line.startsWith("ask ")) scrollTo(0, 0);
  }
  return done;
}

const answer = (text) => send("answer", { question: data("question"), text });

async function write(form, manner, text) {
  const before = delivered();
  if (!(await command(`${manner} ${text}`))) return;
  expectDelivery(text, before);
  handedBack(false);
  form.reset();
}

// What was open, chosen or focused in a part stays so when the part is drawn again.
function redraw(id, html) {
  const part = document.getElementById(id);
  const keyOf = (field) => `${(field.closest("[data-key]") || part).dataset.key} ${field.name} ${field.tagName}`;
  const fields = () => all("details[open] input, details[open] select", part);
  const open = all("details[open]", part).map((each) => each.dataset.key);
  const values = new Map(fields().map((field) => [keyOf(field), field.value]));
  const focused = part.contains(document.activeElement) && keyOf(document.activeElement);
  if (!draw(id, html)) return false;
  for (const each of all("details", part)) each.open = open.includes(each.dataset.key);
  all("[data-hexes]", part).forEach(drawReach);
  for (const field of fields().filter((each) => values.has(keyOf(each)))) {
    field.value = values.get(keyOf(field));
    if (field.name === "hex") markHex(field);
  }
  const stop = all("summary, input, select", part).find((each) => keyOf(each) === focused);
  if (stop) stop.focus({ preventScroll: true });
  return true;
}

function buzz() {
  if ("vibrate" in navigator && pressed !== undefined) navigator.vibrate(200);
}

function noticeWhispers() {
  if ($("#gm-page").classList.contains("shown")) markSeen();
  $("[data-tab=gm]").classList.toggle("news", unread().length > 0);
}

function noticeNews() {
  const has = (name) => data(name) !== null;
  const classes = { looks: has("looks"), "has-fallen": has("fallen"), asked: has("question") };
  classes.busy = classes.asked || has("waits");
  classes.choosing = Boolean($("#offers details[open]"));
  for (const [name, holds] of Object.entries(classes)) document.body.classList.toggle(name, holds);
  const now = { turn: data("mine"), question: data("question"), whispers: unread().length };
  if (now.turn && now.turn !== turn) {
    buzz();
    if (!classes.looks && !isTyping()) goTo("act");
  }
  if (now.question && now.question !== question) {
    buzz();
    scrollTo(0, 0);
    if (!isTyping()) $("#question h2").focus({ preventScroll: true });
  }
  if (now.whispers > whispers) {
    buzz();
    $("#spoken").textContent = $(".whisper").textContent;
  }
  noticeWhispers();
  ({ turn, question } = now);
  whispers = unread().length;
}

function take(parts, isFirst) {
  const wasWaiting = data("written") !== null;
  const changed = Object.keys(parts).filter((id) => redraw(id, parts[id]));
  if (changed.includes("latest") && !isFirst) speak("#latest .main, #latest .heading");
  const texts = handedBack((isFirst || wasWaiting) && data("written") === null);
  if (texts.length) {
    $("#write textarea").value = [...texts, $("#write textarea").value].join(" ").trim();
    say($("#reply").dataset.handedBack);
  }
  noticeNews();
}

document.addEventListener("click", ({ target }) => {
  pressed = target.closest("button, [data-hex]");
  const { tab, line, answer: text, hex } = pressed ? pressed.dataset : {};
  const offer = target.closest("#offers details");
  const mana = offer && offer.querySelector("[name=mana]");
  if (tab) goTo(tab);
  else if (line) command(mana && mana.value ? `${line} mana ${mana.value}` : line);
  else if (text !== undefined) answer(text);
  else if (hex) {
    offer.querySelector("select").value = hex;
    markHex(offer.querySelector("select"));
  } else if (offer && target.closest("summary")) {
    for (const other of all("#offers details[open]")) other.open = other === offer;
    requestAnimationFrame(() => {
      drawReach(offer);
      offer.scrollIntoView({ block: "nearest" });
    });
  } else if (target.id === "reply") say("");
});

// A form is sent by a click on one of its buttons, also where a key does it.
document.addEventListener("submit", async (event) => {
  event.preventDefault();
  const form = event.target;
  const { faces, hex, thing, count, text, line } = Object.fromEntries(new FormData(form));
  if (faces) answer(faces);
  else if (hex) command(`${form.dataset.move} to ${hex}`);
  else if (thing) command(`give ${pressed.value} ${count} ${thing} from ${form.dataset.giver}`);
  else if (text) write(form, pressed.value, text);
  else if (await command(line)) form.reset();
});

// Enter in the count would give to whoever comes first.
document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.name === "count") event.preventDefault();
});
document.addEventListener("change", ({ target }) => target.name === "hex" && markHex(target));
document.addEventListener("toggle", ({ target }) => {
  drawReach(target);
  document.body.classList.toggle("choosing", Boolean($("#offers details[open]")));
}, true);
addEventListener("popstate", showTab);
showTab();
noticeNews();
listen(take);
