// What the reports on a checked theorem share, and the exit code for it.
#pragma once

#include "checker/language/print.hpp"
#include "cli/command.hpp"
#include "lean-export/crosscheck/crosscheck.hpp"
#include "pipeline/checked.hpp"
#include "pipeline/selection.hpp"
#include "traces/draw/diagram.hpp"
#include "traces/recorded.hpp"

namespace advocate::cli {

using pipeline::Checked;
using pipeline::LeanFile;
using pipeline::Selected;
using pipeline::Selection;

/// For `--explain`. What Lean has read is shown as Lean prints it, without the library behind it.
inline std::string understood(const language::Theorem& theorem) {
  const language::Term& statement = *std::get<language::TermPtr>(theorem.statement);
  return theorem.reader == language::ReadBy::lean ? show(statement) : explainWithHelpers(statement);
}

inline Marks marksOf(const engines::Illustration& shown, const std::string& title) {
  return {title, shown.walls, shown.moves, shown.squares};
}

/// The sets, walls and squares among an example's values. Empty if the example is a game, whose own
/// picture shows all of them.
Diagram diagramOf(const language::Claim& claim, const engines::Explained& result);
Diagram diagramOf(const engines::FailedStep& step);

/// One of three things, by whether the verdict is clean, open or refuted.
template <class Thing>
Thing byStanding(const engines::Verdict& verdict, Thing clean, Thing open, Thing refuted) {
  switch (standingOf(verdict)) {
    case engines::Standing::clean: return clean;
    case engines::Standing::open: return open;
    case engines::Standing::refuted: break;
  }
  return refuted;
}

inline Exit exitOf(const engines::Verdict& verdict) {
  return byStanding(verdict, Exit::success, Exit::inconclusive, Exit::refuted);
}

/// What its errors call for.
inline Exit exitOf(const Selection& selection) {
  if (selection.errors.empty()) return Exit::success;
  return selection.errors.size() > selection.cutShort ? Exit::unusable : Exit::inconclusive;
}

inline Exit exitOf(const std::vector<lean::Compared>& findings) {
  if (std::ranges::all_of(findings, &lean::Compared::passes)) return Exit::success;
  const auto different =
      std::ranges::count(findings, lean::Comparison::differs, &lean::Compared::result);
  return different > 0 ? Exit::refuted : Exit::inconclusive;
}

}  // namespace advocate::cli
