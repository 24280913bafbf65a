// The one check of a proof or a disproof. Solution.lean compiles it among the modules that its
// theorem was read with, lists its axioms, and compares what it states with the theorem.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "checker/language/theorem.hpp"
#include "lean-export/certify/submission.hpp"
#include "lean-export/read/project.hpp"
#include "lean-export/run/workspace.hpp"

namespace advocate::lean {

class Kernel {
 public:
  /// The folder of `--workspace`, which may be empty.
  explicit Kernel(std::string workspace) : named_(std::move(workspace)) {}

  enum class Fault {
    proof,      ///< Lean has run to its end, so that another proof may fare better.
    statement,  ///< The proof is one of something else.
    other,
  };
  struct Objection {
    std::string text;
    Fault fault;
  };
  /// What a reduction rests on, and how long a file may take once its imports are compiled.
  struct Terms {
    std::vector<language::Theorem> assumed;   ///< Its first hypotheses.
    std::vector<language::Theorem> imported;  ///< Those whose axioms do not count.
    double seconds;
  };
  /// Why Lean has not accepted the text's `solution` as a proof or a disproof of the theorem, if it
  /// has not. The text gets back an import that it left out, if its meaning depends on that.
  std::optional<Objection> objectionTo(std::string& text, Submission kind,
                                       const language::Theorem& theorem, const Stop& stop,
                                       const Terms& terms = {.seconds = secondsToCompile});

  /// The theorem with Lean's `restatement` and `original`. Throws `language::Unsupported`, and what
  /// `LeanReader` does.
  language::Theorem asLeanReads(const language::Theorem& theorem, const Stop& stop);

  /// Runs the work, and gives the objection in place of what these throw.
  static std::optional<Objection> guarded(const std::function<std::optional<Objection>()>& work);

 private:
  Workspace& workspaceFor(const language::Theorem& theorem, const Stop& stop);
  std::vector<language::Theorem> readingBeside(const language::Theorem& theorem, const Stop& stop);
  std::optional<Objection> examine(const std::string& text, Submission kind,
                                   const language::Theorem& theorem, const Terms& terms,
                                   const Stop& stop);

  std::string named_;
  std::map<Project, Workspace> projects_;
  /// Lean's readings of the files that only the built-in reader had read.
  std::map<std::shared_ptr<const std::string>, std::vector<language::Theorem>> readings_;
};

}  // namespace advocate::lean
