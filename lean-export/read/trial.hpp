// Trying a Lean on terms with known values. The translator rests on how Lean represents terms,
// which a new release may change without any error to show for it.
#pragma once

#include "lean-export/read/lean_reader.hpp"

namespace advocate::lean {

/// Why this reader cannot be trusted, if it gets a term of Known.lean wrong. One that it refuses
/// leads to no verdict, and so does not count. Throws `Unread`, or `Stopped`.
std::optional<std::string> faultOf(LeanReader& reader, const Stop& stop);

}  // namespace advocate::lean
