#include "pipeline/certifier.hpp"

#include "lean-export/certify/disproof/disproof.hpp"
#include "lean-export/publish/prove2me.hpp"

namespace advocate::pipeline {
namespace {

constexpr const char* whatIfHasNoLean = "no Lean definition follows these rules";

}  // namespace

LeanFile Certifier::proofOf(const language::Theorem& theorem, std::span<lean::Attempt> attempts,
                            const Stop& stop) {
  if (isWhatIf_) return {"", whatIfHasNoLean};
  for (lean::Attempt& attempt : attempts) {
    std::string text;
    const auto objection = lean::Kernel::guarded([&] {
      const Stop turn = stop.within(lean::secondsToCompile);
      lean::Solution made = solutionOf(theorem, attempt, kernel_, turn);
      text = std::move(made.text);
      return kernel_.objectionTo(text, lean::Submission::proof, made.goal, turn, made.terms);
    });
    if (!objection) {
      std::swap(attempts.front(), attempt);
      return {text, std::nullopt,
              lean::refusalsOf(text, lean::Submission::proof, theorem.fullName)};
    }
    if (objection->fault != lean::Kernel::Fault::proof) return {"", objection->text};
  }
  // The place of an error would be in a text that nobody gets to see.
  return {"", noneAccepted};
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
