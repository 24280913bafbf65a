// The ways in which commands are given games: files, folders, and moves typed as options.
#pragma once

#include "cli/command.hpp"
#include "traces/recorded.hpp"

namespace advocate::cli {

struct TraceInput {
  std::string burns;
  std::string columns;
  std::vector<std::string> settings;

  /// `--burns`, `--columns` and `--rule`, and then the command's own.
  std::vector<Option> options(const std::vector<Option>& own);

  /// The game of `--burns` or of `--columns`, if one of them was given.
  [[nodiscard]] std::optional<Recorded> typed() const;

  /// The traces of a file, under the rules that `--rule` changes.
  [[nodiscard]] std::vector<Recorded> read(const std::string& file) const;

  /// The typed game, and the traces of all these files and folders. What cannot be reached in a
  /// folder goes to `skipInput`.
  [[nodiscard]] std::vector<Recorded> all(const std::vector<std::string>& paths) const;
};

/// As `withSettings`, but a rule that the game does not have is an error.
Rules withSettingsOf(Game game, const Rules& rules, const std::vector<std::string>& settings);

}  // namespace advocate::cli
