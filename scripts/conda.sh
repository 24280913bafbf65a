#!/usr/bin/env bash
# usage: conda.sh FOLDER PACKAGE...
# Makes FOLDER an environment of these conda-forge packages, unless it is one already.
set -euo pipefail
folder=$1
shift

[[ ! -d $folder/conda-meta ]] || exit 0
if ! conda=$(type -P micromamba || type -P mamba || type -P conda); then
  echo "None of micromamba, mamba and conda is on PATH." >&2
  exit 1
fi
echo "Installing from conda-forge, once, into $folder: $*"
mkdir -p "$(dirname "$folder")"
trap 'rm -rf "$folder"' EXIT  # Half an environment would pass for a whole one.
"$conda" create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "$@"
trap - EXIT
