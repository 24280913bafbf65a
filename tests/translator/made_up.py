"""Makes up statements over nested finite types, and compares each verdict with a brute force.

usage: made_up.py FIRST_SEED COUNT
"""
import contextlib
import itertools
import operator
import random
import sys

import finite_types
from checking import Tally, batches, verdicts
from finite_types import Phrase, TooMany

RELATIONS = {"<": operator.lt, "≤": operator.le, "=": operator.eq, "≠": operator.ne,
             "≥": operator.ge}
CONNECTIVES = {"∧": lambda a, b: a and b, "∨": lambda a, b: a or b, "→": lambda a, b: b or not a,
               "↔": operator.eq}
# Within it lies every value of every type that is made up, so `holds` of a false one is wrong.
SCOPE = ["--rounds", "3"]


class Maker:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.seed = seed
        self.names = itertools.count()
        self.declarations = []
        self.scope = []
        self.quantifiers = 0

    def name(self, stem):
        return f"{stem}{next(self.names)}"

    def variable(self):
        name = self.name("x")
        return Phrase(name, lambda scene: scene[name])

    def declare(self, text):
        self.declarations.append(text)

    @contextlib.contextmanager
    def apart(self, kept=()):
        outer, self.scope = self.scope, list(kept)
        try:
            yield
        finally:
            self.scope = outer

    def type(self, depth):
        while True:
            nests = depth > 0 and self.random.random() < 0.8
            made = self.random.choice(finite_types.NESTED if nests else finite_types.SIMPLE)
            with contextlib.suppress(TooMany):
                return made(self, depth - 1)

    def in_scope(self, wanted, but=None):
        fitting = [x for x, its in self.scope if its.text == wanted.text and its.text and x != but]
        return self.random.choice(fitting) if fitting else None

    def compare(self, number):
        symbol, limit = self.random.choice(list(RELATIONS)), self.random.randrange(4)
        return Phrase(f"{number.text} {symbol} {limit}",
                      lambda scene: RELATIONS[symbol](number.value(scene), limit))

    def joined(self, a, b):
        symbol = self.random.choice(list(CONNECTIVES))
        return Phrase(f"(({a.text}) {symbol} ({b.text}))",
                      lambda scene: CONNECTIVES[symbol](a.value(scene), b.value(scene)))

    def atom(self, x, its):
        other, luck = self.in_scope(its, x), self.random.random()
        if other and luck < 0.5:
            symbol = self.random.choice("=≠")
            return Phrase(f"{x.text} {symbol} {other.text}",
                          lambda scene: RELATIONS[symbol](x.value(scene), other.value(scene)))
        if its.text and self.quantifiers < 3 and luck > 0.8:
            return self.quantified(its)
        return its.describe(x)

    def about(self, terms):
        if not terms:
            truth = self.random.random() < 0.5
            return Phrase(str(truth), lambda scene: truth)
        with self.apart(self.scope + terms):
            said = self.atom(*self.random.choice(terms))
            if self.random.random() < 0.25:
                said = self.joined(said, self.atom(*self.random.choice(terms)))
            return said

    def quantified(self, its, bound=None, values=None, also=None, body=None, guard=None):
        x, every = self.variable(), self.random.random() < 0.5
        self.quantifiers += 1
        with self.apart(self.scope + [(x, its)]):
            said = body(x) if body else self.about(also(x) if also else [(x, its)])
        condition = f"{guard.format(x.text)} {'→' if every else '∧'} " if guard else ""
        return Phrase(
            f"({'∀' if every else '∃'} {x.text} {bound or ': ' + its.text}, "
            f"{condition}({said.text}))",
            lambda scene: (all if every else any)(
                said.value({**scene, x.text: v}) for v in (values(scene) if values else its.values)
            ),
        )

    def counting(self, its):
        """That there are so many values, or that there are fewer: just as many, or one more."""
        count = max(len(its.values) + self.random.randrange(2), 1)
        names = [self.variable().text for _ in range(count)]
        pairs = list(itertools.combinations(names, 2))
        enough, binders = count <= len(its.values), f"{' '.join(names)} : {its.text}"
        if self.random.random() < 0.5:
            differ = " ∧ ".join(f"{a} ≠ {b}" for a, b in pairs) or "True"
            return Phrase(f"∃ {binders}, {differ}", lambda scene: enough)
        alike = " ∨ ".join(f"{a} = {b}" for a, b in pairs) or "False"
        return Phrase(f"∀ {binders}, {alike}", lambda scene: not enough)

    def statement(self):
        its, luck = self.type(self.random.choice([1, 2, 2, 3])), self.random.random()
        if luck < 0.4 and len(its.values) < 4:
            return self.counting(its)
        if luck < 0.55 and len(its.values) < 4:
            lists = finite_types.Type(
                f"(List {its.text})", finite_types.lists_of(its, range(3)),
                lambda x: finite_types.describe_list(self, x, its))
            return self.quantified(lists, guard="{}.length ≤ 2", body=lists.describe)
        if luck < 0.8:
            return self.quantified(its, body=lambda x: self.quantified(
                its, body=lambda y: self.joined(self.atom(x, its), its.describe(y))))
        return self.quantified(its)


def made_up(seed):
    maker = Maker(seed)
    statement = maker.statement()
    lines = [f"namespace Seed{seed}", *maker.declarations,
             f"theorem seed{seed} : {statement.text} := sorry", f"end Seed{seed}"]
    return "\n".join(lines), statement.value({})


def main():
    first, count = map(int, sys.argv[1:])
    tally = Tally()
    for seeds in batches(range(first, first + count)):
        cases = {f"seed{seed}": made_up(seed) for seed in seeds}
        text = "\n".join(["import Mathlib.Data.Fintype.Prod", *(c[0] for c in cases.values())])
        for claim in verdicts(text, SCOPE, SCOPE + ["--prove", "--engine", "enumerate"]):
            tally.add(claim, *cases[claim["name"]])
    return tally.finish(expected=2 * count, least_settled=0.8)


if __name__ == "__main__":
    sys.exit(main())
