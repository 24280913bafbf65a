// Values as Lean terms, and small tools for the text that we write.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "checker/rules/wall.hpp"

namespace advocate::lean {

std::string literal(Int number);
std::string literal(Point v);
std::string literal(Side d);
std::string literal(const Wall& wall);
std::string literal(const Burn& burn);

/// `[a, b]`, broken into lines that continue with `indent` spaces, or on one line if that is 0.
std::string listOf(std::span<const std::string> entries, std::size_t indent = 0);

template <class Values>
std::vector<std::string> literals(const Values& values) {
  std::vector<std::string> texts;
  texts.reserve(values.size());
  for (const auto& value : values) texts.push_back(literal(value));
  return texts;
}

/// The `Set` of these squares.
std::string setOf(std::span<const Point> squares);

/// The Devil who makes these burns and then passes.
std::string scriptOf(std::string_view burns);

/// The text as Lean must be given it, which is without a byte-order mark.
std::string_view withoutMark(std::string_view text);

/// A Lean name without its `«` and `»`.
std::string unquotedName(std::string_view name);

/// The lines two columns further in, with `first` in the margin of the first.
std::string indented(std::string_view lines, std::string_view first);

/// Any text, as one line of comment.
std::string commentLine(std::string_view text);

/// `text` with each `from` turned into `to`.
std::string replaced(std::string_view text, std::string_view from, std::string_view to);

std::vector<std::string> splitAt(std::string_view text, std::string_view separator);

/// What follows the first `key`, up to any of the characters `ends`.
std::string textAfter(const std::string& text, const std::string& key, const char* ends);

/// The text between `namespace NAME` and `end NAME`.
std::string inNamespace(std::string_view name, std::string_view text);

}  // namespace advocate::lean
