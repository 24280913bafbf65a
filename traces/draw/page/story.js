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
  }

  static firstIndices(squares) {
    const indices = new Map();
    squares.forEach((square, i) => {
      if (square && !indices.has(square.join())) indices.set(square.join(), i);
    });
    return indices;
  }

  // How many moves and burns have been made by a step, and which of her moves he last saw.
  momentOf(step) {
    const { steps, burns, s } = this.rules;
    const due = this.isWall ? Math.ceil(step / steps) * burns : Math.max(0, step + 1 - s);
    const made = Math.min(due, this.burns.length);
    const move = this.isWall ? Math.floor(step / steps) : step;
    return { step, move, burns: made, seen: this.isWall || made === 0 ? null : made - 1 };
  }

  // The round or deletion that burned a square, or 0.
  burnedIn(x, y, moment) {
    const i = this.firstBurn.get(`${x},${y}`);
    return i < moment.burns ? Math.floor(i / this.rules.burns) + 1 : 0;
  }

  // Nice 2 protects the origin, and what is within 2 of a square before her current one.
  isSpared(x, y, moment) {
    if (typeof x !== "number" || typeof y !== "number") return false;
    for (let dx = -2; dx <= 2; dx++) {
      for (let dy = -2; dy <= 2; dy++) {
        if (this.firstVisit.get(`${x + dx},${y + dy}`) < moment.move) return true;
      }
    }
    return x === 0 && y === 0;
  }

  groundOf(x, y, moment) {
    const { n, m, edge } = this.rules;
    if (this.isWall) return x < 0 ? "solid" : this.isSpared(x, y, moment) ? "spared" : null;
    if (this.game === "sideways" && Math.abs(x) === m && y >= 0 && y <= n) return "solid";
    const exit = this.game === "free" ? Math.max(Math.abs(x), Math.abs(y)) === edge : y === n;
    return exit ? "exit" : null;
  }

  inWords(step) {
    const sentences = this.isWall ? this.wallSentences(step) : this.sneakySentences(step);
    const { move } = this.momentOf(step);
    const lands = !this.isWall || step % this.rules.steps === 0;
    if (lands && move === this.move && this.result !== "open") {
      const endings = { blocked: "That square is burned: she is blocked.",
        escaped: "She has escaped.", trapped: "She is trapped." };
      sentences.push(endings[this.result]);
    }
    return sentences.join(" ");
  }

  static square([x, y]) {
    return `(${x}, ${y})`;
  }

  wallSentences(step) {
    const wall = this.walls[step];
    const named = `Wall ${step} is the ${wall[2]} side of ${Story.square(wall)}`;
    if (step === 0) return [`${named}.`, "The Angel starts at (0, 0)."];
    const { steps, burns } = this.rules;
    const round = Math.ceil(step / steps);
    const moves = this.burns.slice((round - 1) * burns, round * burns)
      .map((burn) => (burn ? `burns ${Story.square(burn)}` : "passes"));
    const before = this.walls[step - 1];
    const turn = before[2] === wall[2] ? "straight on"
      : before[0] === wall[0] && before[1] === wall[1] ? "a convex turn" : "a concave turn";
    const nice = round === this.firstNotNice ? ", which is not Nice" : "";
    const sentences = [`Round ${round}: the Devil ${moves.join(" and ")}${nice}.`,
      `${named}: ${turn}.`];
    if (step % steps === 0) sentences.push(`The Angel lands on ${Story.square(this.angel[round])}.`);
    return sentences;
  }

  sneakySentences(step) {
    const here = Story.square(this.angel[step]);
    const sentences = [step === 0 ? `The Angel starts at ${here}.`
      : `Move ${step}: the Angel goes to ${here}.`];
    const seen = step - this.rules.s;
    if (seen < 0) sentences.push("The Devil has not seen her yet.");
    if (seen >= 0 && seen < this.burns.length) {
      const burn = this.burns[seen];
      sentences.push(`Deletion ${seen + 1}: the Devil last saw her at ` +
        `${Story.square(this.angel[seen])}, and ` +
        `${burn ? `deletes ${Story.square(burn)}` : "has nothing left to delete"}.`);
    }
    return sentences;
  }
}
