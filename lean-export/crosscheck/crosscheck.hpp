// Having Lean compare its definitions, and recorded traces, with the C++ rules.
// docs/compare.md and docs/trust.md say what each result establishes.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "checker/language/builtin.hpp"
#include "lean-export/run/workspace.hpp"
#include "traces/recorded.hpp"

namespace advocate::lean {

enum class Comparison { equal, agrees, undecided, differs };

constexpr std::string_view nameOf(Comparison result) {
  return std::array{"equal", "agrees", "undecided", "differs"}[static_cast<std::size_t>(result)];
}

/// A definition or a trace, and how it came out beside the C++.
struct Compared {
  std::string name;  ///< A definition, such as `nextWall`, or the place of a trace.
  Comparison result = Comparison::undecided;
  Int vectors = 0;                  ///< For `agrees`: how many inputs, or a trace's rounds.
  std::vector<std::string> axioms;  ///< For `equal` and `agrees`: all that the proof rests on.
  std::string input;                ///< For `differs`: a Lean term, or a field of the trace,
  std::string theirs;               ///< its value in Lean, or as recorded,
  std::string ours;                 ///< and its value in C++.
  std::string message;              ///< Why it is undecided; for a trace, also what Lean did.
  bool whatIf = false;              ///< A trace whose rules no definition has.

  [[nodiscard]] bool passes() const {
    return result == Comparison::equal || result == Comparison::agrees;
  }
};

using Definition = language::Builtin;

/// Every name that is compared, module by module.
const std::vector<Definition>& definitions();

inline const Definition& definitionNamed(std::string_view name) {
  return *std::ranges::find(definitions(), name, &Definition::name);
}

/// The definitions of the user's own modules, and of ours that import those.
std::vector<std::string> namesAffectedBy(const Workspace& workspace);

/// The definitions that this game is played with.
std::vector<std::string> namesOf(Game game);

/// The definitions in one of the user's files about which a run says nothing.
struct LeftOut {
  std::string module;
  std::filesystem::path file;
  std::vector<std::string> names;  ///< With their namespaces.
  std::string unreadable;          ///< Why they cannot be listed, if so.
};

struct Crosschecked {
  std::vector<Compared> definitions;  ///< In the order of `definitions()`.
  std::vector<Compared> traces;
  std::vector<LeftOut> leftOut;
};

/// Compares these definitions and these traces. What Lean fails at is `undecided`, and never
/// thrown. An unknown name or an illegal move throws `InputError`.
Crosschecked crosscheck(Workspace& workspace, std::span<const std::string> names,
                        std::span<const Recorded> traces, const Stop& stop);

/// Cross-checks the definitions that the workspace's own modules affect, unless that is cached.
std::vector<Compared> checkWorkspace(Workspace& workspace, double seconds, const Stop& stop);

/// What was found about the definitions in `folder`. In `detail`, with each input that differs.
std::string noteOn(const std::string& folder, std::span<const Compared> findings, bool detail);

/// `equal on all inputs`, `differs: …` and so on, for a definition.
std::string describe(const Compared& finding);

/// The findings, for people and for programs. Both say whose definitions were checked.
std::string reportText(const Workspace& workspace, const Crosschecked& findings);
std::string reportJson(const Workspace& workspace, const Crosschecked& findings);

}  // namespace advocate::lean
