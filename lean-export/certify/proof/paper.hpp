// Our Lean proofs of "Sneaky Angel and Devil Game", which are the modules in Paper/.
#pragma once

#include <map>
#include <optional>

#include "lean-export/certify/theorem_file.hpp"

namespace advocate::lean {

/// Each module's text, by the name under which a workspace can import it.
std::map<std::string, std::string> paperModules();

/// The name in the paper's proofs of one of the catalogue's theorems.
std::string paperNameOf(std::string_view theorem);

enum class Bringing {
  imported,  ///< From `paperModules`.
  inFull,    ///< As Prove2Me needs it.
};

/// Proves any statement that is by definition that of this theorem of the catalogue. There is none
/// if the paper's proofs lack the theorem.
std::optional<Script> citingPaper(std::string_view theorem, Bringing bringing);

/// For a statement about σ_n: from the facts about its summary, by linear arithmetic.
Script fromSummary(const language::Term& statement);

}  // namespace advocate::lean
