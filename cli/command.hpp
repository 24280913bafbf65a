// What a command declares to the command line, and what commands share.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "checker/rules/rules.hpp"
#include "checker/support/error.hpp"
#include "checker/support/stop.hpp"

namespace advocate::cli {

enum class Exit { success = 0, refuted = 1, unusable = 2, inconclusive = 3 };

constexpr int codeOf(Exit exit) { return static_cast<int>(exit); }

constexpr Exit worse(Exit a, Exit b) {
  for (const Exit bad : {Exit::unusable, Exit::refuted, Exit::inconclusive})
    if (a == bad || b == bad) return bad;
  return Exit::success;
}

struct Number {
  std::optional<Int>* value;
  Int least;
  Int greatest;
};

/// A time that is more than 0.
struct Seconds {
  std::optional<double>* value;
};

struct Choice {
  std::string* value;
  std::vector<std::string> allowed;
};

struct Option {
  std::string names;  ///< `-o,--out`, or `TRACE` for a positional argument.
  std::variant<bool*, std::string*, std::vector<std::string>*, Number, Seconds, Choice> target;
  std::string help;
  std::string valueName;  ///< Such as `FILE`, for the help.
  bool required = false;
};

struct Command {
  std::string name;
  std::string summary;
  std::vector<std::string> examples;
  std::vector<Option> options;  ///< Their targets are owned by `run`.
  /// The `Stop` fires on Ctrl-C if `stoppable` is set. Otherwise Ctrl-C ends the program.
  std::function<Exit(const Stop&)> run;
  bool stoppable = false;
};

Option jsonOption(bool& json);
Option outOption(std::string& path, const std::string& help);
Option readerOption(std::string& reader);
Option ruleOption(std::vector<std::string>& settings);
Option seedOption(std::optional<Int>& seed);

/// `rules` with these `NAME=VALUE` settings applied.
Rules withSettings(Rules rules, const std::vector<std::string>& settings);

/// Whether standard output is a terminal, and `NO_COLOR` is unset or empty.
bool wantsColour();

/// Prints `file:line:column: error: cause` on standard error.
void report(const InputError& error);

/// As `report`, with `warning`.
void warn(const Place& place, const std::string& cause);

/// Reports an input that the command goes on without. The program then exits with 2.
void skipInput(const InputError& error);
bool anyInputSkipped();

}  // namespace advocate::cli
