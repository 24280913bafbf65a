// The game as a series of steps: a wall each in the wall game, and a move each in the others.
/* exported Story */
"use strict";

class Story {
  constructor(data) {
    Object.assign(this, data);
    this.isWall = this.game === "wall";
    this.last = (this.isWall ? this.walls : this.angel).length - 1;
    this.firstBurn = Story.firstIndices(this.burns);
    this.firstVisit = Story.firstIndices(this.angel);
    this.marks = [...this.asked, ...this.reasons].sort((a, b) => a.step - b.step);
  }

  static firstIndices(squares) {
    const indices = new Map();
    squares.forEach((square, i) => {
      if (square && !indices.has(square.join())) indices.set(square.join(), i);
    });
    return indices;
  }

  // The last wall or move that was asked for, or else the last square, or else the last reason.
  get opening() {
    const played = this.asked.filter((mark) => mark.kind !== "square");
    const marks = [played, this.asked, this.reasons].find((list) => list.length) ?? [];
    return marks.reduce((latest, mark) => Math.max(latest, mark.step ?? this.last), 0);
  }

  // What has happened by a step: how many moves and burns, which of the burns are of its own round,
  // and which of her moves he last saw.
  momentOf(step) {
    const { steps, burns, s } = this.rules;
    const due = this.isWall ? Math.ceil(step / steps) * burns : Math.max(0, step + 1 - s);
    const made = Math.min(due, this.burns.length);
    const move = this.isWall ? Math.floor(step / steps) : step;
    const turn = this.burns.slice(Math.max(0, due - (this.isWall ? burns : 1)), due);
    return { step, move, burns: made, turn, newest: turn.filter(Boolean),
      marks: this.marks.filter((mark) => mark.step === null || mark.step <= step),
      seen: this.isWall || made === 0 ? null : made - 1 };
  }

  // The squares that the picture of a moment must show, the most needed first: all that its words
  // name, and a square of each line that she is near.
  neededAt({ step, move, newest, marks, seen }) {
    const here = this.angel[move];
    const marked = marks.filter((mark) => (mark.step ?? this.last) === step).slice(0, 100);
    return [...(this.isWall ? [this.walls[step]] : []), here, ...newest,
      ...(seen === null ? [] : [this.angel[seen]]),
      ...marked.flatMap((mark) => [...mark.squares, ...Story.squaresIn(mark.words)]),
      ...this.linesNear(here).map((line) => line(0))];
  }

  // What it shows next, while there is room: the deletions on those lines, from the nearest, then
  // the nearer side wall, and the moves that he has not seen.
  wishedAt(moment) {
    const { move, seen } = moment;
    const { n, m, edge } = this.rules;
    const here = this.angel[move];
    const offsets = Array.from({ length: 201 }, (_, i) => (i % 2 ? -(i + 1) / 2 : i / 2));
    const isCorner = (square) =>
      this.game === "free" && Math.min(...square.map(Math.abs)) >= edge - n;
    const deletions = this.linesNear(here).flatMap((line) => offsets.map(line)
      .filter((square) => this.burnedIn(...square, moment) && !isCorner(square)).slice(0, 32));
    return [...deletions, ...(this.game === "sideways" ? [[here[0] < 0 ? -m : m, here[1]]] : []),
      ...this.angel.slice(Math.max(seen ?? move, move - 32), move).reverse()];
  }

  // The lines that she makes for: row n, or each side of the box that she is half-way to. A line
  // gives its squares by their offset from the one that faces her.
  linesNear([x, y]) {
    const { n, edge } = this.rules;
    if (this.game !== "free") return this.isWall ? [] : [(offset) => [x + offset, n]];
    const row = (offset) => [x + offset, Math.sign(y) * edge];
    const column = (offset) => [Math.sign(x) * edge, y + offset];
    return [row, column].filter((_, i) => 2 * Math.abs([y, x][i]) >= edge);
  }

  // The squares that a picture of the whole game has, beside those from `low` to `high`.
  * landmarks() {
    const { n, m } = this.rules;
    if (this.game === "upward" || this.game === "sideways") yield [0, n];
    if (this.game === "sideways") yield* [[-m, 0], [m, 0]];
    for (const mark of this.marks) yield* mark.squares;
    for (const burn of this.burns) if (burn) yield burn;
  }

  // The round or deletion that burned a square, or 0.
  burnedIn(x, y, moment) {
    const i = this.firstBurn.get(`${x},${y}`);
    return i < moment.burns ? Math.floor(i / this.rules.burns) + 1 : 0;
  }

  // Nice 2 protects the origin, and what is within 2 of a square before the one of this move.
  isSpared(x, y, move) {
    if (typeof x !== "number" || typeof y !== "number") return false;
    for (let dx = -2; dx <= 2; dx++) {
      for (let dy = -2; dy <= 2; dy++) {
        if (this.firstVisit.get(`${x + dx},${y + dy}`) < move) return true;
      }
    }
    return x === 0 && y === 0;
  }

  groundOf(x, y, moment) {
    const { n, m, edge } = this.rules;
    if (this.isWall) return x < 0 ? "solid" : this.isSpared(x, y, moment.move) ? "spared" : null;
    if (this.game === "sideways" && Math.abs(x) === m && y >= 0 && y <= n) return "solid";
    const exit = this.game === "free" ? Math.max(Math.abs(x), Math.abs(y)) === edge : y === n;
    return exit ? "exit" : null;
  }

  // Which burn the protected area binds. It grows when she lands, so it may cover a legal burn.
  sparedInWords({ step, move }) {
    const burn = step % this.rules.steps === 0 ? "the next burn" : "this round's burn";
    return `protected by Nice from ${burn} (round ${move + 1})`;
  }

  // What is played in a step, and what its marks say.
  inWords(step) {
    const moment = this.momentOf(step);
    const play = this.isWall ? this.wallSentences(moment) : this.sneakySentences(moment);
    if (step === this.last && this.result === "escaped") play.push("She has escaped.");
    const marks = moment.marks.filter((mark) => mark.step === step).slice(-4);
    return [play.join(" "), marks.map((mark) => this.markInWords(mark)).join(" ")];
  }

  markInWords(mark) {
    const { words } = mark;
    return this.asked.includes(mark) ? `Marked: ${words}.`
      : `${words[0].toUpperCase()}${words.slice(1)}.`;
  }

  static square([x, y]) {
    return `(${x}, ${y})`;
  }

  // A square in words, with the stop that follows it.
  static written = /(\(-?\d+, -?\d+\)[.,:]?)/g;

  static squaresIn(words) {
    const exact = (digits) => (Math.abs(digits) > 2 ** 52 ? digits : Number(digits));
    return (words.match(Story.written) ?? []).map((square) => square.match(/-?\d+/g).map(exact));
  }

  wallSentences(moment) {
    const { step } = moment;
    const wall = this.walls[step];
    const named = `Wall ${step} is the ${wall[2]} side of ${Story.square(wall)}`;
    if (step === 0) return [`${named}.`, "The Angel starts at (0, 0)."];
    const round = Math.ceil(step / this.rules.steps);
    const isExplained = (kind) => this.reasons.some((r) => r.kind === kind && r.step === step);
    const isPlain = (burn) => isExplained("notNice") || !this.isSpared(...burn, round - 1);
    const moves = moment.turn.map((burn) => (burn
      ? `burns ${Story.square(burn)}${isPlain(burn) ? "" : ", which is not Nice"}` : "passes"));
    const before = this.walls[step - 1];
    const turn = before[2] === wall[2] ? "straight on"
      : before[0] === wall[0] && before[1] === wall[1] ? "a convex turn" : "a concave turn";
    const sentences = [`Round ${round}: the Devil ${moves.join(" and ")}.`, `${named}: ${turn}.`];
    if (step % this.rules.steps !== 0) return sentences;
    const here = this.angel[round];
    const burned = this.burnedIn(...here, moment) && !isExplained("blocked");
    return [...sentences,
      `The Angel lands on ${Story.square(here)}${burned ? ", which is burned" : ""}.`];
  }

  sneakySentences({ step, turn }) {
    const here = Story.square(this.angel[step]);
    const sentences = [step === 0 ? `The Angel starts at ${here}.`
      : `Move ${step}: the Angel goes to ${here}.`];
    const seen = step - this.rules.s;
    if (seen < 0) sentences.push("The Devil has not seen her yet.");
    for (const burn of turn) {
      sentences.push(`Deletion ${seen + 1}: the Devil last saw her at ` +
        `${Story.square(this.angel[seen])}, and ` +
        `${burn ? `deletes ${Story.square(burn)}` : "deletes nothing"}.`);
    }
    return sentences;
  }
}
