#include "cli/check/proofs.hpp"

#include <fmt/format.h>

#include "lean-export/publish/prove2me.hpp"

namespace advocate::cli {

std::string proofFile(const std::string& folder, const std::string& stem) {
  return std::filesystem::path(folder) / fmt::format("Proof_{}.lean", stem);
}

std::string Proofs::accepted(const Checked& checked, const std::string& stem, const Stop& stop) {
  std::string reason;
  for (lean::ProofBook::Attempt& attempt : book_.attemptsAt(checked.theorem, checked)) {
    std::string text = book_.fileOf(checked.theorem, attempt);
    const auto objection = kernel_.objectionTo(text, lean::Submission::proof, checked.theorem,
                                               stop.within(lean::secondsToCompile));
    if (!objection) {
      book_.add(checked.theorem, stem, std::move(attempt));
      return text;
    }
    // The place of an error is in a text that nobody gets to see.
    const bool isToProof = objection->fault == lean::Kernel::Fault::proof;
    reason = isToProof ? "Lean did not accept the proofs that were tried" : objection->text;
    if (!isToProof) break;
  }
  throw language::Unsupported(checked.theorem.place, reason);
}

std::optional<LeanFile> Proofs::write(const Checked& checked, const Rules& rules,
                                      const std::string& stem, const Outputs& outputs,
                                      const Stop& stop) {
  if (folder_.empty()) return std::nullopt;
  const std::string file = proofFile(folder_, stem);
  std::error_code absent;
  const std::string stale =
      std::filesystem::exists(file, absent) ? file + " is not from this run" : "";
  if (!std::holds_alternative<engines::Proved>(checked.result.finding.verdict))
    return stale.empty() ? std::nullopt : std::optional(LeanFile{"", stale});
  try {
    if (rules != Rules()) throw language::Unsupported(checked.theorem.place, whatIfHasNoLean);
    const std::string text = accepted(checked, stem, stop);
    outputs.write(file, text);
    return LeanFile{file, std::nullopt,
                    lean::refusalsOf(text, lean::Submission::proof, checked.theorem.fullName)};
  } catch (const language::Unsupported& error) {
    return LeanFile{"", error.what() + (stale.empty() ? "" : "; " + stale)};
  }
}

}  // namespace advocate::cli
