#!/usr/bin/env bash
# usage: layers.sh FOLDER
# Fails if a source in that copy of the project includes one from a later folder of this list.
set -euo pipefail
cd "$1"
set -- checker/{rules,support,language,interpreter,circuit,engines,games,reader,catalogue} smt traces \
  lean-export/{library,run,publish/vectors,crosscheck,read,certify,publish/mission,publish/tactic} pipeline cli
status=0
while (($# > 1)); do
  folder=$1
  shift
  if [[ -d $folder ]] && grep -rnE "#include \"($(IFS='|' && echo "$*"))/" "$folder"; then status=1; fi
done
exit "$status"
