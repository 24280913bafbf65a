// Painting on a canvas. A frame costs the same however long the game is.
/* exported Board, Overview, Pen, colours */
"use strict";

const colours = { burned: "#33383f", walk: "#0b69b7", path: "#d97a00", angel: "#b85c00",
  seen: "#5b3a9b", mark: "#d1103a", note: "#4a515b", grid: "#dfe1e4", border: "#7d848d" };
const normals = { east: [1, 0], west: [-1, 0], north: [0, -1], south: [0, 1] };

// Shapes, in pixels around a centre, for squares of side `cell`.
class Pen {
  constructor(canvas, width, height, cell) {
    const scale = window.devicePixelRatio;
    if (canvas.width !== Math.round(width * scale)) canvas.width = Math.round(width * scale);
    if (canvas.height !== Math.round(height * scale)) canvas.height = Math.round(height * scale);
    canvas.style.width = `${width}px`;
    this.cell = cell;
    this.context = canvas.getContext("2d");
    this.context.setTransform(scale, 0, 0, scale, 0, 0);
    this.context.clearRect(0, 0, width, height);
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

  square([x, y], style) {
    const r = this.cell / 2;
    this.shape([[x - r, y - r], [x + r, y - r], [x + r, y + r], [x - r, y + r]],
      { ...style, closed: true });
  }

  text([x, y], content, colour, size, align = "center") {
    Object.assign(this.context, { fillStyle: colour, font: `${size}px sans-serif`, textAlign: align });
    this.context.fillText(content, x, y + 0.5);
  }

  number(at, value, colour, room) {
    const size = Math.min(0.6 * room, 1.7 * room / String(value).length);
    if (size >= 6) this.text(at, value, colour, Math.round(size));
  }

  ground([x, y], kind) {
    const fill = { solid: "#d9dce0", spared: "#eef7f0", exit: "#e6f2fb" }[kind];
    const r = this.cell / 2;
    if (fill) this.square([x, y], { fill });
    if (kind === "solid") this.shape([[x - r, y + r], [x + r, y - r]], { stroke: "#8d949d" });
    if (kind === "spared") this.text([x, y], "∷", "#86bd96", this.cell * 0.6);
    if (kind === "exit") this.text([x, y], "|||", "#9cc6e8", this.cell * 0.6);
  }

  burned(at, round) {
    this.square(at, { fill: colours.burned, stroke: "#fff", width: 0.8 });
    this.number(at, round, "#fff", 0.85 * this.cell);
  }

  visit(at, move, current) {
    this.context.beginPath();
    this.context.arc(...at, (current ? 0.32 : 0.27) * this.cell, 0, 2 * Math.PI);
    this.finish(current ? colours.angel : "#fff", current ? "#fff" : colours.path, 1.4);
    this.number(at, move, current ? "#fff" : "#7a3d00", 0.52 * this.cell);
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
}

class Board {
  constructor(canvas, story) {
    Object.assign(this, { canvas, story });
    this.corner = [...story.low];
  }

  // The coordinates on one axis. The window moves only when the Angel comes near its edge.
  following(axis, centre) {
    const { low, high } = this.story;
    const size = Math.min(21, high[axis] - low[axis] + 1);
    const start = Math.min(centre - 6, Math.max(this.corner[axis], centre + 7 - size));
    this.corner[axis] = Math.max(low[axis], Math.min(start, high[axis] - size + 1));
    return Array.from({ length: size }, (_, i) => this.corner[axis] + i);
  }

  paint(moment) {
    const { story } = this;
    const [x, y] = story.angel[moment.move];
    this.view = story.view || { columns: this.following(0, x), rows: this.following(1, y) };
    const { columns, rows } = this.view;
    const cell = Math.min(44, Math.floor(570 / Math.max(columns.length, rows.length)));
    const longest = (axis) => Math.max(4, ...axis.map((value) => String(value).length));
    const left = 7 * longest(story.view ? rows : [story.low[1], story.high[1]]) + 8;
    const below = longest(columns) > 4 ? 7 * longest(columns) + 12 : 24;
    this.pen = new Pen(this.canvas, left + cell * columns.length + 16,
      cell * rows.length + 16 + below, cell);
    this.xs = new Map(columns.map((value, i) => [value, left + (i + 0.5) * cell]));
    this.ys = new Map(rows.map((value, i) => [value, 16 + (rows.length - i - 0.5) * cell]));
    this.paintSquares(moment);
    this.paintAxes(left, 16 + cell * rows.length);
    this.paintWalk(moment);
    this.paintPath(moment);
    this.paintMarks(moment);
  }

  // Calls `paint` with the centre of a square, if it is in view.
  at([x, y], paint) {
    if (this.xs.has(x) && this.ys.has(y)) paint([this.xs.get(x), this.ys.get(y)]);
  }

  paintSquares(moment) {
    for (const [y, top] of this.ys) {
      for (const [x, left] of this.xs) {
        if (x === null || y === null) continue;
        const round = this.story.burnedIn(x, y, moment);
        if (round) {
          this.pen.burned([left, top], round);
        } else {
          this.pen.ground([left, top], this.story.groundOf(x, y, moment));
          this.pen.square([left, top], { stroke: colours.grid });
        }
      }
    }
  }

  paintAxes(left, bottom) {
    const { pen } = this;
    for (const [y, top] of this.ys) pen.text([left - 6, top], y ?? "⋮", colours.note, 11, "right");
    for (const [x, centre] of this.xs) {
      const upright = String(x).length <= 4;
      pen.context.save();
      pen.context.translate(centre, bottom + (upright ? 12 : 6));
      if (!upright) pen.context.rotate(-Math.PI / 2);
      pen.text([0, 0], x ?? "⋯", colours.note, 11, upright ? "center" : "right");
      pen.context.restore();
    }
    pen.text([left - 9, 7], "y", colours.note, 13);
    pen.text([left + pen.cell * this.view.columns.length + 9, bottom + 10], "x", colours.note, 13);
  }

  paintWall(i, colour, weight) {
    const wall = this.story.walls[i];
    this.at(wall, (centre) => this.pen.wall(centre, wall[2], colour, weight));
  }

  paintWalk({ step }) {
    if (!this.story.isWall) return;
    for (let i = Math.max(0, step - 600); i <= step; i++) {
      this.paintWall(i, colours.walk, i === step ? 1.9 : 1);
    }
  }

  paintPath({ move, seen }) {
    const { angel, isWall } = this.story;
    const first = Math.max(0, move - (isWall ? 300 : 60));
    for (let i = first; i < move; i++) {
      const dash = isWall || (seen !== null && i < seen) ? [] : [3, 3];
      this.at(angel[i], (from) => this.at(angel[i + 1], (to) =>
        this.pen.shape([from, to], { stroke: colours.path, width: 1.6, dash })));
    }
    if (seen !== null) this.at(angel[seen], (centre) => this.pen.seen(centre));
    for (let i = first; i <= move; i++) {
      this.at(angel[i], (centre) => this.pen.visit(centre, i, i === move));
    }
  }

  paintMarks({ step, move }) {
    const { marks, angel } = this.story;
    const squares = marks.moves.filter((i) => i <= move).map((i) => angel[i]).concat(marks.squares);
    for (const square of squares) {
      this.at(square, (centre) => this.pen.square(centre, { stroke: colours.mark, width: 3.5 }));
    }
    marks.walls.filter((i) => i <= step).forEach((i) => this.paintWall(i, colours.mark, 2.3));
  }
}

// The whole board, from the first time at which each of its pixels is burned or visited.
class Overview {
  constructor(canvas, story) {
    Object.assign(this, { canvas, story });
    const sides = [0, 1].map((axis) => story.high[axis] - story.low[axis] + 1);
    this.shrink = Math.max(1, Math.max(...sides) / 300);
    this.zoom = 300 * this.shrink / Math.max(...sides);
    [this.width, this.height] = sides.map((side) => Math.ceil(side / this.shrink));
    this.burned = this.firstTimes(story.burns);
    this.visited = this.firstTimes(story.angel);
    this.image = new ImageData(this.width, this.height);
    this.sheet = Object.assign(document.createElement("canvas"),
      { width: this.width, height: this.height });
    canvas.hidden = false;
  }

  pixelOf([x, y]) {
    return [(x - this.story.low[0]) / this.shrink, (this.story.high[1] - y) / this.shrink];
  }

  firstTimes(squares) {
    const times = new Float64Array(this.width * this.height).fill(Infinity);
    squares.forEach((square, i) => {
      const [x, y] = square ? this.pixelOf(square).map(Math.floor) : [-1, -1];
      const pixel = y * this.width + x;
      if (x >= 0 && x < this.width && times[pixel] > i) times[pixel] = i;
    });
    return times;
  }

  paint(moment, { columns, rows }) {
    const [blank, burned, visited] = new Uint32Array(
      Uint8Array.of(255, 255, 255, 255, 51, 56, 63, 255, 240, 170, 80, 255).buffer);
    const pixels = new Uint32Array(this.image.data.buffer);
    for (let i = 0; i < pixels.length; i++) {
      pixels[i] = this.visited[i] <= moment.move ? visited
        : this.burned[i] < moment.burns ? burned : blank;
    }
    this.sheet.getContext("2d").putImageData(this.image, 0, 0);
    const [width, height] = [this.width * this.zoom, this.height * this.zoom];
    const pen = new Pen(this.canvas, Math.max(width, 12), Math.max(height, 12), 14);
    pen.context.imageSmoothingEnabled = false;
    pen.context.drawImage(this.sheet, 0, 0, width, height);
    const spot = (square) => this.pixelOf(square).map((part) => part * this.zoom);
    const [left, top] = spot([columns[0], rows[rows.length - 1]]);
    const [right, bottom] = spot([columns[columns.length - 1] + 1, rows[0] - 1]);
    pen.shape([[left, top], [right, top], [right, bottom], [left, bottom]],
      { stroke: colours.seen, width: 1.5, closed: true });
    const [x, y] = this.story.angel[moment.move];
    pen.visit(spot([x + 0.5, y - 0.5]), "", true);
  }
}
