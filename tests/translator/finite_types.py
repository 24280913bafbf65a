"""Nested finite types, each with its text in Lean, all of its values, and things to say of one.

A phrase is a Lean text beside its plain meaning, which is a function of the variables' values.
Nothing here knows how advocate represents a value.
"""
import itertools
from collections import namedtuple

Phrase = namedtuple("Phrase", "text value")
Type = namedtuple("Type", "text values describe has_functions", defaults=[False])

MOST_VALUES = 16


class TooMany(Exception):
    pass


def limited(values):
    values = list(itertools.islice(values, MOST_VALUES + 1))
    if len(values) > MOST_VALUES:
        raise TooMany
    return values


def part(text, whole, get):
    return Phrase(text.format(whole.text), lambda scene: get(whole.value(scene)))


def boolean(maker, depth):
    return Type("Bool", [False, True], lambda x: part("{} = true", x, bool))


def fin(maker, depth):
    size = maker.random.choice([0, 1, 2, 2, 2, 3, 3])
    return Type(
        f"(Fin {size})", list(range(size)), lambda x: maker.compare(part("{}.val", x, int))
    )


def numbers(maker, depth):
    text, values = maker.random.choice([
        ("{n : Nat // n < 3}", [0, 1, 2]),
        ("{n : Nat // n ≤ 3 ∧ n % 2 = 1}", [1, 3]),
        ("{z : Int // -1 ≤ z ∧ z ≤ 1}", [-1, 0, 1]),
    ])
    return Type(text, values, lambda x: maker.compare(part("{}.val", x, int)))


def by_cases(maker, subject, cases):
    """Each case is a constructor with the types of its fields. Its values are (index, fields)."""
    texts, meanings = [], []
    for pattern, types in cases:
        variables = [maker.variable() for _ in types]
        said = maker.about(list(zip(variables, types)))
        texts.append(f"| {pattern.format(*(v.text for v in variables))} => {said.text}")
        meanings.append((variables, said))

    def value(scene):
        index, fields = subject.value(scene)
        variables, said = meanings[index]
        return said.value({**scene, **{v.text: x for v, x in zip(variables, fields)}})

    return Phrase(f"(match {subject.text} with {' '.join(texts)})", value)


def with_cases(maker, text, cases, keeps=lambda value: True):
    values = limited(filter(keeps, (
        (index, fields)
        for index, (_, types) in enumerate(cases)
        for fields in itertools.product(*(t.values for t in types))
    )))
    has_functions = any(t.has_functions for _, types in cases for t in types)
    return Type(text, values, lambda x: by_cases(maker, x, cases), has_functions)


def option(maker, depth):
    inner = maker.type(depth)
    return with_cases(maker, f"(Option {inner.text})", [("none", []), ("some {}", [inner])])


def either(maker, depth):
    a, b = maker.type(depth), maker.type(depth)
    return with_cases(maker, f"({a.text} ⊕ {b.text})", [(".inl {}", [a]), (".inr {}", [b])])


def inductive(maker, depth):
    a, name = maker.type(depth), maker.name("T")
    small = Type(None, [0, 1], maker.compare)
    maker.declare(f"inductive {name} | stop | one (a : {a.text}) | low (n : Nat) (h : n < 2)")
    return with_cases(maker, name, [(".stop", []), (".one {}", [a]), (".low {} _", [small])])


def product(maker, text, fields):
    def describe(x):
        return maker.about([
            (part("{}." + field, x, lambda value, i=i: value[i]), inner)
            for i, (field, inner) in enumerate(fields)
        ])

    values = limited(itertools.product(*(inner.values for _, inner in fields)))
    return Type(text, values, describe, any(inner.has_functions for _, inner in fields))


def pair(maker, depth):
    a, b = maker.type(depth), maker.type(depth)
    return product(maker, f"({a.text} × {b.text})", [("fst", a), ("snd", b)])


def structure(maker, depth):
    fields = [(field, maker.type(depth)) for field in "abc"[: maker.random.choice([1, 1, 2, 3])]]
    name = maker.name("S")
    lines = "".join(f"\n  {field} : {inner.text}" for field, inner in fields)
    maker.declare(f"structure {name} where{lines}")
    return product(maker, name, fields)


def subtype(maker, depth):
    inner, x = maker.type(depth), maker.variable()
    with maker.apart():
        test = inner.describe(x)
    text = f"{{{x.text} : {inner.text} // {test.text}}}"
    if maker.random.random() < 0.3:
        text = maker.name("S")
        maker.declare(f"structure {text} where\n  val : {inner.text}\n"
                      f"  fits : (fun {x.text} : {inner.text} => {test.text}) val")
    return Type(
        text, [v for v in inner.values if test.value({x.text: v})],
        lambda y: maker.about([(part("{}.val", y, lambda v: v), inner)]), inner.has_functions,
    )


def members(maker, collection, inner):
    if maker.random.random() < 0.3 and (other := maker.in_scope(inner)):
        return Phrase(f"{other.text} ∈ {collection.text}",
                      lambda scene: other.value(scene) in collection.value(scene))
    return maker.quantified(inner, f"∈ {collection.text}", collection.value)


def describe_list(maker, entries, inner):
    return maker.random.choice([
        lambda: maker.compare(part("{}.length", entries, len)),
        lambda: part("{}.Nodup", entries, lambda all: len(set(all)) == len(all)),
        lambda: members(maker, entries, inner),
    ])()


def lists_of(inner, lengths):
    return limited(all for n in lengths for all in itertools.product(inner.values, repeat=n))


def short_list(maker, depth):
    inner = maker.type(depth)
    text, field, lengths = maker.random.choice([
        (f"{{l : List {inner.text} // l.length ≤ 2}}", "{}.val", range(3)),
        (f"{{a : Array {inner.text} // a.size < 2}}", "{}.val.toList", range(2)),
        (f"(Vector {inner.text} 2)", "{}.toList", [2]),
    ])
    return Type(text, lists_of(inner, lengths),
                lambda x: describe_list(maker, part(field, x, tuple), inner), inner.has_functions)


def finset(maker, depth):
    inner = maker.type(depth)
    if inner.has_functions:
        return inner

    def describe(x):
        counts = maker.random.random() < 0.5
        return maker.compare(part("{}.card", x, len)) if counts else members(maker, x, inner)

    sizes = range(len(inner.values) + 1)
    values = limited(frozenset(s) for n in sizes for s in itertools.combinations(inner.values, n))
    return Type(f"(Finset {inner.text})", values, describe)


def tables(maker, text, domain, result, results_at=None):
    """A function is the tuple of its results, in the order of its domain."""
    def describe(f):
        def at(x):
            return [(Phrase(f"({f.text} {x.text})", lambda scene: f.value(scene)[
                domain.values.index(x.value(scene))]), result)]

        if results_at is None and maker.random.random() < 0.2:
            return part("Function.Injective {}", f, lambda all: len(set(all)) == len(all))
        return maker.quantified(domain, also=at)

    choices = [results_at(x) if results_at else result.values for x in domain.values]
    return Type(text, limited(itertools.product(*choices)), describe, True)


def function(maker, depth):
    a, b = maker.type(depth), maker.type(depth)
    return b if a.has_functions else tables(maker, f"({a.text} → {b.text})", a, b)


def predicate(maker, depth):
    a = maker.type(depth)
    truth = Type("Prop", [False, True], lambda x: x)
    text = maker.random.choice([f"(Set {a.text})", f"({a.text} → Prop)"])
    return a if a.has_functions else tables(maker, text, a, truth)


def below(maker, values):
    """For a `Fin` whose size is another value. Without a text, nothing ranges over a type."""
    return Type(None, values, lambda x: maker.compare(part("{}.val", x, int)))


def dependent_function(maker, depth):
    domain = below(maker, [0, 1, 2])._replace(text="(Fin 3)")
    return tables(maker, "((i : Fin 3) → Fin (i.val + 1))", domain, below(maker, []),
                  lambda i: range(i + 1))


def dependent_pair(maker, depth):
    text = "((n : Fin 3) × Fin n.val)"
    if maker.random.random() < 0.5:
        text = maker.name("S")
        maker.declare(f"structure {text} where\n  fst : Fin 3\n  snd : Fin fst.val")
    both = product(maker, text, [("fst", below(maker, range(3))), ("snd", below(maker, range(3)))])
    return both._replace(values=[(n, i) for n, i in both.values if i < n])


def slot(maker, depth):
    """Its second field is a function of a proof."""
    inner, name = maker.type(depth), maker.name("S")
    maker.declare(f"structure {name} where\n  on : Bool\n  get : on = true → {inner.text}")

    def describe(x):
        h = maker.name("h")
        said = maker.about([(part(f"({{}}.get {h})", x, lambda v: v[0]), inner)])
        every = maker.random.random() < 0.5
        return Phrase(f"({'∀' if every else '∃'} {h} : {x.text}.on = true, {said.text})",
                      lambda scene: said.value(scene) if x.value(scene) else every)

    return Type(name, limited([()] + [(v,) for v in inner.values]), describe, True)


SIMPLE = [boolean, fin, fin, fin, numbers]
NESTED = [option, either, inductive, pair, structure, subtype, short_list, finset, function,
          predicate, dependent_function, dependent_pair, slot]
