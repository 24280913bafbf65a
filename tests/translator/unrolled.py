"""Makes up claims for the circuits, and compares each verdict with a brute force.

usage: unrolled.py FIRST_SEED COUNT [--brief | --plant]

`--brief` checks each claim at one depth only. `--plant` gives Lean the neighbour of each claim,
which is false for a true one and true for a false one, so that the verdicts must be found wrong.
"""
import contextlib
import json
import math
import random
import sys
from collections import Counter
from typing import NamedTuple

import unrolled_plays as plays
import unrolled_variables as variables
from checking import SAYS_TRUE, verdicts
from finite_types import Phrase, TooMany
from unrolled_terms import Terms

FAMILIES = [variables.computed, variables.finsets, variables.functions, plays.built_in,
            plays.own_angel, plays.columns, plays.king, plays.own_game]
HEADER = """import Mathlib
import Definitions.Def_AngelDevil_WallWalk
import Definitions.Def_SneakyAngel_Sigma
open AngelDevil SneakyAngel Classical
""" + variables.DECLARATIONS
# Lean confirms a file's counterexamples together, and must do so within the timeout.
BATCH = 64
MOST_SCENES = 2000
LONGEST_TEXT = 1500
SETTLED = SAYS_TRUE | {"refuted"}
LEAST_SETTLED = 0.6


class Case(NamedTuple):
    family: object
    text: str
    instances: list
    counterexamples: list


def explored(run):
    """What `run` gives for each sequence of picks."""
    waiting, results = [[]], []
    while waiting:
        planned, made = waiting.pop(), []

        def pick(options):
            if len(made) == len(planned):
                waiting.extend(made + [i] for i in range(1, len(options)))
                planned.append(0)
            made.append(planned[len(made)])
            return options[made[-1]]

        results.append(run(pick))
        if len(results) > MOST_SCENES:
            raise TooMany
    return results


def neighbours(luck, measure, values):
    """Two statements that differ by a hair, of which only the first is true of all the values."""
    low, high, rare = min(values), max(values), min(values, key=values.get)
    gap = next(v for v in range(rare, high + 2) if v not in values)
    most = sorted(values.keys() - {rare})
    pairs = [[(f"≤ {high}", lambda v: v <= high), (f"< {high}", lambda v: v < high)],
             [(f"≥ {low}", lambda v: v >= low), (f"> {low}", lambda v: v > low)],
             [(f"≠ {gap}", lambda v: v != gap), (f"≠ {rare}", lambda v: v != rare)]]
    if len(values) < 12:
        pairs += 2 * [[(f"∈ ({sorted(values)} : List ℤ)", values.__contains__),
                       (f"∈ ({most} : List ℤ)", most.__contains__)]]
    return [Phrase(f"{measure} {text}", test) for text, test in luck.choice(pairs)]


def attempt(luck, family, is_planted):
    setting, terms = family(luck), Terms(luck)
    kind = "P" if luck.random() < 0.2 else "I"
    measure = terms.term(kind, luck.randint(1, 4), setting.sources, setting.sources)
    given = terms.term("P", 2, setting.sources, setting.sources) if luck.random() < 0.4 else None
    if len(measure.text + (given.text if given else "")) > LONGEST_TEXT:
        raise TooMany

    def run(pick):
        scene = setting.scene(pick)
        return scene, measure.value(scene) if not given or given.value(scene) else None

    seen = [(scene, value) for scene, value in explored(run) if value is not None]
    # A threshold from the earlier rounds alone is first passed in a later one.
    last = luck.choice([1, 2, 4, 5, 9, 9])
    values = Counter(value for scene, value in seen if scene.get("rounds", 0) <= last)
    is_dull = len(values) < 2 if kind == "I" else len(values) != 1 and luck.random() < 0.7
    if is_dull and luck.random() < 0.97 or any(abs(value) > 10 ** 9 for _, value in seen):
        raise TooMany
    if kind == "P":
        pair = [Phrase(measure.text, bool), Phrase(f"¬ {measure.text}", lambda v: not v)]
        pair.sort(key=lambda said: sum(not said.value(v) for v in values.elements()))
    else:
        pair = neighbours(luck, measure.text, values or Counter([0]))
    said, neighbour = pair[::-1] if kind == "I" and luck.random() < 0.45 else pair
    binders = setting.binders + (f" (met : {given.text})" if given else "")
    text = f"{setting.helpers}\ntheorem NAME {binders} :\n    "
    failing = [scene for scene, value in seen if not said.value(value)]
    # The guards of a `∀` that begins the conclusion count as hypotheses too.
    instances = failing if kind == "P" else [scene for scene, _ in seen]
    return Case(family, f"{text}{(neighbour if is_planted else said).text} := sorry", instances,
                failing)


def family_of(seed):
    return FAMILIES[seed % len(FAMILIES)]


def made_up(seed, is_planted):
    luck = random.Random(seed)
    while True:
        with contextlib.suppress(TooMany):
            case = attempt(luck, family_of(seed), is_planted)
            text = case.text.replace("NAME", f"seed{seed}")
            return case._replace(text=f"namespace Seed{seed}\n{text}\nend Seed{seed}")


def within(scenes, claim):
    """None is known to be, if a variable of the conclusion has a cap."""
    def size(scene, key):
        name, _, measure = key.partition(".")
        return len(scene[name]) if measure else scene.get(name, math.inf)

    return [scene for scene in scenes
            if all(size(scene, key) <= cap for key, cap in claim["bounds"].items())
            and scene.get("rounds", 0) <= (claim["rounds"] or 0)]


def fault(case, claim):
    verdict = claim["verdict"]
    if "bug" in claim:
        return "is a bug by its own account"
    if verdict == "proved" and case.counterexamples:
        return "is false"
    if verdict == "holds" and within(case.counterexamples, claim):
        return "is false within the limits"
    if verdict == "vacuous" and within(case.instances, claim):
        return "has an instance within the limits"
    if verdict == "refuted" and not case.counterexamples:
        return "is true"
    if verdict == "refuted" and "rounds" in case.counterexamples[0]:
        rounds = [scene["rounds"] for scene in case.counterexamples]
        sooner = [scene["rounds"] for scene in within(case.counterexamples, claim)]
        if claim["rounds"] not in rounds or min(sooner, default=math.inf) < claim["rounds"]:
            return f"first fails in round {min(rounds)}"
    return None


def options(engine, rounds, *more):
    return ["--engine", engine, "--rounds", str(rounds), "--timeout", "60", *more]


def plan(is_brief, is_planted):
    """Families that share a file, and its runs. Lean reads the whole file again in each run."""
    deep, deeper = plays.ROUNDS, plays.COLUMN_ROUNDS
    if is_planted:
        return [(FAMILIES, [options("z3", deep)])]
    if is_brief:
        return [(FAMILIES, [options("z3", deep), options("search", deep)])]
    # One round makes the caps small, and leaves counterexamples just past the limits.
    shallow = options("z3", 1, "--no-pruning")
    return [
        ([plays.built_in], [options("z3", deep), options("search", deep),
                            options("z3", deep, "--no-pruning"),
                            options("search", 2, "--no-pruning")]),
        ([plays.columns], [options("z3", deeper), options("search", deeper),
                           options("z3", 4, "--no-pruning")]),
        (set(FAMILIES) - {plays.built_in, plays.columns}, [options("z3", deep), shallow]),
    ]


def results(seeds, is_brief, is_planted):
    for families, runs in plan(is_brief, is_planted):
        fitting = [seed for seed in seeds if family_of(seed) in families]
        for start in range(0, len(fitting), BATCH):
            cases = {f"seed{n}": made_up(n, is_planted) for n in fitting[start:start + BATCH]}
            text = "\n".join([HEADER, *(case.text for case in cases.values())])
            searched = [f"--only={name}" for name, case in cases.items()
                        if case.family in (plays.built_in, plays.columns)]
            for claim in verdicts(text, *(run + searched * ("search" in run) for run in runs)):
                yield cases[claim["name"]], claim


def main():
    first, count, *flags = sys.argv[1:]
    seeds = range(int(first), int(first) + int(count))
    counts = {family: Counter() for family in FAMILIES}
    for case, claim in results(seeds, "--brief" in flags, "--plant" in flags):
        verdict = claim["verdict"]
        if mistake := fault(case, claim):
            print(f"{case.text}\n{mistake}, and got {json.dumps(claim, ensure_ascii=False)}\n")
            verdict = "wrong"
        elif verdict not in SETTLED:
            why = claim.get("message") or claim["reason"]
            print(f"{claim['name']} ({case.family.__name__}) is {verdict}: {why}")
        counts[case.family][verdict] += 1
    is_thin = False
    for family, its in counts.items():
        print(f"{family.__name__}: " + ", ".join(f"{n} {v}" for v, n in sorted(its.items())))
        settled = sum(its[verdict] for verdict in SETTLED | {"wrong"})
        is_thin |= settled < max(LEAST_SETTLED * its.total(), 1)
    total = sum(counts.values(), Counter())
    print(f"{total.total()} verdicts, {total['wrong']} wrong" + is_thin * ", and too few settled")
    return int(total["wrong"] > 0 or is_thin)


if __name__ == "__main__":
    sys.exit(main())
