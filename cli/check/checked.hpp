// Everything that is reported about one theorem, and the exit code for it.
#pragma once

#include "checker/engines/examine.hpp"
#include "checker/language/print.hpp"
#include "cli/command.hpp"
#include "lean-export/crosscheck/crosscheck.hpp"
#include "traces/marks.hpp"

namespace advocate::cli {

/// A proof or a disproof.
struct LeanFile {
  std::string file;                   ///< Empty if none could be written.
  std::optional<std::string> doubt;   ///< Why there is none, or why Lean has not accepted it.
  std::vector<std::string> refusals;  ///< What Prove2Me's rules have against it.
};

inline constexpr const char* whatIfHasNoLean = "no Lean definition follows these rules";

struct Checked : engines::Examination {
  language::Theorem theorem;
  std::string repeat;  ///< The command that finds the example again.
  std::optional<LeanFile> disproof;
  std::optional<LeanFile> proof;
  bool showsStatement = false;
};

/// For `--explain`. What Lean has read is shown as Lean prints it, without the library behind it.
inline std::string understood(const language::Theorem& theorem) {
  const language::Term& statement = *std::get<language::TermPtr>(theorem.statement);
  return theorem.reader == language::ReadBy::lean ? show(statement) : explainWithHelpers(statement);
}

inline Marks marksOf(const engines::Illustration& shown, const std::string& title) {
  return {title, shown.walls, shown.moves, shown.squares};
}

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

inline Exit exitOf(const std::vector<lean::Compared>& findings) {
  if (std::ranges::all_of(findings, &lean::Compared::passes)) return Exit::success;
  const auto different =
      std::ranges::count(findings, lean::Comparison::differs, &lean::Compared::result);
  return different > 0 ? Exit::refuted : Exit::inconclusive;
}

}  // namespace advocate::cli
