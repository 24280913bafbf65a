// Claims about σ̂_n and Σ_n fail only on long games, which no small scope holds. So they are also
// run on the escapes that the hunter finds.
#pragma once

#include "checker/engines/request.hpp"

namespace advocate::sigma {

/// For a claim of `peel`'s over one path of squares and some `Nat`s, under the default rules. The
/// escapes are only candidates: the claim is run on Lean's definitions. Throws what `attempt`
/// catches.
std::optional<engines::Example> refuteByEscape(const language::Claim& claim, const Stop& stop);

}  // namespace advocate::sigma
