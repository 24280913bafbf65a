#include "lean-export/publish/mission/description.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "lean-export/library/declarations.hpp"
#include "lean-export/library/text.hpp"
#include "lean-export/publish/mission/katex.hpp"
#include "lean-export/publish/prove2me.hpp"

namespace advocate::lean {
namespace {

std::string trimmed(std::string_view text) {
  constexpr const char* blanks = " \t\r\n";
  const std::size_t start = text.find_first_not_of(blanks);
  if (start == std::string_view::npos) return "";
  return std::string(text.substr(start, text.find_last_not_of(blanks) + 1 - start));
}

// The parts of a docstring, any of which may be empty.
Description partsOf(const std::string& docstring) {
  constexpr std::string_view label = "Source:";
  Description parts;
  std::string rest;
  bool inSource = false;  // It runs to the end of its paragraph.
  for (const std::string& line : splitAt(replaced(docstring, "\r", ""), "\n")) {
    const std::string bare = trimmed(line);
    const bool begins = bare.starts_with(label);
    inSource = begins || (inSource && !bare.empty());
    if (inSource) {
      parts.source = trimmed(parts.source + " " + trimmed(bare.substr(begins ? label.size() : 0)));
    } else {
      rest += (bare.empty() ? bare : line) + "\n";
    }
  }
  parts.words = trimmed(rest);
  const std::size_t end = parts.words.find('\n');
  if (end == std::string::npos || parts.words[end + 1] != '\n') return parts;
  if (const std::string title = withKatex(parts.words.substr(0, end)); isTitle(title)) {
    parts.title = title;
    parts.words = trimmed(parts.words.substr(end));
  }
  return parts;
}

// The name is in ASCII.
std::string titleFrom(const std::string& name) { return name.substr(0, longestTitle); }

}  // namespace

bool hasWords(const language::Theorem& theorem) {
  return !partsOf(theorem.docstring).words.empty();
}

Description describeTheorem(const language::Theorem& theorem, const std::string& statement,
                            const std::string& source) {
  const Description given = partsOf(theorem.docstring);
  return {given.title.empty() ? titleFrom(theorem.fullName) : given.title,
          given.words.empty() ? fmt::format("In Lean:\n\n````lean\n{}\n````", statement)
                              : withKatex(given.words),
          given.source.empty() ? source : given.source};
}

Description describeModule(const std::string& module, const std::vector<std::string>& commands,
                           const std::string& source) {
  std::string list;
  for (const std::string& command : commands) {
    const reader::TokenFile file = reader::tokenize("", command, Stop());
    const auto docstring =
        std::ranges::find(file.tokens, reader::Token::Class::docstring, &reader::Token::kind);
    const std::vector<Declared> declared = declarationsIn(file);
    if (declared.empty()) continue;
    list += fmt::format("\n- `{}`", declared.front().name);
    // A later one is that of a field or a constructor.
    if (docstring < std::ranges::find(file.tokens, declared.front().keyword, &reader::Token::text))
      list += ": " + withKatex(replaced(trimmed(docstring->text), "\n", " "));
  }
  return {titleFrom(definitionNameOf(module)),
          list.empty() ? "Notation and instances for the problems of this mission."
                       : "This module defines:\n" + list,
          source};
}

}  // namespace advocate::lean
