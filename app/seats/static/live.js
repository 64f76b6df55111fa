// Keeps in touch with the console, and finds it again after a sleep or a restart.
// All scripts keep to Safari 15 and Chromium 76.

const SILENCE = 25000; // The console says something every 10 s.
const RETRY = 1500;
const link = location.pathname.replace(/\/$/, "");
const shown = {};
let source, timer, take;

export const $ = (selector) => document.querySelector(selector);
export const all = (selector, within = document) => [...within.querySelectorAll(selector)];

// Without a language in it, the console chooses, and the page follows.
export const address = (path) => `${link}/${path}${location.search}`;

// Returns whether the part was different.
export function draw(id, html) {
  if (shown[id] === html) return false;
  shown[id] = html;
  document.getElementById(id).innerHTML = html;
  return true;
}

export function speak(selector) {
  $("#spoken").textContent = all(selector).map((line) => line.textContent).join(". ");
}

function later(work, wait) {
  clearTimeout(timer);
  timer = setTimeout(work, wait);
}

function hangUp() {
  clearTimeout(timer);
  if (source) source.close();
}

// A link that has been replaced leaves nothing on the page: the console's answer says whom to ask.
async function lost() {
  hangUp();
  later(connect, RETRY);
  const reply = await fetch(address("state")).catch(() => null);
  if (reply && reply.status === 404) {
    hangUp();
    document.body.textContent = "";
    location.reload();
  } else if (source.readyState !== EventSource.OPEN) {
    $("#link").textContent = $("#link").dataset.offline;
  }
}

// A browser has only six connections to one address, so a tab that nobody sees gives its own up.
function connect() {
  hangUp();
  if (document.hidden) return;
  source = new EventSource(address("events"));
  source.onerror = lost;
  source.onmessage = (event) => {
    const { language, ...parts } = JSON.parse(event.data);
    $("#link").textContent = "";
    later(connect, SILENCE);
    if (language && language !== document.documentElement.lang) location.reload();
    else take(parts, Boolean(language));
  };
  later(connect, SILENCE);
}

// `taker` gets the parts that have changed, and whether they are the first since the page was out of touch.
export function listen(taker) {
  take = taker;
  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  connect();
}
