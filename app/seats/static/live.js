// Keeps a page's parts up to date, and finds the console again after a sleep or a restart.

const SILENCE = 25_000; // The console says something every 10 s.
const RETRY = 1_500;
const link = location.pathname.replace(/\/$/, "");
const banner = document.getElementById("link");
const shown = {};
let source, timer;

export const address = (path) => `${link}/${path}?lang=${document.documentElement.lang}`;

// What was open, chosen or focused in a part stays so when the part is drawn again.
function replace(part, html) {
  const keyOf = (field) => `${field.closest("[data-key]")?.dataset.key} ${field.name ?? ""} ${field.tagName}`;
  const fields = () => [...part.querySelectorAll("details[open] :is(input, select)")];
  const open = new Set([...part.querySelectorAll("details[open]")].map((each) => each.dataset.key));
  const values = new Map(fields().map((field) => [keyOf(field), field.value]));
  const focused = part.contains(document.activeElement) && keyOf(document.activeElement);
  part.innerHTML = html;
  for (const each of part.querySelectorAll("details")) each.open = open.has(each.dataset.key);
  part.dispatchEvent(new CustomEvent("drawn", { bubbles: true }));
  for (const field of fields().filter((each) => values.has(keyOf(each)))) {
    field.value = values.get(keyOf(field));
    field.dispatchEvent(new Event("change", { bubbles: true }));
  }
  const stops = [...part.querySelectorAll("summary, input, select")];
  if (focused) stops.find((each) => keyOf(each) === focused)?.focus({ preventScroll: true });
}

function speakLatest() {
  const lines = document.querySelectorAll("#log .block:first-child :is(.main, .heading)");
  document.getElementById("spoken").textContent = [...lines].map((line) => line.textContent).join(". ");
}

function take(event) {
  banner.textContent = "";
  later(connect, SILENCE);
  for (const [id, html] of Object.entries(JSON.parse(event.data))) {
    if (shown[id] === html) continue;
    replace(document.getElementById(id), html);
    if (id === "log" && id in shown) speakLatest();
    shown[id] = html;
  }
}

function later(work, wait) {
  clearTimeout(timer);
  timer = setTimeout(work, wait);
}

async function lost() {
  source.close();
  later(connect, RETRY);
  const reply = await fetch(address("state")).catch(() => null);
  if (source.readyState === EventSource.OPEN) return;
  const gone = reply?.status === 404;
  banner.textContent = gone ? banner.dataset.gone : banner.dataset.offline;
  if (gone) later(connect, SILENCE);
}

function connect() {
  source?.close();
  source = new EventSource(address("events"));
  source.onmessage = take;
  source.onerror = lost;
  later(connect, SILENCE);
}

document.addEventListener("visibilitychange", () => document.hidden || connect());
addEventListener("online", connect);
connect();
