#!/usr/bin/env bash
# usage: demo.sh ADVOCATE
# Runs the main job from the project's folder, and fails if a step does not end as it should.
set -euo pipefail
program=$1

# step EXIT_CODE HEADING ARGUMENT...
step() {
  local expected=$1 heading=$2 code=0
  shift 2
  printf '\n== %s\n$ advocate %s\n' "$heading" "$*"
  "$program" "$@" || code=$?
  if ((code != expected)); then
    echo "The demo expected exit code $expected, not $code." >&2
    exit 1
  fi
}

step 0 "Replay the recorded games" replay traces/corpus
step 0 "Check the catalogue with Z3" check --engine z3 --rounds 10
step 1 "Find a counterexample: Lemma 5, with Definition 3 read literally" \
  check lemma5 --rule stages=literal
if "$(dirname "$0")/lean.sh"; then
  step 0 "Have Lean's kernel confirm the games, and nextWall on every input" \
    crosscheck traces/corpus --only nextWall
else
  printf '\n== Lean did not run, so the games were not cross-checked.\n'
fi
