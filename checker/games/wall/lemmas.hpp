// The wall game's rules and invariants as Lean text, which Z3 and Lean's kernel both work from.
#pragma once

#include <string_view>

namespace advocate::wall {

/// Neither has a header. They need the walk's module imported, and its namespace open.
std::string_view rulesText();
std::string_view invariantsText();

}  // namespace advocate::wall
