// What the reader makes of a text, as text.
#pragma once

#include <fmt/format.h>

#include "checker/language/print.hpp"
#include "checker/reader/reader.hpp"
#include "tests/catch.hpp"

namespace advocate::reader {

/// The statement, or `line:column: reason`.
inline std::string summary(const Theorem& theorem) {
  if (const auto* statement = std::get_if<TermPtr>(&theorem.statement)) return show(**statement);
  const auto& reason = std::get<language::Unsupported>(theorem.statement);
  return fmt::format("{}:{}: {}", reason.place.line, reason.place.column, reason.what());
}

/// Of the last theorem of a file.
inline std::string lastOf(const std::string& text) {
  const std::vector<Theorem> theorems = Reader().readText("test.lean", text);
  REQUIRE_FALSE(theorems.empty());
  return summary(theorems.back());
}

/// Of `example : statement`, which is on line 2 after any helpers on line 1.
inline std::string reading(const std::string& statement, const std::string& before = "") {
  return lastOf("open AngelDevil SneakyAngel " + before + "\nexample : " + statement + " := sorry");
}

/// Likewise of a `theorem`, which differs in the section variables that it takes.
inline std::string theoremReading(const std::string& statement, const std::string& before = "") {
  return lastOf("open AngelDevil SneakyAngel " + before + "\ntheorem t : " + statement +
                " := sorry");
}

/// The full names of a file's theorems, each followed by a space.
inline std::string theoremsOf(const std::string& text) {
  std::string names;
  for (const Theorem& theorem : Reader().readText("test.lean", text))
    names += theorem.fullName + " ";
  return names;
}

inline bool has(const std::string& text, const std::string& part) {
  UNSCOPED_INFO(text.substr(0, 300));
  return text.find(part) != std::string::npos;
}

inline std::string repeated(const std::string& text, int times) {
  std::string all;
  for (int i = 0; i < times; ++i) all += text;
  return all;
}

/// `file:line:column: cause`, or an empty text if nothing is thrown.
template <class Action>
std::string inputErrorOf(const Action& action) {
  try {
    action();
  } catch (const InputError& error) {
    return describe(error.place) + ": " + error.what();
  }
  return "";
}

}  // namespace advocate::reader
