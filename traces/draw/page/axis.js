// Which columns, or which rows, are in view. That depends on the step and on the room alone, and
// never on how the reader came to the step.
/* exported Axis */
"use strict";

// A slot holds a coordinate, or null where some are skipped. A coordinate that is too large for a
// number is a string of digits.
class Axis {
  constructor(story, index) {
    Object.assign(this, { story, index, low: story.low[index], high: story.high[index] });
    const far = new Set();
    this.longestLabel = Math.max(...[this.low, this.high].map((end) => Axis.label(end).length));
    for (const square of story.landmarks()) {
      const value = square[index];
      if (this.isInside(value)) continue;
      this.longestLabel = Math.max(this.longestLabel, Axis.label(value).length);
      if (far.size < Axis.longest) far.add(value);
    }
    const inside = Axis.range(this.low, Math.min(this.high, this.low + Axis.longest));
    this.everything = Axis.slotsOf([...inside, ...far]);
  }

  // More slots than any window has.
  static longest = 32;

  static label(value) {
    const digits = String(value);
    return digits.length > 7 ? `${digits.slice(0, 3)}…${digits.slice(-3)}` : digits;
  }

  static range(low, high) {
    return Array.from({ length: high - low + 1 }, (_, i) => low + i);
  }

  static slotsOf(values) {
    const sorted = [...new Set(values)].sort((a, b) => (BigInt(a) < BigInt(b) ? -1 : 1));
    return sorted.flatMap((value, i) => {
      const gap = i === 0 ? 0n : BigInt(value) - BigInt(sorted[i - 1]) - 1n;
      if (gap === 0n) return [value];
      return [gap === 1n && typeof value === "number" ? value - 1 : null, value];
    });
  }

  isInside(value) {
    return this.low <= value && value <= this.high;
  }

  fit(most) {
    const size = Math.min(most, this.everything.length);
    if (size === this.size) return;
    this.size = size;
    this.starts = size < this.everything.length ? this.follow() : null;
  }

  // Where the window starts at each step, as if the game were watched from its beginning. It moves
  // only when the walk comes near its edge.
  follow() {
    const { story, size } = this;
    const margin = Math.min(6, Math.floor((size - 2) / 2));
    let start = this.low + Math.floor((this.high - this.low + 1 - size) / 2);
    return Int32Array.from(story.isWall ? story.walls : story.angel, (square) => {
      const centre = square[this.index];
      start = Math.min(centre - margin, Math.max(start, centre + margin + 1 - size));
      start = Math.max(this.low, Math.min(start, this.high + 1 - size));
      return start;
    });
  }

  slotsAt(moment) {
    if (!this.starts) return this.everything;
    const [needed, wished] = [this.story.neededAt(moment), this.story.wishedAt(moment)]
      .map((squares) => [...new Set(squares.map((square) => square[this.index]))].slice(0, 100));
    const around = (value, radius) => Axis.range(1, this.isInside(value) ? radius : 0)
      .flatMap((by) => [value - by, value + by]).filter((near) => this.isInside(near));
    const wanted = [...needed, ...around(needed[0], 1), ...wished.slice(0, 6),
      ...around(needed[0], Math.floor(this.size / 6)), ...wished,
      ...needed.flatMap((value) => around(value, 1))];
    const [least, most] = [Math.min, Math.max].map((end) => end(...wanted));
    const start = this.starts[moment.step];
    if (most - least >= this.size) return this.withBreaks(wanted, start);
    const moved = Math.min(least, Math.max(start, most + 1 - this.size));
    return Axis.range(moved, moved + this.size - 1);
  }

  // As many of the wanted coordinates as fit, and the window in the slots that are left. The window
  // gives way on the side of the far ones, so that the Angel keeps her place on the screen.
  withBreaks(wanted, start) {
    const [centre] = wanted;
    const down = Axis.range(start, centre).reverse();
    const up = Axis.range(centre, start + this.size - 1);
    const chosen = [];
    const farBelow = wanted.some((value) => value < start);
    for (const value of new Set([...wanted, ...(farBelow ? [...up, ...down] : [...down, ...up])])) {
      if (Axis.slotsOf([...chosen, value]).length <= this.size) chosen.push(value);
    }
    return Axis.slotsOf(chosen);
  }
}
