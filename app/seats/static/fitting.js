// Makes text fit a box that nobody can scroll: first by its size, and then in pages.

const SHRINK = 0.93;
const SHORTEST_PAGE = 5000; // Milliseconds, where nothing waits to be shown.
const A_LETTER = 55;
const turners = new Map();

export const overflows = (box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1;

// `least` is the smallest share of its usual size.
export function shrink(box, least) {
  box.style.fontSize = "";
  const usual = parseFloat(getComputedStyle(box).fontSize);
  for (let size = SHRINK; size >= least && overflows(box); size *= SHRINK) box.style.fontSize = `${size * usual}px`;
}

// Shows its pages from the first. With `within` they share so many milliseconds; without, they go round.
export function turnPages(box, within) {
  clearInterval(turners.get(box));
  const stride = box.getBoundingClientRect().width + (parseFloat(getComputedStyle(box).columnGap) || 0);
  const pages = box.clientWidth ? Math.round(box.scrollWidth / stride + 0.4) : 1;
  const show = (page) => {
    box.scrollLeft = page * stride;
    box.parentNode.dataset.page = pages > 1 ? `${page + 1} / ${pages}` : "";
  };
  let page = 0;
  show(page);
  if (pages < 2) return;
  const each = within ? within / pages : Math.max(SHORTEST_PAGE, (A_LETTER * box.textContent.length) / pages);
  const turn = () => show((page = within ? Math.min(page + 1, pages - 1) : (page + 1) % pages));
  turners.set(box, setInterval(turn, each));
}
