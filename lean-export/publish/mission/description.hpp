// Titles, statements in words and sources, from docstrings.
#pragma once

#include "checker/language/theorem.hpp"
#include "lean-export/publish/mission/mission.hpp"

namespace advocate::lean {

/// A docstring's first line is the title if a blank line follows it, and a line that begins
/// `Source:` takes the place of `source`. Without any other words, the Lean `statement` is quoted.
Description describeTheorem(const language::Theorem& theorem, const std::string& statement,
                            const std::string& source);
bool hasWords(const language::Theorem& theorem);

/// Lists the names and the docstrings of these commands.
Description describeModule(const std::string& module, const std::vector<std::string>& commands,
                           const std::string& source);

}  // namespace advocate::lean
