// A player's page: its tabs, and what a tap sends.

import { address } from "./live.js";

const TRIES = 4;
const DOUBLE_TAP = 350; // Milliseconds. A second tap so soon would land on what the first one brought up.
const $ = (selector) => document.querySelector(selector);
const pause = (wait) => new Promise((done) => setTimeout(done, wait));
let turn, question, whispers, fading;

function showTab(name) {
  for (const tab of document.querySelectorAll("[data-tab]")) {
    const chosen = tab.dataset.tab === name;
    tab.setAttribute("aria-current", chosen ? "page" : "false");
    $(`#${tab.dataset.tab}-page`).classList.toggle("shown", chosen);
    if (chosen) tab.classList.remove("news");
  }
  history.replaceState(null, "", `#/${name}`);
  scrollTo(0, 0);
}

function say(message) {
  $("#reply").textContent = message;
  clearTimeout(fading);
  fading = setTimeout(() => ($("#reply").textContent = ""), 8_000);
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
    if (tried) await pause(1_000);
    const request = { method: "POST", body: JSON.stringify({ id, ...body }), signal: AbortSignal.timeout(5_000) };
    reply = await fetch(address(path), request).then((response) => response.json()).catch(() => null);
  }
  if (!reply?.ok) say(reply?.message ?? $("#reply").dataset.unsent);
  calm.then(() => document.body.classList.remove("sending"));
  return Boolean(reply?.ok);
}

async function command(line) {
  const done = await send("command", { line, given: Number($("[data-given]").dataset.given) });
  if (done) {
    $("#offers details[open]")?.removeAttribute("open");
    scrollTo(0, 0);
  }
  return done;
}

const answer = (text) => send("answer", { question: $("[data-question]").dataset.question, text });

function shape(name, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  return element;
}

// How many hexes a place lies from the start, such as "↑ 1 → 2½". A hex is 14 wide, and rows are 12 apart.
function bearing([startX, startY], x, y) {
  const leg = (hexes, back, forth) => hexes && `${hexes < 0 ? back : forth} ${Math.abs(hexes)}`.replace(/(\b0)?\.5/, "½");
  return [leg((y - startY) / 12, "↑", "↓"), leg((x - startX) / 14, "←", "→")].filter(Boolean).join(" ") || "·";
}

// The map around the hexes that a move reaches, at a size that a finger can hit.
function drawReach(offer) {
  const frame = offer.querySelector(".reach");
  if (!offer.open || !frame || frame.firstChild) return;
  const hexes = offer.dataset.hexes.trim().split(" ").map((each) => each.split(","));
  const span = (axis, margin) => {
    const places = hexes.map((hex) => Number(hex[axis]));
    return [Math.min(...places) - margin, Math.max(...places) - Math.min(...places) + 2 * margin];
  };
  const [[left, width], [top, height]] = [span(1, 56), span(2, 32)];
  const size = { width: 2.4 * width, height: 2.4 * height, viewBox: `${left} ${top} ${width} ${height}` };
  const map = shape("svg", { ...size, "aria-hidden": true });
  map.append(shape("use", { href: "#ground" }));
  for (const [name, x, y] of hexes) {
    map.append(shape("path", { d: `M${x - 6} ${y - 3.4}l6-3.5 6 3.5v6.8l-6 3.5-6-3.5z`, "data-hex": name }));
  }
  frame.append(map);
  const label = (name, x, y) => (offer.dataset.start ? bearing(offer.dataset.start.split(","), x, y) : name);
  offer.querySelector("select").append(new Option(""), ...hexes.map((hex) => new Option(label(...hex), hex[0])));
  frame.scrollTo((frame.scrollWidth - frame.clientWidth) / 2, (frame.scrollHeight - frame.clientHeight) / 2);
}

function markHex(select) {
  for (const hex of select.closest("details").querySelectorAll("[data-hex]")) {
    hex.classList.toggle("chosen", hex.dataset.hex === select.value);
  }
}

function call(tab) {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(200);
  if (tab && !document.activeElement.matches("input, textarea")) showTab(tab);
}

function noticeNews() {
  const now = {
    turn: $("[data-mine]")?.dataset.mine,
    question: $("[data-question]")?.dataset.question,
    whispers: document.querySelectorAll(".whisper").length,
  };
  if (now.turn && now.turn !== turn) call($("[data-looks]") ? "" : "act");
  if (now.question && now.question !== question) {
    call("");
    scrollTo(0, 0);
    if (!document.activeElement.matches("input, textarea")) $("#question h2").focus({ preventScroll: true });
  }
  if (now.whispers > whispers) {
    call("");
    $("[data-tab=gm]").classList.toggle("news", !$("#gm-page").classList.contains("shown"));
    $("#spoken").textContent = $(".whisper").textContent;
  }
  ({ turn, question, whispers } = now);
  document.querySelectorAll("[data-hexes]").forEach(drawReach);
}

document.addEventListener("click", ({ target }) => {
  const { tab, line, answer: text, hex } = target.closest("button, [data-hex]")?.dataset ?? {};
  const offer = target.closest("details");
  const mana = offer?.querySelector("[name=mana]")?.value;
  if (tab) showTab(tab);
  else if (line) command(mana ? `${line} mana ${mana}` : line);
  else if (text !== undefined) answer(text);
  else if (hex) {
    offer.querySelector("select").value = hex;
    markHex(offer.querySelector("select"));
  } else if (target.closest("#offers summary")) {
    requestAnimationFrame(() => {
      drawReach(offer);
      offer.scrollIntoView({ block: "nearest" });
    });
  } else if (target.id === "reply") say("");
});

document.addEventListener("submit", async (event) => {
  event.preventDefault();
  const { target: form, submitter } = event;
  const { faces, hex, thing, count, text, line } = Object.fromEntries(new FormData(form));
  if (faces) answer(faces);
  else if (hex) command(`${form.dataset.move} to ${hex}`);
  else if (thing) command(`give ${submitter.value} ${count} ${thing} from ${form.dataset.giver}`);
  else if (await command(text ? `${submitter.value} ${text}` : line)) form.reset();
});

// Enter in the count would give to whoever comes first.
document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.name === "count") event.preventDefault();
});
document.addEventListener("change", ({ target }) => target.name === "hex" && markHex(target));
document.addEventListener("toggle", ({ target }) => drawReach(target), true);
document.addEventListener("drawn", noticeNews);
showTab(location.hash.match(/^#\/(act|table|log|gm)$/)?.[1] ?? "sheet");
noticeNews();
