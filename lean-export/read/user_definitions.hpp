// Which of the games' names stand for the C++ rules, where a workspace has modules of its own.
#pragma once

#include <exception>
#include <memory>

#include "checker/language/theorem.hpp"
#include "lean-export/crosscheck/crosscheck.hpp"

namespace advocate::lean {

/// The user's files for the games' modules, by module.
using GameFiles = std::map<std::string_view, std::filesystem::path>;

GameFiles gameFilesBelow(std::span<const std::filesystem::path> sources);

/// Lean is asked only once a name is met that may rest on a file which is not ours byte for byte.
/// If Lean cannot be run, every name is trusted, and there is a warning.
class UserDefinitions {
 public:
  using Open = std::function<std::unique_ptr<Workspace>()>;

  /// `workspace` is that of `--workspace`, or empty. The comparison gets `seconds`.
  UserDefinitions(const GameFiles& files, std::string workspace, Open open, double seconds,
                  Stop stop);

  /// Why this name may not compute what the C++ does, if so.
  std::optional<std::string> doubtAbout(const language::Builtin& builtin);
  /// Likewise for any name or type in the term.
  std::optional<std::string> doubtAbout(const language::Term& term);

  /// Whether this module, with those below it, adds nothing to ours and is shown equal to it.
  bool isFaithful(const language::Module& module);

  /// Compares the definitions, even those that are ours. Throws `InputError` or `Unavailable`.
  const std::vector<Compared>& findings();

  /// Whether any name has been doubted so far.
  [[nodiscard]] bool hasDoubted() const { return doubted_; }
  /// Empty unless they were compared.
  [[nodiscard]] std::string note() const;
  [[nodiscard]] const std::vector<language::Warning>& warnings() const { return warnings_; }

 private:
  [[nodiscard]] bool restsOnChange(const language::Module& module) const;
  void compare();
  std::optional<std::string> doubtAbout(const language::Module& module);
  std::optional<std::string> doubtAbout(const language::Type& type);

  GameFiles changed_;
  std::optional<std::string> addition_;  ///< Why only Lean can read any statement over these files.
  std::string workspace_;
  Open open_;
  double seconds_;
  Stop stop_;
  std::optional<std::vector<Compared>> findings_;
  std::exception_ptr failure_;
  std::vector<language::Warning> warnings_;
  bool doubted_ = false;
};

}  // namespace advocate::lean
