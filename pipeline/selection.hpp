// Which theorems the arguments of `check` name.
#pragma once

#include <string>
#include <vector>

#include "checker/language/theorem.hpp"
#include "lean-export/read/readers.hpp"

namespace advocate::pipeline {

struct Selected {
  language::Theorem theorem;
  std::vector<std::string> arguments;  ///< Those of `check` that select just this theorem.
  bool inCatalogue = false;
  std::string stem;  ///< A name for its files that is safe, and that no other theorem has.
};

struct Selection {
  std::vector<Selected> theorems;
  std::vector<InputError> errors;           ///< One bad file does not stop the others.
  std::vector<language::Warning> warnings;  ///< Those of the theorems, once for each file.
  std::size_t cutShort = 0;                 ///< So many of the errors are no fault of the input's.
};

/// Gives each its `stem`.
void nameFiles(std::vector<Selected>& theorems);

/// Each target is a file, `FILE:LINE`, a folder, or a name in the catalogue; none stands for the
/// whole catalogue. That has the statements about whole games only `withWholeGames`, or where
/// `only` names them. If `only` has names, other theorems are left out. There is at least one
/// theorem or one error.
Selection selectTheorems(const std::vector<std::string>& targets,
                         const std::vector<std::string>& only, lean::Readers& readers,
                         bool withWholeGames = false);

/// Their places in the given order, except that what a theorem has in sight is brought before it.
std::vector<std::size_t> importsFirst(const std::vector<Selected>& theorems,
                                      lean::Readers& readers);

}  // namespace advocate::pipeline
