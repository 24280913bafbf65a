// Painting on a canvas. A frame costs the same however long the game is.
/* global Axis, Pen, colours */
/* exported Board, Overview */
"use strict";

class Board {
  constructor(canvas, story) {
    Object.assign(this, { canvas, story });
    this.axes = [0, 1].map((index) => new Axis(story, index));
  }

  // Chooses the squares' number and size for this much room. They are the same at every step.
  fit(width, height) {
    const [across, up] = this.axes;
    this.left = 7 * up.longestLabel + 10;
    this.below = Math.max(22, 7 * across.longestLabel + 8);
    const room = [width - this.left - 16, height - this.below - 16];
    // A far line with its deletions, or several far burns, need more slots, if smaller ones.
    const least = this.story.isWall && this.story.rules.burns === 1 ? 7 : 15;
    const slots = (length) => Math.max(7, Math.min(length / 13, least), Math.min(length / 24, 31));
    this.axes.forEach((axis, i) => axis.fit(Math.floor(slots(room[i]))));
    this.cell = Math.max(10, Math.floor(Math.min(44, room[0] / across.size, room[1] / up.size)));
  }

  get showsAll() {
    return this.axes.every((axis) => axis.size >= axis.high - axis.low + 1);
  }

  paint(moment) {
    const { cell, left } = this;
    const [columns, rows] = this.axes.map((axis) => axis.slotsAt(moment));
    const [right, bottom] = [left + cell * columns.length, 16 + cell * rows.length];
    this.pen = new Pen(this.canvas, right + 16, bottom + this.below, cell);
    const across = columns.map((value, i) => [value, left + (i + 0.5) * cell]);
    const up = rows.map((value, i) => [value, bottom - (i + 0.5) * cell]);
    [this.xs, this.ys] = [across, up].map((slots) => new Map(slots.filter(([v]) => v !== null)));
    this.hasBreaks = columns.includes(null) || rows.includes(null);
    this.paintAxes(across, up, right, bottom);
    this.paintSquares(moment);
    this.paintPath(moment);
    this.paintWalk(moment);
    this.paintPresent(moment);
    this.paintNumbers(moment);
  }

  // Calls `paint` with the centre of a square, if it is in view.
  at([x, y], paint) {
    if (this.xs.has(x) && this.ys.has(y)) paint([this.xs.get(x), this.ys.get(y)]);
  }

  forEachSquare(paint) {
    for (const [y, top] of this.ys) {
      for (const [x, left] of this.xs) paint(x, y, [left, top]);
    }
  }

  paintSquares(moment) {
    this.forEachSquare((x, y, centre) => {
      if (this.story.burnedIn(x, y, moment)) {
        this.pen.burned(centre);
      } else {
        this.pen.ground(centre, this.story.groundOf(x, y, moment));
        this.pen.square(centre, { stroke: colours.grid });
      }
    });
  }

  paintAxes(across, up, right, bottom) {
    const { pen, left } = this;
    for (const [y, top] of up) {
      if (y === null) pen.skipped([left, top], [right, top]);
      else pen.text([left - 6, top], Axis.label(y), colours.note, 11, { align: "right" });
    }
    for (const [x, centre] of across) {
      if (x === null) {
        pen.skipped([centre, 16], [centre, bottom]);
        continue;
      }
      const upright = Axis.label(x).length <= Math.min(3, this.cell / 8);
      pen.context.save();
      pen.context.translate(centre, bottom + (upright ? 12 : 6));
      if (!upright) pen.context.rotate(-Math.PI / 2);
      pen.text([0, 0], Axis.label(x), colours.note, 11, { align: upright ? "center" : "right" });
      pen.context.restore();
    }
    pen.text([left - 9, 7], "y", colours.note, 13);
    pen.text([right + 9, bottom + 10], "x", colours.note, 13);
  }

  paintWall(i, colour, weight) {
    const wall = this.story.walls[i];
    this.at(wall, (centre) => this.pen.wall(centre, wall[2], colour, weight));
  }

  paintWalk({ step }) {
    if (!this.story.isWall) return;
    for (let i = Math.max(0, step - 600); i < step; i++) this.paintWall(i, colours.walk, 1);
  }

  paintPath(moment) {
    const { move, seen } = moment;
    const { angel, isWall } = this.story;
    const first = Math.max(0, move - (isWall ? 300 : 60));
    for (let i = first; i < move; i++) {
      const dash = isWall || (seen !== null && i < seen) ? [] : [3, 3];
      this.at(angel[i], (from) => this.at(angel[i + 1], (to) =>
        this.pen.shape([from, to], { stroke: colours.path, width: 1.6, dash })));
    }
    if (seen !== null) this.at(angel[seen], (centre) => this.pen.seen(centre));
    for (let i = first; i < move; i++) {
      if (this.story.burnedIn(...angel[i], moment)) continue;
      this.at(angel[i], (centre) => this.pen.visit(centre, i, false));
    }
  }

  // The newest burns, the current wall, the Angel, and the marks that this step has reached.
  paintPresent({ step, move, newest, marks }) {
    const framed = new Set(marks.filter((mark) => mark.kind !== "blocked")
      .flatMap((mark) => mark.squares.map(String)));
    for (const burn of newest) {
      this.at(burn, (centre) => this.pen.newest(centre, framed.has(String(burn))));
    }
    const walls = marks.filter((mark) => mark.kind === "wall").map((mark) => mark.step);
    walls.forEach((i) => this.paintWall(i, colours.mark, 1.7));
    if (this.story.isWall) {
      const wall = this.story.walls[step];
      const colour = walls.includes(step) ? colours.mark : colours.wall;
      this.at(wall, (centre) => this.pen.currentWall(centre, wall[2], colour));
    }
    this.at(this.story.angel[move], (centre) => this.pen.visit(centre, move, true));
    for (const mark of marks) {
      for (const square of mark.squares) this.at(square, (at) => this.pen.mark(at, mark.kind));
    }
  }

  // The numbers of the burns come last, so that nothing hides them.
  paintNumbers(moment) {
    const here = this.story.angel[moment.move];
    this.forEachSquare((x, y, centre) => {
      const round = this.story.burnedIn(x, y, moment);
      if (round) this.pen.round(centre, round, x === here[0] && y === here[1]);
    });
  }
}

// The whole board, from the first time at which each of its pixels is burned or visited.
class Overview {
  constructor(canvas, story) {
    Object.assign(this, { canvas, story });
    const sides = [0, 1].map((axis) => story.high[axis] - story.low[axis] + 1);
    this.shrink = Math.max(1, Math.max(...sides) / 280);
    this.zoom = 280 * this.shrink / Math.max(...sides);
    [this.width, this.height] = sides.map((side) => Math.ceil(side / this.shrink));
    this.burned = this.firstTimes(story.burns);
    this.visited = this.firstTimes(story.angel);
    this.image = new ImageData(this.width, this.height);
    this.sheet = Object.assign(document.createElement("canvas"),
      { width: this.width, height: this.height });
  }

  pixelOf([x, y]) {
    return [(x - this.story.low[0]) / this.shrink, (this.story.high[1] - y) / this.shrink];
  }

  static stretchAround(centre, shown) {
    let [low, high] = [centre, centre];
    while (shown.has(low - 1)) low--;
    while (shown.has(high + 1)) high++;
    return [low, high];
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

  paint(moment, board) {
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
    const here = this.story.angel[moment.move];
    const [[west, east], [south, north]] =
      [board.xs, board.ys].map((shown, axis) => Overview.stretchAround(here[axis], shown));
    const [left, top] = spot([west, north]);
    const [right, bottom] = spot([east + 1, south - 1]);
    pen.shape([[left, top], [right, top], [right, bottom], [left, bottom]],
      { stroke: colours.frame, width: 2, closed: true });
    const centreOf = ([x, y]) => spot([Number(x) + 0.5, y - 0.5]);
    for (const burn of moment.newest) {
      pen.circle(centreOf(burn), 4, { fill: colours.newest, stroke: colours.burned, width: 1.5 });
    }
    pen.visit(centreOf(here), "", true);
  }
}
