"""Plays against every opponent. A scene's `rounds` are those that each of its sources needs."""
from unrolled_terms import Terms, box, distance, first
from unrolled_variables import SHIFTS, Setting, source

ORIGIN = (0, 0)
ROUNDS = 3
COLUMN_ROUNDS = 6
START = ((-1, 0), (1, 0))


def plus(u, v):
    return u[0] + v[0], u[1] + v[1]


class Burn:
    """Decided only as far as it is asked about. If it is nothing that was asked, it is far away."""

    def __init__(self, pick, is_allowed):
        self.pick, self.is_allowed, self.answers = pick, is_allowed, {}

    def hits(self, square):
        """`None` stands for a pass."""
        if square not in self.answers:
            is_open = not any(self.answers.values()) and (not square or self.is_allowed(square))
            self.answers[square] = is_open and self.pick([False, True])
        return self.answers[square]


def burn_after(visited, power, pick):
    binds = power and all(distance(u, v) <= power for u, v in zip(visited, visited[1:]))
    return Burn(pick, lambda z: not binds or (
        z != ORIGIN and all(distance(v, z) > power for v in visited[:-1])))


def is_burned(burns, square):
    return any(burn.hits(square) for burn in burns)


def among(burns, squares):
    return [z for burn in burns for z in squares if burn.hits(z)]


def walk(burns, transitions, count):
    """The first walls, each as a square and the direction that it faces."""
    walls = [START]
    for i in range(count - 1):
        (square, (x, y)), seen = walls[-1], burns[:i // transitions + 1]
        ahead = plus(square, (-y, x))
        corner = plus(ahead, (x, y))
        if ahead[0] >= 0 and not is_burned(seen, ahead):
            walls.append((square, (-y, x)))
        elif corner[0] >= 0 and not is_burned(seen, corner):
            walls.append((ahead, (x, y)))
        else:
            walls.append((corner, (y, -x)))
    return walls[:count]


def walker(transitions):
    return lambda visited, burns: plus(*walk(burns, transitions, transitions * len(burns) + 1)[-1])


def played(angel, power, rounds, pick):
    visited, burns = [ORIGIN], []
    for _ in range(rounds):
        burns.append(burn_after(visited, power, pick))
        visited = visited + [angel(visited, burns)]
    return {"rounds": rounds, "n": rounds, "visited": visited, "burns": burns}


def devil(power):
    return "(D : DevilStrategy) " + (f"(nice : Nice {power} D) " if power else "") + "(n : ℕ)"


def burn_sources(burned):
    def near(centre):
        return [centre, plus(centre, (1, 0))]

    return [source(kind, text, "burns", function) for kind, text, function in [
        ("P", f"some ‹Q› ∈ {burned}", is_burned),
        ("N", f"{burned}.count none", lambda burns: len(among(burns, [None]))),
        ("N", f"{burned}.count (some ‹Q›)", lambda burns, q: len(among(burns, [q]))),
        ("P", f"{burned}.getLast? = some (some ‹Q›)", lambda burns, q: is_burned(burns[-1:], q)),
        ("V", f"({burned}.filterMap id).filter fun z => "
              "z.2 = ‹Q›.2 ∧ ‹0›.1 ≤ z.1 ∧ z.1 < ‹0›.1 + 2",
         lambda burns, q: among(burns, near(q))),
    ]]


def against_devil(name, angel, power, helpers=""):
    state = f"(play {name} D n)"
    return Setting(devil(power), [
        *burn_sources(f"{state}.burned"), source("V", f"{state}.visited", "visited"),
        source("W", f"(Finset.range (n + 1)).image fun j => current (play {name} D j)",
               "visited", set),
        source("Q", f"current {state}", "visited", lambda visited: visited[-1]),
        ("N", f"({state}.visited.filter fun v => some v ∈ {state}.burned).length",
         lambda scene: sum(is_burned(scene["burns"], v) for v in scene["visited"])),
    ], lambda pick: played(angel, power, pick(range(ROUNDS + 1)), pick), helpers)


def built_in(luck):
    power = luck.choice([None, 2, 2, 1])
    if luck.random() < 0.4:
        return against_devil("wallAngel", walker(2), power)

    def scene(pick):
        n = pick(range(2 * ROUNDS + 2))
        play = played(walker(2), power, n // 2, pick)
        return {"rounds": n // 2, "n": n, "walls": walk(play["burns"], 2, n)}

    side, facing = luck.choice([("(false, false)", (1, 0)), ("(false, true)", (-1, 0)),
                                ("(true, false)", (0, 1)), ("(true, true)", (0, -1))])
    trace = "((List.range n).map (wallTrace D))"
    return Setting(devil(power), [source(kind, text, "walls", view) for kind, text, view in [
        ("V", f"{trace}.map wallOutside", lambda walls: [plus(*w) for w in walls]),
        ("L", f"{trace}.map (·.1.1)", lambda walls: [w[0][0] for w in walls]),
        ("W", "(Finset.range n).image fun j => (wallTrace D j).1",
         lambda walls: {w[0] for w in walls}),
        ("S", f"((Finset.range n).filter fun j => (wallTrace D j).2 = {side}).image Int.ofNat",
         lambda walls: {j for j, w in enumerate(walls) if w[1] == facing}),
        ("I", "∑ j ∈ Finset.range n, (wallTrace D j).1.2",
         lambda walls: sum(w[0][1] for w in walls)),
        ("I", f"({trace}.map (·.2)).eraseDups.length", lambda walls: len({w[1] for w in walls})),
    ]], scene)


def own_angel(luck):
    moves = luck.sample(box((0, luck.randrange(3)), luck.randint(1, 2)), 3)
    head = "noncomputable def angel : AngelStrategy := fun h b =>\n  let c := h.getLastD origin\n  "
    transitions = luck.randint(1, 3)
    sources = [*burn_sources("b"), source("Q", "c", "c")]
    turn = Terms(luck).term("I", 2, sources, sources[:-1])

    def dodge(visited, burns):
        squares = [plus(visited[-1], move) for move in moves]
        return first((z for z in squares if not is_burned(burns, z)), visited[-1])

    def shy(visited, burns):
        ahead = plus(visited[-1], moves[0])
        is_near = among(burns[-1:], box(ahead, 1)[1::2])
        return plus(is_near[0], moves[1]) if is_near else ahead

    helpers, angel = luck.choice([
        (f"{head}(({moves}.map (c + ·)).find? fun z => some z ∉ b).getD c", dodge),
        (head + "".join(f"if some (c + {m}) ∉ b then c + {m} else " for m in moves) + "c", dodge),
        (f"{head}match b.getLastD none with\n  | none => c + {moves[0]}\n  | some z => "
         f"if SquareAdjacent (c + {moves[0]}) z then z + {moves[1]} else c + {moves[0]}", shy),
        (f"{head}(c.1 + {turn.text} % 3 - 1, c.2 + {transitions})", lambda visited, burns: plus(
            visited[-1], (turn.value({"burns": burns, "c": visited[-1]}) % 3 - 1, transitions))),
        ("noncomputable def walk (b : List (Option Point)) : ℕ → Wall\n  | 0 => initialWall\n"
         f"  | k + 1 => (nextWall (wallObstacles (b.take (k + 1))))^[{transitions}] (walk b k)\n"
         f"{head}wallOutside (walk b b.length)", walker(transitions)),
    ])
    return against_devil("angel", angel, luck.choice([None, 1, 2, 2, 3]), helpers)


def columns(luck):
    wide, narrow, change = luck.choice([2, 2, 3]), luck.choice([1, 1, 2]), luck.randint(1, 4)
    lag, shift = luck.choice([0, 0, 1]), luck.choice([0, 0, 1, -1])
    ties, tie = luck.choice([
        ("(-1)", lambda x, k: -1), ("1", lambda x, k: 1),
        ("(if k % 2 = 0 then 1 else -1)", lambda x, k: 1 - k % 2 * 2),
        ("(if 0 < x k then 1 else -1)", lambda x, k: 1 if x[k] > 0 else -1)])

    def scene(pick):
        x, row = [0], []
        for k in range(pick(range(COLUMN_ROUNDS + 1))):
            gap, aim = wide if k < change else narrow, x[max(k - lag, 0)] + shift
            tried = (aim + way * d for d in range(2 * k + 1) for way in (tie(x, k), -tie(x, k)))
            row.insert(0, first((c for c in tried if all(abs(c - b) >= gap for b in row)), aim))
            x.append(x[-1] + pick([-1, 0, 1]))
        return {"rounds": len(row), "n": len(row), "x": x, "row": [c - x[-1] for c in row]}

    return Setting("(x : ℕ → ℤ) (legal : Columns x) (n : ℕ)", [
        source("L", "let here := x n; (row x n).map (· - here)", "row"),
        source("P", "x n + ‹I› ∈ row x n", "row", lambda row, a: a in row),
        source("P", "x n ∈ row x n", "row", lambda row: 0 in row),
        source("I", "x n", "x", lambda x: x[-1]),
        source("S", "(Finset.range (n + 1)).image x", "x", set),
    ], scene, "def row (x : ℕ → ℤ) : ℕ → List ℤ\n  | 0 => []\n  | k + 1 => let before := row x k\n"
        f"    nearestOpen (if k < {change} then {wide} else {narrow}) before "
        f"(x (k - {lag}) + ({shift})) {ties} :: before")


def king(luck):
    aims, around = luck.sample(box(ORIGIN, 2), 3), box(ORIGIN, 1)
    law, steps = luck.choice([
        ("Jump 1 (p k) (p (k + 1))", around),
        ("Jump 1 (p k) (p (k + 1)) ∧ p (k + 1) ≠ p k", [v for v in around if v != ORIGIN]),
        ("SquareAdjacent (p k) (p (k + 1))", around[1::2]),
        ("|(p (k + 1)).1 - (p k).1| ≤ 1 ∧ (p (k + 1)).2 = (p k).2 + 1", around[2::3]),
        (f"p (k + 1) - p k ∈ {around[:5]}", around[:5])])

    def scene(pick):
        path, gone = [ORIGIN], []
        for _ in range(pick(range(ROUNDS + 1))):
            gone += [z for z in (plus(path[-1], aim) for aim in aims) if z not in gone][:1]
            path.append(plus(path[-1], pick(steps)))
        x, y = path[-1]
        return {"rounds": len(path) - 1, "n": len(path) - 1, "path": path,
                "gone": [plus(z, (-x, -y)) for z in gone]}

    return Setting(f"(p : ℕ → ℤ × ℤ) (start : p 0 = (0, 0)) (legal : ∀ k, {law}) (n : ℕ)", [
        source("V", "let here := p n; (gone p n).map (· - here)", "gone"),
        source("P", "p n ∈ gone p n", "gone", lambda gone: ORIGIN in gone),
        source("Q", "(trail p n).getLastD origin", "path", lambda path: path[-1]),
        source("V", "trail p n", "path"),
    ], scene, "def trail (p : ℕ → ℤ × ℤ) : ℕ → List (ℤ × ℤ)\n  | 0 => [p 0]\n"
        "  | k + 1 => trail p k ++ [p (k + 1)]\n"
        "def gone (p : ℕ → ℤ × ℤ) : ℕ → List (ℤ × ℤ)\n  | 0 => []\n"
        f"  | k + 1 => let before := gone p k\n"
        f"    before ++ (({aims}.map (p k + ·)).filter (· ∉ before)).take 1")


def own_game(luck):
    size, drift = luck.randint(2, 5), luck.randrange(3)
    shown, argument, view = luck.choice([
        ("List ℤ", "past", tuple), ("ℤ", "(past.headD 0)", lambda past: past[0]),
        ("ℕ", "(k + 1)", len), ("ℤ × List ℤ", "(past.sum, past)", tuple)])
    law, shifts = luck.choice([("", SHIFTS), ("(law : ∀ seen, o seen ≠ .green) ", [-1, 2])])

    def scene(pick):
        past, answers = [0], {}
        for _ in range(pick(range(ROUNDS + 1))):
            if view(past) not in answers:
                answers[view(past)] = pick(shifts)
            past = [(past[0] + answers[view(past)] + drift) % size] + past
        return {"rounds": len(past) - 1, "n": len(past) - 1, "past": past}

    return Setting(
        f"(o : {shown} → Hue) {law}(n : ℕ)", [source("L", "run o n", "past")], scene,
        f"def run (o : {shown} → Hue) : ℕ → List ℤ\n  | 0 => [0]\n"
        "  | k + 1 => let past := run o k\n"
        f"    (past.headD 0 + (o {argument}).shift + {drift}) % {size} :: past")
