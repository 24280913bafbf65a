#!/usr/bin/env bash
# Sees that there is a Lean 4.33 or later, on PATH or in the user's cache. Exits 1, saying how to get
# one, if not.
set -euo pipefail
folder=${XDG_CACHE_HOME:-$HOME/.cache}/advocate/lean-4.33

recent() { [[ $("$1" --version 2>/dev/null) =~ version\ 4\.([0-9]+) ]] && ((BASH_REMATCH[1] >= 33)); }

while read -r lean; do
  if recent "$lean"; then exit 0; fi
done < <(type -aP lean "$folder/bin/lean")
if "$(dirname "$0")/conda.sh" "$folder" 'lean4=4.33' && recent "$folder/bin/lean"; then exit 0; fi
cat >&2 <<END
Lean 4.33 is missing, so whatever needs Lean does not run. Everything else works.
To get it, put Lean 4.33 on PATH; or install micromamba, mamba or conda and run \`make lean\`,
which fetches it from conda-forge into $folder (3.7 GB).
END
exit 1
