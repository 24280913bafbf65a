"""Makes up terms twice over, as Lean text and as Python.

A form is a kind, a text with slots, and a function of the slots' values. The slot `‹L›` is a term
of kind L, `‹P x›` one that mentions `$x`, and `‹0›` repeats the first. The variables `$x` and `$y`
are integers, and `$v` is a square. The first slot is always evaluated, so a term that has a play
there needs all of that play's rounds.
"""
import functools
import itertools
import math
import re

from finite_types import Phrase

TYPES = {"I": "ℤ", "N": "ℕ", "P": "Prop", "O": "Option ℤ", "Q": "ℤ × ℤ", "L": "List ℤ",
         "V": "List (ℤ × ℤ)", "S": "Finset ℤ", "W": "Finset (ℤ × ℤ)"}
SLOT = re.compile(r"‹([A-Z])([ xyv]*)›")


def box(centre, radius):
    around = range(-radius, radius + 1)
    return [(centre[0] + x, centre[1] + y) for x in around for y in around]


def distance(u, v):
    return max(abs(u[0] - v[0]), abs(u[1] - v[1]))


def first(items, otherwise=None):
    return next(iter(items), otherwise)


def somes(options):
    return [x for x in options if x is not None]


def digest(items):
    return functools.reduce(lambda total, x: 3 * total + x, items, 1)


GUARDS = [
    ("x", "$x ∈ ‹L›", list), ("x", "$x ∈ ‹S›", sorted),
    ("x", "‹O› = some $x", lambda o: somes([o])), ("x", "$x ∈ ‹O›", lambda o: somes([o])),
    ("x", "($x - ‹I›).natAbs ≤ 1", lambda a: [a - 1, a, a + 1]),
    ("x", "|‹I› - $x| < ‹N›", lambda a, n: range(a - n + 1, a + n)),
    ("x", "(‹I› + $x).natAbs = 2", lambda a: [-2 - a, 2 - a]),
    ("x", "($x = ‹I› ∨ ‹I› = $x + 1)", lambda a, b: [a, b - 1]),
    ("x", "‹I› < $x ∧ $x ≤ ‹0› + ‹N›", lambda a, n: range(a + 1, a + n + 1)),
    ("x", "¬ ($x < ‹I› ∨ ‹0› + 2 < $x)", lambda a: range(a, a + 3)),
    ("x", "max (‹I› - $x) ($x - ‹0› - 1) ≤ 1", lambda a: range(a - 1, a + 3)),
    ("x", "(‹N› : ℤ) > -$x ∧ 2 - $x ≥ 0", lambda n: range(1 - n, 3)),
    ("x", "($x ∈ ‹L› ∨ $x = ‹I›)", lambda xs, a: xs + [a]),
    ("x", "$x + 1 ∈ ‹S›", lambda s: [x - 1 for x in sorted(s)]),
    ("x", "(if ‹P› then $x = 1 else $x.natAbs = 2)", lambda p: [1] if p else [-2, 2]),
    ("v", "Jump 1 ‹Q› $v", lambda q: box(q, 1)), ("v", "Jump 1 $v ‹Q›", lambda q: box(q, 1)),
    ("v", "InBox (‹N› % 2) $v", lambda n: box((0, 0), n % 2)),
    ("v", "SquareAdjacent ‹Q› $v", lambda q: box(q, 1)[1::2]),
    ("v", "$v ∈ ‹V›", list), ("v", "$v ∈ ‹W›", sorted),
    ("v", "($v = ‹Q› ∨ $v = ‹Q›)", lambda q, r: [q, r]),
    ("v", "$v.1 = ‹I› ∧ $v.2.natAbs ≤ 1", lambda a: [(a, -1), (a, 0), (a, 1)]),
]


def quantifiers():
    for name, guard, allowed in GUARDS:
        binder = f"${name} : {TYPES['Q' if name == 'v' else 'I']}"
        for sign, joint, fold in ("∀", "→", all), ("∃", "∧", any):
            yield (f"{sign} {binder}, {guard} {joint} ‹P {name}›",
                   lambda *a, fold=fold, allowed=allowed: fold(map(a[-1], allowed(*a[:-1]))))


FORMS = {
    "I": [
        ("‹I› + ‹I›", lambda a, b: a + b), ("‹I› - ‹I›", lambda a, b: a - b),
        ("‹I› * 2", lambda a: a * 2), ("-‹I›", lambda a: -a), ("‹I› % 3", lambda a: a % 3),
        ("‹I› / 2", lambda a: a // 2), ("min ‹I› ‹I›", min), ("max ‹I› ‹I›", max), ("|‹I›|", abs),
        ("if ‹P› then ‹I› else ‹I›", lambda p, a, b: a if p else b),
        ("if ‹P› then 1 else 0", int), ("‹N›", int),
        ("‹Q›.1", lambda q: q[0]), ("‹Q›.2", lambda q: q[1]),
        ("‹O›.getD ‹I›", lambda o, a: a if o is None else o),
        ("‹L›.sum", sum), ("‹L›.length", len), ("‹V›.eraseDups.length", lambda v: len(set(v))),
        ("‹L›.count ‹I›", list.count), ("‹L›.idxOf ‹I›", lambda xs, a: (xs + [a]).index(a)),
        ("‹L›.countP fun $x => decide ‹P x›", lambda xs, p: sum(map(p, xs))),
        ("‹L›.getD ‹N› ‹I›", lambda xs, n, a: first(xs[n:], a)),
        ("‹L›.foldl (fun $y $x => 3 * $y + $x) 1", digest),
        ("‹L›.foldr (fun $x $y => 3 * $y + $x) 1", lambda xs: digest(xs[::-1])),
        ("‹L›.foldl (fun $y $x => ‹I y x›) ‹I›", lambda xs, f, a: functools.reduce(f, xs, a)),
        ("match ‹L› with | [] => 7 | [$x] => ‹I x› | $x :: $y :: _ => $x - $y",
         lambda xs, f: xs[0] - xs[1] if xs[1:] else f(xs[0]) if xs else 7),
        ("(if ‹P› then fun $x : ℤ => ‹I x› else fun $x => ‹I x›) ‹I›",
         lambda p, f, g, a: f(a) if p else g(a)),
        ("‹S›.card", len), ("‹W›.card", len),
        ("∑ $x ∈ ‹S›, ‹I x›", lambda s, f: sum(map(f, sorted(s)))),
        ("∑ $v ∈ ‹W›, ‹I v›", lambda s, f: sum(map(f, sorted(s)))),
        ("∏ $x ∈ ‹S›, (if $x % 2 = 0 then -1 else 1)",
         lambda s: math.prod(x % 2 * 2 - 1 for x in s)),
        ("((‹S›.sup fun $x => ‹I x›.toNat : ℕ) : ℤ)", lambda s, f: max([0, *map(f, sorted(s))])),
    ],
    "N": [
        ("‹I›.toNat % 4", lambda a: max(a, 0) % 4), ("min ‹I›.natAbs 3", lambda a: min(abs(a), 3)),
        ("min ‹L›.length 4", lambda xs: min(len(xs), 4)), ("‹N› - ‹N›", lambda m, n: max(m - n, 0)),
    ],
    "P": [
        ("‹I› ≤ ‹I›", lambda a, b: a <= b), ("‹I› < ‹I›", lambda a, b: a < b),
        ("‹I› = ‹I›", lambda a, b: a == b), ("‹I› % 2 = 0", lambda a: a % 2 == 0),
        ("‹I› ≠ ‹I›", lambda a, b: a != b), ("¬ ‹P›", lambda p: not p),
        ("‹P› ∧ ‹P›", min), ("‹P› ∨ ‹P›", max), ("‹P› ↔ ‹P›", lambda p, q: p == q),
        *((f"‹{kind}› = ‹{kind}›", lambda a, b: a == b) for kind in "LSOW"),
        *((f"‹{a}› ∈ ‹{b}›", lambda x, xs: x in xs) for a, b in ("IL", "IS", "QV", "QW")),
        *((f"‹{kind}›.Nodup", lambda xs: len(set(xs)) == len(xs)) for kind in "LV"),
        ("‹L› = ‹0›.reverse", lambda xs: xs == xs[::-1]), ("‹L›.isEmpty = true", lambda xs: not xs),
        ("‹L›.Pairwise (· ≤ ·)", lambda xs: xs == sorted(xs)),
        ("‹L›.isPrefixOf ‹L› = true", lambda xs, ys: ys[:len(xs)] == xs),
        ("(‹L›.all fun $x => decide ‹P x›) = true", lambda xs, p: all(map(p, xs))),
        ("(‹L›.any fun $x => decide ‹P x›) = true", lambda xs, p: any(map(p, xs))),
        ("‹S› ⊆ ‹S›", lambda s, t: s <= t), ("‹S› ⊂ ‹S›", lambda s, t: s < t),
        ("‹S›.Nonempty", bool), ("Disjoint ‹S› ‹S›", set.isdisjoint),
        ("Jump 1 ‹Q› ‹Q›", lambda q, r: distance(q, r) <= 1),
        ("∀ $y < ‹N›, let $x : ℤ := ($y : ℕ); ‹P x›", lambda n, p: all(map(p, range(n)))),
        ("∃ $y : ℕ, (($y : ℤ) - ‹I›).natAbs ≤ 1 ∧ let $x : ℤ := $y; ‹P x›",
         lambda a, p: any(map(p, range(max(a - 1, 0), a + 2)))),
    ],
    "O": [
        ("‹L›.head?", first), ("‹L›.getLast?", lambda xs: first(xs[::-1])),
        ("‹L›[‹N›]?", lambda xs, n: first(xs[n:])), ("‹L›.max?", lambda xs: max(xs, default=None)),
        ("‹L›.find? fun $x => decide ‹P x›", lambda xs, p: first(filter(p, xs))),
        ("‹L›.findSome? fun $x => ‹O x›", lambda xs, f: first(somes(map(f, xs)))),
        ("if ‹P› then some ‹I› else none", lambda p, a: a if p else None),
    ],
    "Q": [
        ("(‹I›, ‹I›)", lambda a, b: (a, b)), ("‹V›.getLastD ‹Q›", lambda v, q: first(v[::-1], q)),
        ("‹Q› + (0, 1)", lambda q: (q[0], q[1] + 1)),
    ],
    "L": [
        ("[‹I›, ‹I›, ‹I›]", lambda *xs: list(xs)), ("‹I› :: ‹L›", lambda a, xs: [a] + xs),
        ("‹L› ++ ‹L›", lambda xs, ys: xs + ys), ("‹O›.toList", lambda o: somes([o])),
        ("(List.range ‹N›).map fun $y : ℕ => let $x : ℤ := $y; ‹I x›",
         lambda n, f: [*map(f, range(n))]),
        ("List.replicate ‹N› ‹I›", lambda n, a: [a] * n),
        ("‹L›.filter fun $x => decide ‹P x›", lambda xs, p: [*filter(p, xs)]),
        ("‹L›.filter fun $x => $x % 2 == 0", lambda xs: [x for x in xs if x % 2 == 0]),
        ("‹L›.map fun $x => ‹I x›", lambda xs, f: [*map(f, xs)]),
        ("‹V›.map fun $v => ‹I v›", lambda xs, f: [*map(f, xs)]),
        ("‹L›.filterMap fun $x => ‹O x›", lambda xs, f: somes(map(f, xs))),
        ("‹L›.flatMap fun $x => ‹L x›.take 2", lambda xs, f: [y for x in xs for y in f(x)[:2]]),
        ("‹L›.take ‹N›", lambda xs, n: xs[:n]), ("‹L›.drop ‹N›", lambda xs, n: xs[n:]),
        ("‹L›.dropLast", lambda xs: xs[:-1]), ("‹L›.tail", lambda xs: xs[1:]),
        ("‹L›.reverse", lambda xs: xs[::-1]), ("‹L›.eraseDups", lambda xs: [*dict.fromkeys(xs)]),
        ("‹L›.takeWhile fun $x => decide ‹P x›", lambda xs, p: [*itertools.takewhile(p, xs)]),
        ("‹L›.dropWhile fun $x => decide ‹P x›", lambda xs, p: [*itertools.dropwhile(p, xs)]),
        ("‹L›.set ‹N› ‹I›", lambda xs, n, a: [a if i == n else x for i, x in enumerate(xs)]),
        ("List.zipWith (fun $y $x => $y - $x) ‹L› ‹L›",
         lambda xs, ys: [x - y for x, y in zip(xs, ys)]),
        ("if ‹P› then ‹L› else ‹L›", lambda p, xs, ys: xs if p else ys),
        ("match ‹O› with | none => ‹L› | some $x => ‹L x›",
         lambda o, xs, f: xs if o is None else f(o)),
        ("‹L›.map (match ‹O› with | none => fun $x => ‹I x› | some $y => fun $x => $x - $y)",
         lambda xs, o, f: [f(x) if o is None else x - o for x in xs]),
    ],
    "V": [
        ("‹L›.zip ‹L›", lambda xs, ys: [*zip(xs, ys)]), ("[‹Q›, ‹Q›]", lambda *qs: list(qs)),
        ("‹V›.filter fun $v => decide ‹P v›", lambda v, p: [*filter(p, v)]),
    ],
    "S": [
        ("‹L›.toFinset", set), ("{‹I›, ‹I›}", lambda *xs: set(xs)),
        ("Finset.Icc ‹I› (‹0› + ‹N› - 1)", lambda a, n: set(range(a, a + n))),
        ("Finset.Ioo (‹I› % 3) (‹I› % 5)", lambda a, b: set(range(a % 3 + 1, b % 5))),
        ("(Finset.range ‹N›).image fun $y : ℕ => let $x : ℤ := $y; ‹I x›",
         lambda n, f: set(map(f, range(n)))),
        ("‹S› ∪ ‹S›", set.union), ("‹S› ∩ ‹S›", set.intersection), ("‹S› \\ ‹S›", set.difference),
        ("‹S›.erase ‹I›", lambda s, a: s - {a}), ("insert ‹I› ‹S›", lambda a, s: s | {a}),
        ("‹S›.filter fun $x => ‹P x›", lambda s, p: set(filter(p, sorted(s)))),
        ("‹S›.image fun $x => ‹I x›", lambda s, f: set(map(f, sorted(s)))),
        ("‹W›.image fun $v => ‹I v›", lambda s, f: set(map(f, sorted(s)))),
        ("‹S›.biUnion fun $x => ‹S x›", lambda s, f: set().union(*map(f, sorted(s)))),
        ("if ‹P› then ‹S› else ‹S›", lambda p, s, t: s if p else t),
    ],
    "W": [
        ("‹V›.toFinset", set),
        ("‹S› ×ˢ Finset.Icc (0 : ℤ) 1",
         lambda s: set(itertools.product(s, (0, 1)))),
        ("‹W›.filter fun $v => ‹P v›", lambda s, p: set(filter(p, sorted(s)))),
        ("insert ‹Q› ‹W›", lambda q, s: s | {q}),
    ],
}
QUANTIFIERS = list(quantifiers())


def literal(value):
    if isinstance(value, set):
        return "{" + str(sorted(value))[1:-1] + "}" if value else "∅"
    return str(value)


class Terms:
    """A source is a form that speaks of the variables, so its function takes the scene first."""

    def __init__(self, luck):
        self.luck = luck
        self.names = itertools.count()

    def constant(self, kind):
        def numbers(count):
            return [self.luck.randint(-2, 3) for _ in range(count)]

        some, square = numbers(self.luck.randrange(4)), tuple(numbers(2))
        value = {"I": square[0], "N": len(some), "P": bool(some), "O": first(some), "Q": square,
                 "L": some, "V": [square], "S": set(some), "W": {square}}[kind]
        text = literal(value) if kind != "O" else f"some ({value})" if some else "none"
        return Phrase(f"({text} : {TYPES[kind]})", lambda scene: value)

    def term(self, kind, depth, sources, roots=()):
        """It begins with one of the roots, if there are any."""
        fitting = [source for source in roots or sources if source[0] == kind
                   and (depth > -2 or roots or "‹" not in source[1])]
        if fitting and self.luck.random() < (0.15 if depth > 0 else 1 if roots else 0.7):
            _, text, function = self.luck.choice(fitting)
            return self.filled(kind, text, function, min(depth, 1), sources, ())
        if depth <= 0 and not roots:
            return self.constant(kind)
        is_quantified = kind == "P" and depth > 0 and self.luck.random() < 0.3
        forms = QUANTIFIERS if is_quantified else FORMS[kind]
        if depth <= 0:
            kinds = {root[0] for root in roots}
            forms = [form for form in forms if SLOT.search(form[0])[1] in kinds] or forms
        text, function = self.luck.choice(forms)
        return self.filled(kind, text, lambda scene, *a: function(*a), depth, sources, roots)

    def filled(self, kind, text, function, depth, sources, roots):
        number, slots = next(self.names), []

        def fill(slot):
            names = [f"{letter}{number}" for letter in slot[2].split()]
            bound = [("Q" if name[0] == "v" else "I", name, lambda scene, name=name: scene[name])
                     for name in names]
            made = self.term(slot[1], depth - 1 - bool(names), sources + bound * 3,
                             bound or (() if slots else roots))
            slots.append(made if not names else Phrase(made.text, lambda scene: (
                lambda *values: made.value({**scene, **dict(zip(names, values))}))))
            return made.text

        text = SLOT.sub(fill, re.sub(r"\$(.)", rf"\g<1>{number}", text))
        if slots:
            text = text.replace("‹0›", slots[0].text)
        return Phrase(text if text.isalnum() and kind != "I" else f"({text} : {TYPES[kind]})",
                      lambda scene: function(scene, *[slot.value(scene) for slot in slots]))
