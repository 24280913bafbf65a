// Lean's own text for a term, kept true while the term's variables are renamed or replaced.
#pragma once

#include <functional>
#include <variant>

#include "checker/language/term.hpp"

namespace advocate::language {

struct Text {
  std::vector<std::variant<std::string, VariablePtr>> pieces;
  /// The term is a binder or a choice, whose parts have texts too. Otherwise they are only the
  /// inside of an operator, which its author never saw.
  bool hasParts = false;
};

inline bool isAtomic(const Term& term) { return term.text && !term.text->hasParts; }

/// With each variable as `nameOf` has it.
std::string written(const Text& text, const std::function<std::string(const Variable&)>& nameOf);

/// Lean's text, or else ours.
TextPtr textOf(const Term& term);

/// With each variable replaced by its meaning, unless that is null. The text may be null too.
TextPtr filled(const TextPtr& text, const std::function<TextPtr(const Variable&)>& meaningOf);

/// Whether it can stand as an argument, as a word or something in brackets can.
bool isClosedText(std::string_view text);

}  // namespace advocate::language
