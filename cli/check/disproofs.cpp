#include "cli/check/disproofs.hpp"

#include <fmt/format.h>

#include "lean-export/certify/disproof/disproof.hpp"
#include "lean-export/publish/prove2me.hpp"

namespace advocate::cli {

std::string disproofFile(const std::string& folder, const std::string& stem) {
  return std::filesystem::path(folder) / fmt::format("Disproof_{}.lean", stem);
}

std::optional<LeanFile> Disproofs::write(const Checked& checked, const Rules& rules,
                                         const std::string& stem, const Outputs& outputs,
                                         const Stop& stop) {
  const auto* refuted = std::get_if<engines::Refuted>(&checked.result.finding.verdict);
  if (folder_.empty() || refuted == nullptr) return std::nullopt;
  if (rules != Rules()) return LeanFile{"", whatIfHasNoLean};
  if (!refuted->counterexample) return LeanFile{"", "there are no values to build one from"};
  try {
    std::string text = lean::disproof(
        checked.theorem, {checked.claim, refuted->counterexample->values, checked.isPeeled});
    std::optional<std::string> doubt;
    if (!checksAll_ && checked.theorem.reader == language::ReadBy::builtin) {
      doubt = "--workspace has Lean check it";
    } else if (const auto objection =
                   kernel_.objectionTo(text, lean::Submission::disproof, checked.theorem,
                                       stop.within(lean::secondsToCompile))) {
      if (objection->fault == lean::Kernel::Fault::statement) return LeanFile{"", objection->text};
      doubt = objection->text;
    }
    const std::string file = disproofFile(folder_, stem);
    outputs.write(file, text);
    return LeanFile{file, doubt, lean::refusalsOf(text, lean::Submission::disproof)};
  } catch (const language::Unsupported& error) {
    return LeanFile{"", error.what()};
  }
}

}  // namespace advocate::cli
