#!/usr/bin/env bash
# usage: fuzz.sh BUILD_FOLDER SECONDS
# Runs each fuzzer of tests/fuzz for so long, from the corpus, the catalogue and its earlier finds.
set -euo pipefail
build=$1

for source in tests/fuzz/*.cpp; do
  name=$(basename "$source" .cpp)
  options=(-max_total_time="$2" -max_len=4096 -timeout=20 -artifact_prefix="$build/$name-")
  [[ ! -f tests/fuzz/$name.dict ]] || options+=(-dict="tests/fuzz/$name.dict")
  mkdir -p "$build/finds/$name"
  "$build/fuzz_$name" "${options[@]}" "$build/finds/$name" traces/corpus checker/catalogue
done
