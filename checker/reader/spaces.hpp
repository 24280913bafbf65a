// Characters that look like a space, or like nothing, and that Lean rejects. They come with text
// that is pasted from a page or a paper.
#pragma once

#include "checker/language/theorem.hpp"
#include "checker/support/stop.hpp"

namespace advocate::reader {

struct PlainText {
  std::string text;
  std::vector<language::Warning> warnings;  ///< For the first of each such character.
};

/// The text of the file `name` as it looks. Comments, strings and `«…»` stay as they are.
PlainText withPlainSpaces(const std::string& name, std::string_view text, const Stop& stop = {});

}  // namespace advocate::reader
