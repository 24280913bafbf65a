// A Lean file cut into commands. Proofs are not parsed: a command ends where the next one begins.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "checker/reader/tokens.hpp"

namespace advocate::reader {

struct LeanCommand {
  std::string keyword;
  Place place;  ///< Of the keyword.
  Cursor rest;  ///< From the keyword on.
  std::string docstring;
  std::set<std::string> modifiers;
  std::set<std::string> attributes;  ///< Every word within `@[…]`.
  int firstLine = 0;
  int lastLine = 0;
  bool forNext = false;  ///< It ends in `in`, and so holds for the next command only.

  [[nodiscard]] Cursor afterKeyword() const {
    Cursor in = rest;
    in.next();
    return in;
  }
};

std::vector<LeanCommand> splitCommands(const TokenFile& file);

}  // namespace advocate::reader
