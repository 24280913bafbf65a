#!/usr/bin/env bash
# usage: packages.sh GROUP...
# Installs those Debian packages of these groups that are missing. Elsewhere it only names them.
set -euo pipefail

# PACKAGE:PROGRAM is not needed where the program is already on PATH.
members() {
  case $1 in
    build) echo g++:c++ cmake:cmake pkg-config:pkg-config python3:python3 libz3-dev libfmt-dev \
      nlohmann-json3-dev libcli11-dev libxxhash-dev libgmp-dev catch2 ;;
    test) echo z3:z3 cvc5:cvc5 parallel python3-jsonschema chromium:chromium procps:pgrep ;;
    clang) echo clang-22 libclang-rt-22-dev ;;
    lint) echo clang-format clang-tidy-22 flake8 shellcheck:shellcheck npm:npm ;;
    package) echo dpkg-dev file ;;
  esac
}

missing=()
for group in "$@"; do
  for member in $(members "$group"); do
    package=${member%:*}
    if [[ $member == *:* ]] && command -v "${member#*:}" >/dev/null; then continue; fi
    if [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) != installed ]]; then
      missing+=("$package")
    fi
  done
done
((${#missing[@]})) || exit 0

if ! command -v apt-get >/dev/null; then
  echo "This needs your system's versions of these Debian packages: ${missing[*]}"
  exit 0
fi
as_root=(env DEBIAN_FRONTEND=noninteractive)
if ((EUID != 0)); then
  if ! command -v sudo >/dev/null; then
    echo "Packages are missing. As root, run: apt-get install ${missing[*]}" >&2
    exit 1
  fi
  as_root=(sudo "${as_root[@]}")
fi
echo "Installing the missing packages with apt: ${missing[*]}"
"${as_root[@]}" apt-get update -qq
"${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
