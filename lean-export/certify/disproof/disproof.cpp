#include "lean-export/certify/disproof/disproof.hpp"

#include "lean-export/certify/disproof/general.hpp"
#include "lean-export/certify/disproof/prover.hpp"
#include "lean-export/library/text.hpp"

namespace advocate::lean {

Script byComputing(const language::Theorem& theorem, const Evidence& evidence, bool truth) {
  if (theorem.reader == language::ReadBy::lean) return generalScript(theorem, evidence, truth);
  const language::Term& statement = *std::get<language::TermPtr>(theorem.statement);
  Lemmas lemmas;
  lemmas.cover(statement);
  const Prover::Proof proof =
      Prover(evidence.claim, evidence.values, lemmas).establish(statement, truth);
  if (!proof)
    throw language::Unsupported(theorem.place, "no Lean proof was found for these values");
  return {lemmas.imports(), {lemmas.text()}, *proof};
}

std::string disproof(const language::Theorem& theorem, const Evidence& counterexample) {
  TheoremFile file(theorem);
  file.add(theorem, solutionName, byComputing(theorem, counterexample, false), "¬ ({})");
  return withWarnings(file.text());
}

std::string withWarnings(const std::string& text, Submission kind) {
  std::string warnings;
  for (const std::string& refusal : refusalsOf(text, kind))
    warnings += commentLine("Prove2Me may refuse this file: " + refusal);
  return warnings + text;
}

}  // namespace advocate::lean
