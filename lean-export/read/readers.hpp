// Which of the two readers reads each theorem, and over whose definitions.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "checker/reader/reader.hpp"
#include "lean-export/read/lean_reader.hpp"
#include "lean-export/read/project.hpp"
#include "lean-export/read/user_definitions.hpp"
#include "lean-export/read/witness.hpp"

namespace advocate::lean {

/// `builtin` or `lean`. Nothing for `auto`.
std::optional<language::ReadBy> readerNamed(std::string_view name);

/// The time that Lean has for a file with its imports, under this `--timeout`.
double secondsToRead(std::optional<double> timeout);

/// Unless one reader is asked for, Lean gets what the built-in reader refuses, and what rests on a
/// definition of the user's that was not shown to be the C++ rule.
///
/// Reading throws `InputError` for a file that cannot be used, `Unavailable` if Lean was asked for
/// and is missing, and `Stopped`. Where reading is cut short and the file's theorems can still be
/// listed, they come without their statements instead.
class Readers {
 public:
  struct Options {
    std::optional<language::ReadBy> reader;
    std::string workspace;  ///< Empty for each file's own.
    std::optional<double>
        timeout;            ///< For a file with its imports, if more than Lean needs to start.
    bool restates = false;  ///< Whether a theorem that Lean reads gets its `restatement`.
    bool explains = false;  ///< Whether it gets Lean's text for the whole statement.
  };

  /// Lean is started only for the theorems that are wanted. The others are only listed.
  using Wanted = std::function<bool(const language::Theorem&)>;

  Readers(Options options, const Stop& stop);

  /// `-` is standard input.
  std::vector<language::Theorem> readFile(const std::string& path, const Wanted& wanted);
  std::vector<language::Theorem> readCatalogue(const Wanted& wanted);

  /// The theorems of this name in the file or the part of the catalogue that a report names. There
  /// are none if it can no longer be read.
  std::vector<language::Theorem> findAgain(const std::string& file, const std::string& fullName);

  /// One of the user's files.
  struct Module {
    std::string name;  ///< By which it is imported, if it is.
    std::string file;
    std::shared_ptr<const std::string> text;
    Project project;
  };
  /// Those that the theorem's file imports, each after its own imports, and then that file.
  const std::vector<Module>& modulesInSight(const language::Theorem& theorem);
  /// It has no theorems if it cannot be read.
  std::vector<language::Theorem> readModule(const Module& module);

  /// Has Lean check these findings on theorems that it has read here, in one run for each file.
  /// Any that it does not accept becomes `undecided`, also if the run is cut short.
  void confirm(std::span<const Case> cases);

  /// Throws `Unavailable` unless the Lean of this file gets the known terms right.
  void tryLeanOf(const std::string& file);

  /// A closed term, after `contextFile` unless that is empty. Throws `language::Unsupported` too.
  language::TermPtr readTerm(const std::string& text, const std::string& contextFile);

  /// What Lean has translated by itself, while it was at work on this file.
  language::TermPtr readTranslation(const std::shared_ptr<const nlohmann::json>& reading,
                                    const std::string& file);

  /// Whether the wall game's modules, as this file would import them, mean what the published do.
  bool hasPublishedWall(const std::string& file);

  /// The cross-check of `Options::workspace`, if any. Throws `InputError` or `Unavailable`.
  std::vector<Compared> workspaceFindings();

  /// Says which definitions the verdicts on what has been read are about.
  [[nodiscard]] std::string definitionsNote() const;
  /// Whether any statement has the user's text in place of a C++ rule.
  [[nodiscard]] bool usedOwnText() const;
  /// Whether that is so, or a project was read with another Lean or package than it asks for.
  [[nodiscard]] bool needsNote() const { return usedOwnText() || !toolchains_.unmetPins().empty(); }
  /// Whether reading was stopped, or Lean crashed or could not be run when it was needed.
  [[nodiscard]] bool wasCutShort() const { return cutShort_; }
  /// Whether that is so, or Lean could not load a file's imports, or rejected a statement while
  /// it lacked the project's Mathlib. None is to be taken for a pass.
  [[nodiscard]] bool leftUnread() const { return cutShort_ || unloaded_; }
  /// About workspaces. Those about a file go with its theorems.
  [[nodiscard]] std::vector<language::Warning> warnings() const;

 private:
  using Theorems = std::vector<language::Theorem>;

  struct Text {
    std::string name;
    std::string_view bytes;
    Project project;
  };

  reader::Reader& builtinFor(Project project);
  UserDefinitions& definitionsOf(const Project& project);
  LeanReader& leanFor(const Project& project);
  Trust trustIn(const Project& project);
  language::Theorem decoded(const LeanTheorem& read, const Project& project);
  std::optional<language::Unsupported> refusalOf(const language::Theorem& theorem,
                                                 const Project& project);
  [[nodiscard]] Extras extrasFor(const Text& text) const;
  Theorems read(const Text& text, const Wanted& wanted);
  Theorems readByEither(const Text& text, const Wanted& wanted);
  Theorems listUnread(const Text& text, const Unread& failure);
  Theorems readByLean(const Text& text, const Wanted& wanted);
  Theorems withLean(const Text& text, const Theorems& listed,
                    const std::vector<std::optional<language::Unsupported>>& refusals);
  Unread afterFailure();
  void addInSight(Module module, std::set<std::string>& seen, std::vector<Module>& modules);

  Options options_;
  Stop stop_;
  Toolchains toolchains_;
  std::map<Project, reader::Reader> builtins_;
  std::map<GameFiles, UserDefinitions> definitions_;
  std::map<Project, LeanReader> leans_;
  std::map<std::string, std::optional<std::string>> faults_;  ///< By the build of Lean.
  std::map<language::TermPtr, std::pair<std::shared_ptr<const Reread>, std::size_t>> origins_;
  std::map<std::string, std::vector<Module>> inSight_;  ///< By file, as is the next.
  std::map<std::string, std::shared_ptr<const std::string>> imported_;
  std::optional<Stop> grace_;  ///< For listing the theorems that there is no more time to read.
  bool cutShort_ = false;
  bool unloaded_ = false;
};

}  // namespace advocate::lean
