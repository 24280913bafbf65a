// Moves as people paste or type them. Failures throw `InputError` at a place in `name`.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "checker/rules/board.hpp"

namespace advocate {

/// `[some (0, 3), none]` as in Lean, `[[0,3], null]` as in JSON, or just `(0,3), (1,3)`.
std::vector<Burn> readBurnList(std::string_view text, const std::string& name);

/// `0,0,1,2`, with or without brackets.
std::vector<Int> readColumnList(std::string_view text, const std::string& name);

/// `[(0, 0), (0, 1)]`, in the same spellings as a burn list.
std::vector<Point> readSquareList(std::string_view text, const std::string& name);

}  // namespace advocate
