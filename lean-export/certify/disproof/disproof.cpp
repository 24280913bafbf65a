#include "lean-export/certify/disproof/disproof.hpp"

#include "lean-export/certify/disproof/writer.hpp"
#include "lean-export/certify/restatement.hpp"
#include "lean-export/library/text.hpp"

namespace advocate::lean {

Script byComputing(const language::Theorem& theorem, const Evidence& evidence, bool truth) {
  const language::Term& statement = *std::get<language::TermPtr>(theorem.statement);
  const bool verbatim = isVerbatim(theorem);
  Lemmas lemmas;
  if (verbatim) {
    lemmas.cover(statement);
  } else {
    lemmas.cover(restatementOf(theorem, theorem).constants, evidence.claim);
  }
  for (std::size_t i = 0; i < evidence.values.size(); ++i) {
    const bool isFunction = evidence.claim.variables[i]->type.kind == language::Kind::function;
    if (isFunction && evidence.values[i].number > 0)
      throw language::Unsupported(theorem.place,
                                  "Lean cannot compute with a path that repeats for ever");
  }
  const auto proof = ScriptWriter(evidence, verbatim, lemmas).establish(statement, truth);
  if (!proof)
    throw language::Unsupported(theorem.place, "no Lean proof was found for these values");
  // The instances in `Disproof` must not have a say in what the statement means.
  return {
      lemmas.imports(), {lemmas.text()}, verbatim ? *proof : "open scoped Disproof in\n" + *proof};
}

std::string disproof(const language::Theorem& theorem, const Evidence& counterexample) {
  Script script = byComputing(theorem, counterexample, false);
  std::string reductions;
  for (const std::string& step : theorem.trial.reductions) reductions += step + "\n";
  script.tactics.insert(0, reductions);
  TheoremFile file(theorem);
  file.add(theorem, solutionName, script, "¬ ({})");
  return withWarnings(file.text());
}

std::string withWarnings(const std::string& text, Submission kind) {
  std::string warnings;
  for (const std::string& refusal : refusalsOf(text, kind))
    warnings += commentLine("Prove2Me may refuse this file: " + refusal);
  return warnings + text;
}

}  // namespace advocate::lean
