#!/usr/bin/env bash
# Sees that there is a Lean, on PATH or in the user's cache. Exits 1, saying how to get one, if not.
set -euo pipefail
folder=${XDG_CACHE_HOME:-$HOME/.cache}/advocate/lean-4.33

if command -v lean >/dev/null || [[ -x $folder/bin/lean ]]; then exit 0; fi
if "$(dirname "$0")/conda.sh" "$folder" 'lean4=4.33' && [[ -x $folder/bin/lean ]]; then exit 0; fi
cat >&2 <<END
Lean is missing, so whatever needs Lean does not run. Everything else works.
To get it, put Lean 4.33 on PATH; or install micromamba, mamba or conda and run \`make lean\`,
which fetches it from conda-forge into $folder (3.7 GB).
END
exit 1
