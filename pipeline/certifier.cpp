#include "pipeline/certifier.hpp"

#include "lean-export/certify/disproof/disproof.hpp"
#include "lean-export/publish/prove2me.hpp"

namespace advocate::pipeline {
namespace {

constexpr const char* whatIfHasNoLean = "no Lean definition follows these rules";

}  // namespace

LeanFile Certifier::proofOf(const Checked& checked, const std::string& stem, const Stop& stop) try {
  if (isWhatIf_) return {"", whatIfHasNoLean};
  for (lean::ProofBook::Attempt& attempt : book_.attemptsAt(checked.theorem, checked)) {
    std::string text = book_.fileOf(checked.theorem, attempt);
    const auto objection = kernel_.objectionTo(text, lean::Submission::proof, checked.theorem,
                                               stop.within(lean::secondsToCompile));
    if (!objection) {
      book_.add(checked.theorem, stem, std::move(attempt));
      return {text, std::nullopt,
              lean::refusalsOf(text, lean::Submission::proof, checked.theorem.fullName)};
    }
    if (objection->fault != lean::Kernel::Fault::proof) return {"", objection->text};
  }
  // The place of an error would be in a text that nobody gets to see.
  return {"", "Lean did not accept the proofs that were tried"};
} catch (const language::Unsupported& error) {
  return {"", error.what()};
}

LeanFile Certifier::disproofOf(const Checked& checked, const Stop& stop) try {
  const engines::Example* example = checked.result.finding.example();
  if (isWhatIf_) return {"", whatIfHasNoLean};
  if (example == nullptr) return {"", "there are no values to build one from"};
  std::string text = lean::disproof(checked.theorem, {checked.claim, example->values});
  std::optional<std::string> doubt;
  if (!checksAll_ && checked.theorem.reader == language::ReadBy::builtin) {
    doubt = "--workspace has Lean check it";
  } else if (const auto objection =
                 kernel_.objectionTo(text, lean::Submission::disproof, checked.theorem,
                                     stop.within(lean::secondsToCompile))) {
    if (objection->fault == lean::Kernel::Fault::statement) return {"", objection->text};
    doubt = objection->text;
  }
  return {text, doubt, lean::refusalsOf(text, lean::Submission::disproof)};
} catch (const language::Unsupported& error) {
  return {"", error.what()};
}

}  // namespace advocate::pipeline
