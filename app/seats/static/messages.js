// What the phone remembers of its messages across reloads: the whispers seen, and the lines not yet delivered.

import { $, all } from "./live.js";

const MOST_SEEN = 200;
const inMemory = {};
const OUTBOX = `outbox ${location.pathname.slice(1, 7)}`; // Too little of the link to be of use to anybody.

// A browser may refuse its storage. Then they last until the page is closed.
function recall(key) {
  try {
    return inMemory[key] || JSON.parse(localStorage.getItem(key)) || [];
  } catch {
    return [];
  }
}

function keep(key, list) {
  try {
    localStorage.setItem(key, JSON.stringify(list));
  } catch {
    inMemory[key] = list;
  }
}

// The same words at the same time are told apart by how many such there are before them.
function whispers() {
  const marks = all(".whisper").map((each) => each.dataset.mark).reverse();
  return marks.map((mark, at) => `${mark} ${marks.slice(0, at).filter((other) => other === mark).length}`);
}

export const unread = () => whispers().filter((mark) => !recall("seen").includes(mark));

export function markSeen() {
  if (!document.hidden && unread().length) keep("seen", [...recall("seen"), ...unread()].slice(-MOST_SEEN));
}

export const delivered = () => Number($("[data-sent]").dataset.sent);

// `before` is how many had been delivered when this one was sent.
export function expectDelivery(text, before) {
  const waiting = recall(OUTBOX);
  keep(OUTBOX, [...waiting, { text, number: 1 + Math.max(before, ...waiting.map((each) => each.number)) }]);
}

// Returns the texts that have not arrived, if the console says that none is waiting.
export function handedBack(noneWaits) {
  const waiting = recall(OUTBOX).filter((each) => each.number > delivered());
  keep(OUTBOX, noneWaits ? [] : waiting);
  return noneWaits ? waiting.map((each) => each.text) : [];
}
