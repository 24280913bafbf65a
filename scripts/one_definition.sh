#!/usr/bin/env bash
# usage: one_definition.sh FOLDER...
# Fails if two types in one namespace have the same name. The linker would take the constructor of
# one for the other's, without a word, and only in builds that do not inline it.
set -euo pipefail
# shellcheck disable=SC2016
find "$@" -name '*.[ch]pp' -print0 | sort -z | xargs -0 awk '
  FNR == 1 { space = ""; hidden = 0 }
  /^namespace advocate/ { space = $2 }
  /^namespace [a-z_]+ \{/ && $2 != "advocate" { space = space "::" $2 }
  /^namespace \{/ { hidden = 1 }
  /^\}  \/\/ namespace$/ { hidden = 0 }
  !hidden && /^(struct|class|enum class) [A-Za-z0-9:]+ .*[{:]/ {
    name = space "::" ($1 == "enum" ? $3 : $2)
    if (name in seen) { print FILENAME ": " name " is also defined in " seen[name]; status = 1 }
    seen[name] = FILENAME
  }
  END { exit status }'
