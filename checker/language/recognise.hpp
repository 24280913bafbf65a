// Putting the games' built-in names in place of their Lean text.
#pragma once

#include "checker/language/term.hpp"

namespace advocate::language {

/// Whether it calls one of the games' definitions as Lean has it, which no `--rule` changes.
bool hasGameText(const Term& term);

/// Whether it has neither that text nor anything general.
bool isOfFragment(const Term& term);

struct Recognition {
  /// Functions become players where their type is one's, so the engines get the atoms of a play.
  bool hasPlayers;
  /// No game's text may be left, since that follows the default rules.
  bool isWhatIf;
  /// Only what is about a play gets its name. The interpreter can run the rest on open values.
  bool keepsText = false;
};

/// Each call of a game's definition becomes its built-in name where the arguments allow. Throws
/// `Unsupported`, as it does if a player is used in another way.
TermPtr recognise(const TermPtr& term, Recognition how);

}  // namespace advocate::language
