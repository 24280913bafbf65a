// The symbols that the board and its legend share. Each differs from the others in shape too.
/* exported Pen, colours */
"use strict";

const colours = { burned: "#33383f", newest: "#ffd92e", walk: "#6aa5d8", wall: "#0a4dff",
  path: "#d97a00", angel: "#b85c00", seen: "#5b3a9b", mark: "#e8123f", note: "#4a515b",
  grid: "#dfe1e4", frame: "#008a5e" };
const normals = { east: [1, 0], west: [-1, 0], north: [0, -1], south: [0, 1] };

// Shapes, in pixels around a centre, for squares of side `cell`.
class Pen {
  constructor(canvas, width, height, cell) {
    const scale = window.devicePixelRatio;
    if (canvas.width !== Math.round(width * scale)) canvas.width = Math.round(width * scale);
    if (canvas.height !== Math.round(height * scale)) canvas.height = Math.round(height * scale);
    Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
    this.cell = cell;
    this.context = canvas.getContext("2d");
    this.context.setTransform(scale, 0, 0, scale, 0, 0);
    // Under forced colours the page behind may be as dark as a burn.
    this.context.fillStyle = "#fff";
    this.context.fillRect(0, 0, width + 1, height + 1);
    this.context.textBaseline = "middle";
  }

  shape(points, { fill, stroke, width = 1, dash = [], closed = false }) {
    this.context.beginPath();
    points.forEach((point) => this.context.lineTo(...point));
    if (closed) this.context.closePath();
    this.finish(fill, stroke, width, dash);
  }

  finish(fill, stroke, width, dash = []) {
    Object.assign(this.context, { fillStyle: fill, strokeStyle: stroke, lineWidth: width });
    this.context.setLineDash(dash);
    if (fill) this.context.fill();
    if (stroke) this.context.stroke();
  }

  square([x, y], style, inset = 0) {
    const r = this.cell / 2 - inset;
    this.shape([[x - r, y - r], [x + r, y - r], [x + r, y + r], [x - r, y + r]],
      { ...style, closed: true });
  }

  circle(at, radius, { fill, stroke, width = 1 }) {
    this.context.beginPath();
    this.context.arc(...at, radius, 0, 2 * Math.PI);
    this.finish(fill, stroke, width);
  }

  text([x, y], content, colour, size, { align = "center", halo } = {}) {
    const { context } = this;
    Object.assign(context, { fillStyle: colour, font: `${size}px sans-serif`, textAlign: align });
    if (halo) {
      Object.assign(context, { strokeStyle: halo, lineWidth: 0.3 * size, lineJoin: "round" });
      context.setLineDash([]);
      context.strokeText(content, x, y + 0.5);
      context.lineJoin = "miter";
    }
    context.fillText(content, x, y + 0.5);
  }

  number(at, value, colour, room, halo) {
    const size = Math.min(Math.max(0.6 * room, 9), 1.7 * room / String(value).length);
    if (size >= 6) this.text(at, value, colour, Math.round(size), { halo });
  }

  ground([x, y], kind) {
    const fill = { solid: "#d9dce0", spared: "#eef7f0", exit: "#e6f2fb" }[kind];
    const r = this.cell / 2;
    if (fill) this.square([x, y], { fill });
    if (kind === "solid") this.shape([[x - r, y + r], [x + r, y - r]], { stroke: "#8d949d" });
    if (kind === "spared") this.text([x, y], "∷", "#86bd96", this.cell * 0.6);
    if (kind === "exit") this.text([x, y], "|||", "#9cc6e8", this.cell * 0.6);
  }

  skipped(from, to) {
    this.shape([from, to], { stroke: "#7d848d", width: 1.2, dash: [1.5, 4] });
  }

  burned(at) {
    this.square(at, { fill: colours.burned, stroke: "#fff", width: 0.8 });
  }

  // The frame of the newest burn. It makes room for that of a mark.
  newest(at, marked = false) {
    const width = Math.max(2.5, 0.1 * this.cell);
    this.square(at, { stroke: colours.newest, width }, (marked ? 3.5 : 1.5) + width / 2);
  }

  // The number of a burn. It moves to a corner when the Angel is on its square.
  round([x, y], round, aside = false) {
    const shift = aside ? 0.29 * this.cell : 0;
    this.number([x - shift, y - shift], round, "#fff", (aside ? 0.5 : 0.75) * this.cell,
      colours.burned);
  }

  visit(at, move, current) {
    const radius = (current ? 0.34 : 0.29) * this.cell;
    this.circle(at, radius, { fill: current ? colours.angel : "#fff",
      stroke: current ? "#fff" : colours.path, width: 1.4 });
    this.number(at, move, current ? "#fff" : "#7a3d00", 1.7 * radius);
  }

  mark([x, y], kind) {
    const style = { stroke: colours.mark, width: 3 };
    const r = this.cell / 2 - 2;
    if (kind === "blocked") this.circle([x, y], r - 0.5, { ...style, width: 0.12 * this.cell });
    else this.square([x, y], { ...style, dash: kind === "trap" ? [0.7 * r, 0.3 * r] : [] }, 2);
    const sign = { notNice: "!", blocked: "×" }[kind];
    if (!sign) return;
    const radius = Math.max(5, 0.18 * this.cell);
    const corner = [x + r + 1.5 - radius, y - r - 1.5 + radius];
    this.circle(corner, radius, { fill: colours.mark, stroke: "#fff" });
    this.text(corner, sign, "#fff", Math.round(1.8 * radius));
  }

  seen([x, y]) {
    const r = 0.52 * this.cell;
    this.shape([[x, y - r], [x + r, y], [x, y + r], [x - r, y]],
      { stroke: colours.seen, width: 2, closed: true });
  }

  // The side of the square at (x, y), with an arrow the way that the walk follows it.
  wall([x, y], side, colour, weight) {
    const [nx, ny] = normals[side].map((part) => part * this.cell);
    const at = (out, along) => [x + out * nx + along * ny, y + out * ny - along * nx];
    const head = 0.05 + 0.08 * weight;
    this.shape([at(0.56, -0.53), at(0.56, 0.53)], { stroke: colour, width: 0.07 * weight * this.cell });
    this.shape([at(0.56, head), at(0.56 + head, -head), at(0.56 - head, -head)], { fill: colour });
  }

  currentWall(at, side, colour) {
    const weight = this.cell < 32 ? 2.8 : 2.1;
    this.wall(at, side, "#fff", weight + 0.8);
    this.wall(at, side, colour, weight);
  }
}
