// A theorem as it was read from a Lean file.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "checker/language/term.hpp"
#include "checker/support/stop.hpp"

namespace advocate::language {

/// A statement or a helper as its author wrote it, with what it takes to repeat it in another file.
struct Source {
  std::string text;    ///< A statement as one term, or what follows a helper's name.
  std::string name;    ///< A helper's full name.
  std::string module;  ///< The name by which the module of a helper was imported, if it was.
  bool isType = false;
  bool recursive = false;
  std::set<std::string> libraries;     ///< The Definitions and library modules behind a statement.
  std::vector<std::string> variables;  ///< The `variable` binders that a helper mentions.
  std::map<std::string, std::string> names;            ///< The full name behind each shortened one.
  std::vector<std::shared_ptr<const Source>> helpers;  ///< Those that it names.
  std::shared_ptr<const std::string> file;  ///< The whole text in which a statement stands.
};

/// What it takes to repeat a statement that Lean has read, at the top level of another file.
struct Restatement {
  struct Constant {
    std::string name;
    std::string module;  ///< Empty if it is the file's own.
    bool isStuck;        ///< The kernel computes with it only once it is unfolded.
    bool isRecursive;
  };

  std::string text;
  std::vector<std::string> imports;
  std::vector<std::string> commands;  ///< Those of its file that it may need.
  std::vector<std::string> opens;
  std::vector<Constant> constants;  ///< Behind it: the user's, the games' and a few of the library.
};

/// What Lean takes a statement to mean where it stands. A `solution` must mean the same.
struct Original {
  std::string meaning;                 ///< The digest of `Meaning.lean`.
  std::vector<std::string> unexposed;  ///< The definitions whose bodies it cannot see.
};

/// What a proof within a definition or a statement had to show, when Lean left it out.
struct LeftOutProof {
  std::string description;  ///< Of the proof: its line, its declaration and its goal.
  TermPtr statement;
};

/// Something that is read here, and that Lean will not accept as the file stands.
struct Warning {
  Place place;
  std::string message;
};

enum class ReadBy { builtin, lean };

constexpr std::string_view nameOf(ReadBy reader) {
  return reader == ReadBy::lean ? "lean" : "builtin";
}

/// Each type variable, with the type at which it is tried.
using ChosenTypes = std::vector<std::pair<std::string, std::string>>;

/// How the term that is run comes from the statement: the `Trial` of Generic.lean.
struct Trial {
  int index = 0;
  ChosenTypes types;
  std::vector<std::string> reductions;  ///< None if it is the statement itself.
  int weight = 1;
};

struct Theorem {
  std::string name;       ///< As declared, such as `lemma5`; `example` for an example.
  std::string fullName;   ///< With its namespaces.
  std::string docstring;  ///< The text of its `/-- … -/`, if any.
  Place place;            ///< Of its keyword.
  int firstLine = 0;      ///< Its docstring, attributes and proof lie within these lines.
  int lastLine = 0;
  /// The closed statement, with binders and hypotheses as `∀` and `→`, or why it cannot be read.
  std::variant<TermPtr, Unsupported> statement;
  Source source;  ///< Only its `file`, unless the built-in reader has read the statement.
  /// Those of its helpers and variables too, so that several theorems may have the same one.
  std::vector<Warning> warnings;
  ReadBy reader = ReadBy::builtin;
  std::optional<Restatement> restatement;  ///< If it was asked for, and Lean found one.
  std::optional<Original> original;        ///< Likewise.
  /// What a proof has to state instead, where those two are only of the lowest universes.
  std::optional<std::pair<std::optional<Restatement>, std::optional<Original>>> inAllUniverses;
  std::vector<LeftOutProof> obligations;  ///< Those that the statement rests on.
  std::optional<StopCause> stoppedBy;     ///< If that is why the statement was not read.
  Trial trial;
  std::vector<Theorem> otherTrials;
};

}  // namespace advocate::language
