// The slider, the keys and the legend. The page opens at `#step=N`, or else at its last mark.
/* global Story, Board, Overview, Pen, colours */
"use strict";

const element = (id) => document.getElementById(id);
const story = new Story(JSON.parse(element("game").textContent));
const board = new Board(element("board"), story);
const overview = story.view ? null : new Overview(element("overview"), story);
const slider = element("slider");

function show(wanted) {
  const step = Math.max(0, Math.min(wanted, story.last));
  const moment = story.momentOf(step);
  slider.value = step;
  element("count").textContent = `${story.isWall ? "wall" : "move"} ${step} of ${story.last}`;
  element("words").textContent = story.inWords(step);
  board.paint(moment);
  if (overview) overview.paint(moment, board.view);
}

function showLegend() {
  const { isWall, marks } = story;
  const centre = [13, 13];
  const add = (shown, meaning, paint) => {
    if (!shown) return;
    const canvas = document.createElement("canvas");
    paint(new Pen(canvas, 26, 26, 22));
    element("legend").appendChild(document.createElement("li")).append(canvas, meaning);
  };
  add(true, isWall ? "burned in round k" : "deletion k", (pen) => pen.burned(centre, "k"));
  add(isWall || story.game === "sideways", isWall ? "the half-plane x < 0" : "side wall",
    (pen) => pen.ground(centre, "solid"));
  add(isWall, "protected by Nice", (pen) => pen.ground(centre, "spared"));
  add(!isWall, "where she escapes", (pen) => pen.ground(centre, "exit"));
  add(isWall, "the walk", (pen) => pen.wall([13, 1], "south", colours.walk, 1.5));
  add(true, "the Angel after move k", (pen) => pen.visit(centre, "k", false));
  add(true, "where she is now", (pen) => pen.visit(centre, "", true));
  add(!isWall, "where the Devil last saw her", (pen) => pen.seen(centre));
  add(marks.walls.length, "marked wall", (pen) => pen.wall([13, 1], "south", colours.mark, 2.3));
  add(marks.moves.length + marks.squares.length, "marked square",
    (pen) => pen.square(centre, { stroke: colours.mark, width: 3 }));
}

document.addEventListener("keydown", (event) => {
  const one = event.shiftKey ? 10 : 1;
  const page = Math.ceil(story.last / 20);
  const by = { ArrowLeft: -one, ArrowRight: one, PageUp: -page, PageDown: page,
    Home: -story.last, End: story.last }[event.key];
  if (by === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  show(slider.valueAsNumber + by);
});
slider.addEventListener("input", () => show(slider.valueAsNumber));
element("back").addEventListener("click", () => show(slider.valueAsNumber - 1));
element("forward").addEventListener("click", () => show(slider.valueAsNumber + 1));

slider.max = story.last;
showLegend();
const asked = /^#step=(\d+)$/.exec(window.location.hash);
const marked = story.isWall ? story.marks.walls : story.marks.moves;
show(asked ? Number(asked[1]) : Math.max(0, ...marked.slice(-1)));
