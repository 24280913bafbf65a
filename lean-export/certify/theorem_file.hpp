// A file in the form that Prove2Me takes: what a user's theorem rests on, and `theorem solution`.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "checker/language/theorem.hpp"

namespace advocate::lean {

/// Options that keep long computations within Lean's limits, and its linters quiet.
inline constexpr const char* computingOptions =
    "set_option linter.all false\n"
    "set_option maxRecDepth 100000\n"
    "set_option synthInstance.maxSize 100000\n";

/// Tactics for one statement, and what they need in front of them.
struct Script {
  std::set<std::string> imports;
  std::vector<std::string> parts;  ///< Texts of lemmas. A file has each only once.
  std::string tactics;
  std::set<std::string> triggered;  ///< Lemmas that `grind` uses by their patterns, unnamed.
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
  /// The goal takes this theorem for a hypothesis, after those that it takes already.
  void assume(const language::Theorem& theorem);
  /// `statement` is a format for the theorem's own, such as `¬ ({})`.
  void add(const language::Theorem& theorem, const std::string& name, const Script& script,
           std::string_view statement = "{}");

  [[nodiscard]] std::string text() const;

 private:
  /// Opens a section, with those of its commands that the file does not have yet.
  std::string sectionFor(const language::Restatement& restatement);
  void refuseCapture(const std::string& theirs, const std::string& tactics) const;

  const language::Theorem& goal_;
  language::Restatement restated_;
  std::set<std::string> imports_;
  std::set<std::string> declared_;
  std::string lemmas_;
  std::string ground_;  ///< What the goal rests on.
  std::string theorems_;
  std::string hypotheses_;
};

}  // namespace advocate::lean
