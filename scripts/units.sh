#!/usr/bin/env bash
# usage: units.sh UNIT...
# Finds two faults of which a compiler is silent when it gets sources through a unit's #include lines:
# a constant that nothing uses, and helpers of one name, where a call could get the other file's.
set -euo pipefail
status=0
for unit in "$@"; do
  mapfile -t sources < <(sed -n 's/^#include "\(.*\)"$/\1/p' "$unit")
  awk '
    function fail(fault) { print fault; status = 1 }
    FNR == 1 { hidden = 0 }
    /^namespace advocate/ { space = $2 }
    /^namespace \{/ { hidden = 1 }
    /^\}  \/\/ namespace$/ { hidden = 0 }
    {
      sub(/(^| )\/\/.*/, "")
      for (i = split($0, words, /[^A-Za-z0-9_]+/); i > 0; i--) uses[FILENAME, words[i]]++
    }
    hidden && /^[A-Za-z]/ && match($0, /[ *&][A-Za-z0-9_]+( =|[({[])/) {
      name = substr($0, RSTART + 1, RLENGTH - 2)
      sub(/ /, "", name)
      place = FILENAME ":" FNR ": " name
      if (/^const(expr)? /) constants[FILENAME, name] = place
      if (substr($0, RSTART + RLENGTH - 1, 1) != "(") next
      if (!((space, name) in homes)) homes[space, name] = FILENAME
      if (homes[space, name] != FILENAME) fail(place " is also a helper in " homes[space, name])
    }
    END {
      for (key in constants) if (uses[key] == 1) fail(constants[key] " is not used")
      exit status
    }' "${sources[@]}" </dev/null || status=1
done
exit "$status"
