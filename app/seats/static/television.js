// The table's page. It plays the beats that the console lists, one after another, and then the table at rest.

import { overflows, shrink, turnPages } from "./fitting.js";
import { $, all, draw, listen, speak } from "./live.js";

const SMALLEST = { now: 0.6, page: 0.55, record: 0.8, crowd: 0.2, order: 0.5, turn: 0.4 };
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const rest = {};
let cues = [];
let playing = null;
let played = 0;
let timer;

function fitText(id, within) {
  const box = document.getElementById(id);
  if (id === "now") $(".story").classList.remove("long");
  else box.parentNode.classList.toggle("blank", !box.firstChild);
  shrink(box, SMALLEST[id]);
  if (id === "now" && overflows(box)) {
    $(".story").classList.add("long");
    shrink(box, SMALLEST[id]);
  }
  turnPages(box, within);
}

// A text whose part has not changed goes on turning its pages, unless `anew` says that its box may have.
function show(parts, within, anew) {
  const changed = Object.keys(parts).filter((id) => draw(id, parts[id]));
  const layout = document.body.className;
  document.body.classList.toggle("no-map", !$("#map").firstChild);
  document.body.classList.toggle("in-a-fight", Boolean($("#turn [data-round]")));
  const moved = anew || layout !== document.body.className;
  $("#log").parentNode.classList.toggle("blank", !$("#log").firstChild);
  if (moved || changed.includes("record")) fitText("record");
  for (const id of ["now", "page"]) if (moved || within || changed.includes(id)) fitText(id, within);
  shrink($("#crowd"), SMALLEST.crowd);
  shrink($("#turn h1"), SMALLEST.turn);
  shrink($("#order"), SMALLEST.order);
}

function travel(duration) {
  for (const piece of calm.matches ? [] : all("[data-way]")) {
    const steps = piece.dataset.way.split(" ").map((point) => `translate(${point.replace(",", "px, ")}px)`);
    if (steps.length > 1) piece.animate(steps.map((transform) => ({ transform })), { duration });
  }
}

function tell(cue, wait) {
  document.body.classList.remove("rolling");
  show(cue.parts, cue === cues[cues.length - 1] ? 0 : wait, true);
  speak("#now .block .main, #page p");
  timer = setTimeout(() => {
    played = cue.number;
    next();
  }, wait);
}

function next() {
  clearTimeout(timer);
  document.body.classList.remove("rolling");
  const cue = (playing = cues.find((each) => each.number > played));
  $("#picture").hidden = Boolean(cue && cue.lead); // A picture gives way to a move or a blow.
  if (!cue) {
    show(rest);
  } else if (cue.moves || !cue.lead) {
    tell(cue, 1000 * cue.seconds);
    travel(1000 * cue.lead);
  } else {
    const { turn, roll, now, log, page } = cue.parts;
    document.body.classList.add("rolling");
    show({ turn, roll, now, log, page });
    $("#roll").replaceWith($("#roll").cloneNode(true)); // Its fading starts over.
    timer = setTimeout(() => tell(cue, 1000 * (cue.seconds - cue.lead)), 1000 * cue.lead);
  }
}

// A beat that is no longer listed has been skipped by the GM, or undone.
listen(({ cues: listed, ...parts }, isFirst) => {
  Object.assign(rest, parts);
  if (listed) cues = JSON.parse(listed);
  if (isFirst) played = Math.max(0, ...cues.map((cue) => cue.number));
  if (isFirst || !playing || !cues.some((cue) => cue.number === playing.number)) next();
  show({ picture: rest.picture, record: rest.record });
});
addEventListener("resize", () => show({}, 0, true));
show({}, 0, true);
