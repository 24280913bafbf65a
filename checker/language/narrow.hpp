// A general term as one of the fragment, so that the circuits can take it.
#pragma once

#include "checker/language/term.hpp"

namespace advocate::language {

/// Whether it calls one of the games' definitions as Lean has it, which no `--rule` changes.
bool hasGameText(const Term& term);

/// Whether the circuits can take it as it stands.
bool isOfFragment(const Term& term);

/// The term itself, if that is so. Otherwise functions and finsets are worked out of it where they
/// are written down, and the games' definitions become their built-in names where the arguments
/// allow. Any other of those is opened, unless `keepsGames`, since its text follows the default
/// rules. Throws `Unsupported`.
TermPtr narrow(const TermPtr& term, bool keepsGames);

}  // namespace advocate::language
