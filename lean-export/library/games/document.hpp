// A Lean file of theorems about games, with the imports and the lemmas that they need.
#pragma once

#include <set>
#include <span>
#include <string>
#include <vector>

#include "lean-export/library/games/facts.hpp"

namespace advocate::lean {

/// The most rounds that one game may have, to be written as Lean.
inline constexpr Int maxLeanRounds = 1'000'000;

inline constexpr Int usualDirectDeletions = 12;

/// Whether no definition has these rules, so that theorems speak of a copy of our own.
bool isWhatIf(Game game, const Rules& rules);

/// The trace with the values that were recorded, right or wrong, and the rest as computed. There is
/// none if they do not have the shape of this game: a list's length is wrong, say.
std::optional<Trace> asRecorded(const Recorded& recorded, const Trace& computed);

class Document {
 public:
  /// Sneaky games of up to `directDeletions` deletions are checked by running the definitions.
  explicit Document(Int directDeletions = usualDirectDeletions)
      : directDeletions_(directDeletions) {}

  /// Adds a theorem, under a comment, and returns its statement. Throws `InputError` for a game of
  /// more than `maxLeanRounds` rounds.
  std::string addGame(const std::string& name, const std::string& comment, const Trace& trace);
  std::string addSingleSteps(const std::string& name, const Rules& rules,
                             std::span<const SingleStep> steps);

  /// Adds the game and its single steps, as `trace_N` and `trace_N_steps`. Returns those names.
  std::vector<std::string> addNumbered(const std::string& origin, const Trace& trace,
                                       std::span<const SingleStep> steps);

  /// The whole file, which imports only modules of Definitions.
  [[nodiscard]] std::string text() const;

  /// Its four parts.
  [[nodiscard]] std::string imports() const;
  [[nodiscard]] const std::string& lemmas() const { return lemmas_; }
  [[nodiscard]] std::string opens() const;
  [[nodiscard]] const std::string& theorems() const { return theorems_; }

 private:
  Namespaces prepareWall(const Rules& rules);
  Namespaces prepareSneaky(const Trace& trace, bool direct);
  void need(const std::string& space, const std::string& text);
  std::string add(const std::string& name, const std::string& comment, const Fact& fact,
                  const Namespaces& names);

  Int directDeletions_;
  Int games_ = 0;
  std::set<std::string_view> imports_;
  std::set<std::string> included_;
  std::string lemmas_;
  std::string theorems_;
};

}  // namespace advocate::lean
