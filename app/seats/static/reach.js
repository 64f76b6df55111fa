// The map on which a player taps where to go.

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
export function drawReach(offer) {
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

export function markHex(select) {
  for (const hex of select.closest("details").querySelectorAll("[data-hex]")) {
    hex.classList.toggle("chosen", hex.dataset.hex === select.value);
  }
}
