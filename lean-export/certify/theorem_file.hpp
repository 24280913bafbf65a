// A file in the form that Prove2Me takes: what a user's theorem rests on, and `theorem solution`.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "checker/language/theorem.hpp"

namespace advocate::lean {

/// Tactics for one statement, and what they need in front of them.
struct Script {
  std::set<std::string> imports;
  std::vector<std::string> parts;  ///< Texts of lemmas. A file has each only once.
  std::string tactics;
};

/// Its functions throw `language::Unsupported` for a theorem that cannot be repeated elsewhere.
class TheoremFile {
 public:
  /// Our lemmas have namespaces of their own, and other theorems come after what the goal rests on,
  /// so neither has a say in its meaning. The goal is added last.
  explicit TheoremFile(const language::Theorem& goal);

  void addLemmas(const std::string& text) {
    if (declared_.insert(text).second) lemmas_ += text;
  }
  /// `statement` is a format for the theorem's own, such as `¬ ({})`.
  void add(const language::Theorem& theorem, const std::string& name, const Script& script,
           std::string_view statement = "{}");

  [[nodiscard]] std::string text() const;

 private:
  /// Adds its imports and helpers. Any commands that it needs begin with a section, left open.
  std::string commandsFor(const language::Theorem& theorem);
  void addHelpers(const language::Source& source, bool isOfGoalsFile);
  void addImport(const std::string& module);
  void refuseCapture(const std::string& theirs, const std::string& tactics) const;

  const language::Theorem& goal_;
  std::set<std::string> imports_;
  std::set<const language::Source*> helpers_;
  std::set<std::string> declared_;
  std::string lemmas_;
  std::string ground_;
  std::string theorems_;
};

}  // namespace advocate::lean
