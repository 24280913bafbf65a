#include "lean-export/publish/tactic/tactic.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "checker/support/seal.hpp"
#include "lean-export/library/modules.hpp"
#include "lean-export/library/text.hpp"
#include "lean-export/read/lean_reader.hpp"

namespace advocate::lean {
namespace {

// As a `module`, it can be imported both by files that are one and by those that are not.
constexpr std::string_view head = R"(/-
The tactic `advocate` and the command `#advocate_eval`, as `advocate tactic` wrote them.
Write this file again when you update the program.
-/
module
public meta import Lean
public meta section
)";

std::string withoutFingerprint() {
  std::string text(head);
  for (const std::string_view part :
       {"Types",      "Nodes",      "Matching", "Inversion",  "Equations",
        "Invariants", "Primitives", "Printing", "Translate",  "Ground",
        "Generic",    "Recurrence", "Witness",  "Trying",     "Closing",
        "Goal",       "Relevance",  "Goals",    "Moves",      "Chaining",
        "Opening",    "Finishers",  "Search",   "Suggesting", "Tactic"}) {
    for (const auto files : {leanReaderFiles(), leanSearchFiles(), leanTacticFiles()}) {
      const auto file = std::ranges::find(files, fmt::format("{}.lean", part), &EmbeddedFile::name);
      if (file != files.end()) text += afterImports(file->text);
    }
  }
  // Test vectors have names in `Advocate` itself, and may be imported beside this.
  text = replaced(text, "\nnamespace Advocate", "\nnamespace Advocate.Goals");
  text = replaced(text, "\nend Advocate", "\nend Advocate.Goals");
  return replaced(text, "@NAMES@", fmt::format("\n  `{}", fmt::join(gameNames(), ",\n  `")));
}

}  // namespace

std::string tacticFingerprint() { return hashOf(withoutFingerprint()); }

std::string tacticText() {
  return replaced(withoutFingerprint(), "@FINGERPRINT@", tacticFingerprint());
}

}  // namespace advocate::lean
