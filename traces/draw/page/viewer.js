// The slider, the keys, the address and the legend, and their fit to the window.
/* global Story, Board, Overview, Pen, colours */
"use strict";

const element = (id) => document.getElementById(id);
const story = new Story(JSON.parse(element("game").textContent));
const board = new Board(element("board"), story);
const slider = element("slider");
const unit = story.isWall ? "wall" : "move";
const centre = [13, 13];
const aboveCentre = [13, 1];
let overview = null;
let addressTimer;

// Text in which a line breaks inside a square only if the square is longer than a line.
function unbroken(text) {
  return text.split(Story.written).map((part, i) => (i % 2 === 0 ? part
    : Object.assign(document.createElement("span"), { className: "square", textContent: part })));
}

function tell(step) {
  const [play, marked] = story.inWords(step);
  const strong = document.createElement("strong");
  strong.append(...unbroken(marked));
  element("count").textContent = `${unit} ${step} of ${story.last}`;
  element("words").replaceChildren(...unbroken(play), ...(marked ? [" ", strong] : []));
}

function show(step) {
  const moment = story.momentOf(step);
  slider.value = step;
  slider.setAttribute("aria-valuetext", `${unit} ${step}`);
  tell(step);
  board.paint(moment);
  element("whole").hidden = board.showsAll;
  if (!board.showsAll) (overview ??= new Overview(element("overview"), story)).paint(moment, board);
  if (story.isWall) element("spared").lastChild.textContent = story.sparedInWords(moment);
  element("skipped").hidden = !board.hasBreaks;
}

// Browsers drop changes of the address that come too fast, so it is written when the steps pause,
// unless the reader has just changed it.
function go(wanted) {
  const step = Math.max(0, Math.min(wanted, story.last));
  const { hash } = window.location;
  show(step);
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => {
    if (window.location.hash === hash) window.history.replaceState(null, "", `#step=${step}`);
  }, 100);
}

function followAddress() {
  const asked = /^#step=(-?\d+)$/.exec(window.location.hash);
  clearTimeout(addressTimer);
  if (window.location.hash) go(asked ? Number(asked[1]) : story.opening);
  else show(story.opening);
}

// Of a long game only a sample is looked at. Words that turn out longer scroll in their box.
function wordiestSteps() {
  const stride = Math.ceil((story.last + 1) / 200);
  const steps = new Set(listedMarks().map((mark) => mark.step ?? 0));
  for (let step = story.last; step >= 0; step -= stride) steps.add(step).add(Math.max(0, step - 1));
  return [...steps].map((step) => [story.inWords(step).join("").length, step])
    .sort(([a], [b]) => b - a).slice(0, 12).map(([, step]) => step);
}

// The count and the words get the room of their longest, so that nothing moves from step to step.
// The board gets what is left of the window.
function fit() {
  const [count, words] = [element("count"), element("words")];
  count.style.minWidth = words.style.height = "";
  tell(story.last);
  count.style.minWidth = `${count.offsetWidth + 1}px`;
  const heights = wordiest.map((step) => {
    tell(step);
    return words.offsetHeight;
  });
  words.style.height = `${Math.max(...heights) + 1}px`;
  const main = document.querySelector("main");
  const style = getComputedStyle(main);
  const aside = style.flexDirection === "row"
    ? document.querySelector("aside").offsetWidth + parseFloat(style.columnGap) : 0;
  board.fit(main.clientWidth - aside, document.documentElement.clientHeight - main.offsetTop - 10);
}

function addEntry(list, paint, content) {
  const canvas = document.createElement("canvas");
  paint(new Pen(canvas, 26, 26, 22));
  const entry = element(list).appendChild(document.createElement("li"));
  entry.append(canvas, content);
  return entry;
}

function listedMarks() {
  const listed = new Set([...story.asked.slice(-6), ...story.reasons.slice(-6)]);
  return story.marks.filter((mark) => listed.has(mark));
}

function showMarks() {
  const listed = listedMarks();
  for (const mark of listed) {
    const link = document.createElement("a");
    link.href = `#step=${mark.step ?? story.last}`;
    link.append(...unbroken(story.markInWords(mark)));
    link.addEventListener("click", () => window.scrollTo(0, 0));
    addEntry("marks", (pen) => (mark.kind === "wall"
      ? pen.wall(aboveCentre, "south", colours.mark, 2.3) : pen.mark(centre, mark.kind)), link);
  }
  const others = story.marks.length - listed.length;
  if (others > 0) addEntry("marks", () => {}, `and ${others} more`);
}

function showLegend() {
  const { isWall } = story;
  const add = (meaning, paint) => addEntry("legend", paint, meaning);
  const burn = (pen) => {
    pen.burned(centre);
    pen.round(centre, "k");
  };
  add("where the Angel is now", (pen) => pen.visit(centre, "", true));
  add("where she was after move k", (pen) => pen.visit(centre, "k", false));
  add(isWall ? "burned in round k" : "deletion k", burn);
  add(isWall ? "burned in this round" : "this move's deletion", (pen) => {
    burn(pen);
    pen.newest(centre);
  });
  if (isWall) {
    add("the current wall", (pen) => pen.currentWall(aboveCentre, "south", colours.wall));
    add("the walk so far", (pen) => pen.wall(aboveCentre, "south", colours.walk, 1.3));
    add("the half-plane x < 0", (pen) => pen.ground(centre, "solid"));
    add("", (pen) => pen.ground(centre, "spared")).id = "spared";
  } else {
    add("where the Devil last saw her", (pen) => pen.seen(centre));
    add("where she escapes", (pen) => pen.ground(centre, "exit"));
    if (story.game === "sideways") add("side wall", (pen) => pen.ground(centre, "solid"));
  }
  add("rows or columns skipped", (pen) => pen.skipped([2, 13], [24, 13])).id = "skipped";
}

document.addEventListener("keydown", (event) => {
  const one = event.shiftKey ? 10 : 1;
  const page = Math.ceil(story.last / 20);
  const by = { ArrowLeft: -one, ArrowRight: one, PageUp: -page, PageDown: page,
    Home: -story.last, End: story.last }[event.key];
  if (by === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  go(slider.valueAsNumber + by);
});
slider.addEventListener("input", () => go(slider.valueAsNumber));
element("back").addEventListener("click", () => go(slider.valueAsNumber - 1));
element("forward").addEventListener("click", () => go(slider.valueAsNumber + 1));
window.addEventListener("hashchange", followAddress);
window.addEventListener("resize", () => {
  fit();
  show(slider.valueAsNumber);
});

const wordiest = wordiestSteps();
slider.max = story.last;
for (const line of document.querySelector("header").children) {
  line.replaceChildren(...unbroken(line.textContent));
}
showMarks();
showLegend();
fit();
followAddress();
