#!/usr/bin/env bash
# usage: lint.sh BUILD_FOLDER JOBS RUN_CLANG_TIDY
# Runs every linter from the project's folder. The build folder needs only its precompiled headers.
set -uo pipefail
build=$1
status=0
trap 'status=1' ERR  # One linter's findings do not hide another's.

folders=(checker cli lean-export pipeline scripts smt tests traces)

# each PATTERN COMMAND... runs the command on the project's files of that name.
each() {
  find "${folders[@]}" -name "$1" -exec "${@:2}" {} +
}

scripts/layers.sh .
scripts/one_definition.sh "${folders[@]}"
find "$build" -name 'unity_*.cxx' ! -path '*/advocate_embedded.dir/*' -exec scripts/units.sh {} +
each '*.[ch]pp' clang-format --dry-run --Werror
each '*.py' flake8 --max-line-length 100
each '*.sh' shellcheck .ci/run

if [[ ! -d $build/node_modules/eslint ]]; then
  npm install --silent --no-save --prefix "$build" eslint@9 @eslint/js@9 globals@15
fi
NODE_PATH=$build/node_modules "$build/node_modules/.bin/eslint" \
  --config scripts/eslint.config.js traces scripts

"$3" -p "$build" -j "$2" -quiet -hide-progress -config-file .clang-tidy '^(?!.*/(embedded/|advocate_embedded|precompiled))'
exit "$status"
