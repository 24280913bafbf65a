"""Variables without a play, with every case that a term over them can tell apart."""
import itertools
from typing import Callable, NamedTuple

from unrolled_terms import box, literal, somes

DECLARATIONS = """
inductive Hue | red | green | blue deriving DecidableEq
inductive Act | wait | go (k : Fin 3) | paint (hue : Hue) (twice : Bool)
structure Cell where
  isOn : Bool
  level : Fin 3
def Hue.shift : Hue → ℤ | .red => -1 | .green => 0 | .blue => 2
"""
SHIFTS = [-1, 0, 2]
BOOLS = [False, True]


class Setting(NamedTuple):
    """`scene` builds the variables' values from its `pick` of each list of options."""
    binders: str
    sources: list
    scene: Callable
    helpers: str = ""


def source(kind, text, name, function=lambda value: value):
    return kind, text, lambda scene, *slots: function(scene[name], *slots)


def one(name, binders, values, *sources):
    return Setting(binders, [source(kind, text, name, *rest) for kind, text, *rest in sources],
                   lambda pick: {name: pick(values)})


def together(settings):
    return Setting(" ".join(s.binders for s in settings), [x for s in settings for x in s.sources],
                   lambda pick: {k: v for s in settings for k, v in s.scene(pick).items()})


def subsets(members):
    return [set(some) for size in range(len(members) + 1)
            for some in itertools.combinations(members, size)]


def small(luck):
    low = luck.randint(-3, 1)
    return [
        one("b", "(b : Bool)", BOOLS, ("P", "b = true")),
        one("i", "(i : Fin 4)", range(4), ("N", "i.val"), ("I", "(i + 3).val",
            lambda i: (i + 3) % 4)),
        one("z", f"(z : ℤ) (hz : {low} ≤ z ∧ z < {low + 4})", range(low, low + 4), ("I", "z")),
        one("w", "(w : ℤ) (hw : w.natAbs ≤ 2)", range(-2, 3), ("I", "w")),
        one("u", "(u : ℤ)", range(low - 1, low + 4),
            ("I", f"max ({low}) (min u ({low + 2}))", lambda u: max(low, min(u, low + 2))),
            ("P", f"u = {low + 2}", lambda u: u == low + 2)),
        one("m", "(m : ℕ) (hm : m < 6)", range(6), ("N", "m")),
        one("k", "(k : ℕ)", range(10), ("N", "min (k / 2) 4", lambda k: k // 2)),
        one("o", "(o : Option (Fin 3))", [None, 0, 1, 2], ("O", "o.map fun i => (i.val : ℤ)")),
        one("q", "(q : ℤ × ℤ) (hq : InBox 1 q)", box((0, 0), 1), ("Q", "q")),
        one("e", "(e : Hue)", SHIFTS, ("I", "e.shift"), ("P", "e = .red", lambda e: e == -1)),
        one("c", "(c : Cell)", [*itertools.product(BOOLS, range(3))],
            ("P", "c.isOn = true", lambda c: c[0]), ("N", "c.level.val", lambda c: c[1])),
        one("a", "(a : Act)", [[], [0, 5], [1, 5], [2, 5], *([s] * n for s in SHIFTS
                                                             for n in (1, 2))],
            ("L", "match a with | .wait => [] | .go k => [(k.val : ℤ), 5] "
                  "| .paint h true => [h.shift, h.shift] | .paint h false => [h.shift]")),
        one("l", "(l : List Bool) (hl : l.length ≤ 3)",
            [list(xs) for n in range(4) for xs in itertools.product((0, 1), repeat=n)],
            ("L", "l.map fun b => if b then 1 else 0")),
    ]


def computed(luck):
    return together(luck.sample(small(luck), luck.randint(2, 3)))


def finset(luck):
    far = luck.choice([0, 0, -2, 100, -1004])
    window = range(far, far + 4)
    icc, near = f"Finset.Icc ({far}) ({far + 3})", f"fun x => x - ({far})"

    def moved(s):
        return {x - far for x in s if x in window}

    whole = ("S", f"s.image {near}", moved)
    # Three members elsewhere are as many as `min s.card 3` can tell.
    free = [s | set(range(5000, 5000 + n)) for s in subsets(window) for n in range(4)]
    views = [("S", f"(s ∩ {icc}).image {near}", moved),
             ("S", f"(s.filter fun x => {far} ≤ x ∧ x < {far + 4}).image {near}", moved),
             ("N", "min s.card 3", lambda s: min(len(s), 3)),
             ("P", f"‹I› % 4 + ({far}) ∈ s", lambda s, a: a % 4 + far in s),
             ("P", f"s ⊆ {icc}", lambda s: s <= set(window))]
    given = set(luck.sample(window, 2))
    confined = luck.choice([
        f"s ⊆ {icc}", f"∀ x ∈ s, {far} ≤ x ∧ x ≤ {far + 3}", f"s ⊆ {literal(set(window))}",
        f"∀ x, x ∈ s → (x - ({far})).natAbs ≤ 1 ∧ x ≠ {far - 1} ∨ x = {far + 2} ∨ x = {far + 3}",
        f"s ∈ ({icc}).powerset", f"∀ x, x < {far} ∨ {far + 3} < x → x ∉ s"])
    contains = luck.choice([f"({literal(given)} : Finset ℤ) ⊆ s",
                            " ∧ ".join(f"{x} ∈ s" for x in sorted(given)),
                            f"∀ x ∈ {sorted(given)}, x ∈ s"])
    nested = [(s, t) for t in subsets(window) for s in subsets(sorted(t))]
    order = luck.choice(["s t", "t s"])
    return luck.choice([
        one("s", f"(s : Finset ℤ) (hs : {confined})", subsets(window), whole),
        one("s", f"(s : Finset ℤ) (hs : {confined}) (given : {contains})",
            [s for s in subsets(window) if given <= s], whole),
        one("s", "(s : Finset ℤ)", free, *views),
        one("s", f"(s : Finset ℤ) (given : {contains})", [s for s in free if given <= s], *views),
        one("s", "(s : Finset ℤ) (few : s.card ≤ 2)", [s for s in free if len(s) <= 2], *views),
        one("s", "(s : Finset ℕ) (hs : ∀ x ∈ s, x < 5)", subsets(range(5)),
            ("S", "s.image fun x : ℕ => (x : ℤ)")),
        one("s", "(s : Finset ℕ) (hs : ∀ i : Fin 3, i.val ∈ s → i.val = 1)", subsets([1, 3, 777]),
            ("S", "(s ∩ {0, 1, 3, 777}).image fun x : ℕ => (x : ℤ)")),
        one("s", f"(s : Finset ℤ) (hs : ∀ x : {{x : ℤ // x < {far + 2}}}, x.1 ∈ s → x.1 = {far})",
            [s for s in free if far + 1 not in s], *views),
        one("s", "(s : Finset (Fin 3 × Bool))", subsets([*itertools.product(range(3), (0, 1))]),
            ("W", "s.image fun x => ((x.1.val : ℤ), if x.2 then 1 else 0)")),
        one("s", f"(s : Finset Point) (hs : ∀ v ∈ s, Jump 1 ({far}, 0) v ∧ v.2 ≠ 0)",
            subsets([v for v in box((0, 0), 1) if v[1]]),
            ("W", f"s.image fun v => (v.1 - ({far}), v.2)")),
        Setting(f"({order} : Finset ℤ) (ht : t ⊆ s) (hs : {confined})",
                [source(*whole[:2], "s", moved), source("S", f"t.image {near}", "t", moved)],
                lambda pick: dict(zip("ts", pick(nested)))),
        Setting(f"({order} : Finset ℤ) (ht : t ⊆ s) (hs : ∀ x ∈ {icc}, x ∈ s)",
                [source(kind, text.replace("(s", "(t"), "t", view)
                 for kind, text, view in views[:2]],
                lambda pick: {"s": set(window), "t": pick(subsets(window))}),
    ])


def finsets(luck):
    sets = finset(luck)
    return together([sets._replace(sources=3 * sets.sources),
                     *luck.sample(small(luck), luck.randrange(2))])


def function(luck):
    """Each table that a law allows is a part of some whole function that keeps the law."""
    def tables(values, law=lambda f: True):
        return [f for f in itertools.product(values, repeat=4) if law(f)]

    def steps(allowed):
        return lambda f: all(b - a in allowed for a, b in zip(f, f[1:]))

    def at(f, a):
        return f[a % 4]

    far = luck.choice([0, -2, 100])
    call, limited = f"f (‹I› % 4 + ({far}))", "(f : ℤ → ℤ) (hf : ∀ x, 0 ≤ f x ∧ f x ≤ 2)"
    calls = [("I", call, at),
             ("L", f"[0, 1, 2, 3].map fun x => f (x + ({far}))", list),
             ("S", f"(Finset.Icc ({far}) ({far + 3})).image f", set)]
    terms = [("I", "f (‹I› % 4).toNat", at), ("L", "(List.range 4).map f", list)]
    return luck.choice([
        one("f", "(f : ℤ → Bool)", tables(BOOLS), ("P", f"{call} = true", at)),
        one("f", "(f : ℤ → Hue)", tables(SHIFTS), ("I", f"({call}).shift", at)),
        one("f", "(f : ℤ → ℤ)", tables(range(3)), ("I", f"{call} % 3", at)),
        one("f", "(f : ℤ → Option Bool)", tables([None, 0, 1]),
            ("O", f"({call}).map fun b => if b then 1 else 0", at),
            ("N", f"((Finset.Icc ({far}) ({far + 3})).filter fun x => (f x).isSome).card",
             lambda f: len(somes(f)))),
        one("f", "(f : Bool → Bool → Fin 3)", tables(range(3)),
            ("N", "(f (decide ‹P›) (decide ‹P›)).val", lambda f, p, q: f[2 * p + q])),
        one("f", "(f : List ℤ → Bool)", tables(BOOLS),
            ("P", "f ((‹L›.filter (0 < ·)).take 3 |>.map fun _ => 1) = true",
             lambda f, xs: f[min(sum(x > 0 for x in xs), 3)])),
        one("f", "(f : Finset ℤ → Bool)", tables(BOOLS),
            ("P", "f (‹S›.image (· % 2)) = true", lambda f, s: f[sum({x % 2 + 1 for x in s})])),
        one("f", limited, tables(range(3)), *calls),
        one("f", f"{limited} (mono : Monotone f)", tables(range(3), steps(range(3))), *calls),
        one("f", f"{limited} (moves : ∀ x, f (x + 1) ≠ f x)",
            tables(range(3), steps([-2, -1, 1, 2])), *calls),
        one("f", f"{limited} (even : ∀ x, f (x + 2) = f x)",
            tables(range(3), lambda f: f[:2] == f[2:]), *calls),
        one("f", "(f : ℤ → ℤ) (hf : ∀ x, (f x - x).natAbs ≤ 1)", tables(range(-1, 2)),
            ("I", f"{call} - ({far})", lambda f, a: at(f, a) + a % 4)),
        one("f", "(f : Fin 4 → Fin 4) (hf : Function.Injective f)",
            tables(range(4), lambda f: len(set(f)) == 4),
            ("N", "(f (Fin.ofNat 4 ‹N›)).val", at),
            ("N", "(f (f (Fin.ofNat 4 ‹N›))).val", lambda f, n: f[at(f, n)])),
        one("f", "(f : ℕ → ℤ) (h0 : f 0 = 1) (hf : ∀ k, f (k + 1) = f k + 2 ∨ f (k + 1) = f k - 1)",
            tables(range(-2, 8), lambda f: f[0] == 1 and steps([2, -1])(f)), *terms),
    ])


def functions(luck):
    called = function(luck)
    return together([called._replace(sources=3 * called.sources), luck.choice(small(luck))])
