// Which strings have code between braces. They look like any other: only the word before them
// tells.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "checker/reader/tokens.hpp"

namespace advocate::reader {

class Interpolation {
 public:
  Interpolation();

  /// Learns of the syntax that the file itself declares with `interpolatedStr`.
  void notice(const Token& token);

  /// Whether a string that follows these tokens is interpolated.
  [[nodiscard]] bool follows(const std::vector<Token>& tokens) const;

 private:
  std::map<std::string, int> operands_;  ///< How many may stand between each word and its string.
  std::string declared_;                 ///< The word in the current command's first string.
};

}  // namespace advocate::reader
