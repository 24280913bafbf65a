#include "lean-export/certify/proof/proof_book.hpp"

#include <fmt/format.h>

#include "checker/catalogue/catalogue.hpp"
#include "checker/language/print.hpp"
#include "lean-export/certify/disproof/disproof.hpp"
#include "lean-export/certify/proof/following.hpp"
#include "lean-export/certify/proof/library.hpp"
#include "lean-export/certify/proof/paper.hpp"
#include "lean-export/certify/restatement.hpp"
#include "lean-export/library/modules.hpp"
#include "lean-export/library/text.hpp"

namespace advocate::lean {

using namespace language;

namespace {

// Empty if the catalogue has no such statement.
std::string nameInCatalogue(const Term& statement) {
  static const std::vector<Theorem> all = catalogue();
  const std::string text = explainWithHelpers(statement);
  for (const Theorem& theorem : all) {
    const auto* its = std::get_if<TermPtr>(&theorem.statement);
    if (its != nullptr && explainWithHelpers(**its) == text) return theorem.name;
  }
  return "";
}

// Prove2Me records a proof that imports one of its theorems as resting on that.
bool isImportable(const Entry& entry) { return entry.module.starts_with("Theorems.Thm_"); }

// The theorems whose proofs the attempt needs, each after those that it needs.
void gatherProofs(const Attempt& attempt, std::vector<const Entry*>& all) {
  for (const Entry* entry : attempt.uses) {
    if (!entry->proof || std::ranges::count(all, entry) > 0) continue;
    gatherProofs(*entry->proof, all);
    all.push_back(entry);
  }
}

}  // namespace

// Lean's automation does not see a hypothesis whose name begins with two underscores, so a script
// works alike with all three.
std::string Entry::reference() const {
  if (!proof && isImportable(*this)) return "_root_." + theorem.fullName;
  return (proof ? "Earlier.theorem_" : "__") + label;
}

const Entry* Attempt::firstAssumed() const {
  const auto found = std::ranges::find_if(uses, [](const Entry* entry) { return !entry->proof; });
  return found == uses.end() ? nullptr : *found;
}

Entry& ProofBook::entryOf(const Theorem& theorem) {
  const auto& [file, line, column] = theorem.place;
  std::error_code absent;
  const std::string path = std::filesystem::canonical(file, absent);
  Entry*& entry = byPlace_[{absent ? file : path, line, column, theorem.fullName}];
  if (entry == nullptr) {
    std::string label = plainName(theorem.name);
    if (const int earlier = labels_[label]++; earlier > 0) label += fmt::format("'{}", earlier);
    entry = &entries_.emplace_back(theorem, label);
  }
  if (const auto* statement = std::get_if<TermPtr>(&theorem.statement))
    byStatement_[*statement] = entry;
  return *entry;
}

Attempt ProofBook::following(const Theorem& theorem, const engines::Proof& proof) {
  Attempt attempt{.seconds = secondsToGrind};
  attempt.script = scriptFollowing(proof, theorem, [&](const engines::Lemma& lemma) {
    const Entry& entry = entryOf(lemma);
    if (std::ranges::count(attempt.uses, &entry) == 0) attempt.uses.push_back(&entry);
    return entry.reference();
  });
  return attempt;
}

std::vector<Attempt> ProofBook::attemptsAt(const Theorem& theorem,
                                           const engines::Examination& examination) {
  const auto& [witness, proof] = std::get<engines::Proved>(examination.result.finding.verdict);
  const Term& statement = *std::get<TermPtr>(theorem.statement);
  std::vector<Attempt> attempts;
  if (proof && !proof->plan) {
    const std::string name = proof->cited.empty() ? nameInCatalogue(statement) : proof->cited;
    return {{name.empty() ? fromSummary(statement) : citingPaper(name, Bringing::inFull).value()}};
  }
  if (proof) attempts.push_back(following(theorem, *proof));
  if (proof && (proof->plan->inductionOn || !proof->lemmas.empty())) return attempts;
  const std::optional<engines::Failure> failure = engines::attempt([&] {
    const Assignment none;
    if (!witness && examination.claim.player()) return;
    Script script =
        byComputing(theorem, {examination.claim, witness ? witness->values : none}, true);
    // Two proofs in one file have lemmas of their own.
    const std::string space = fmt::format("Computing{}", ++computations_);
    for (std::string& part : script.parts) part = replaced(part, "Disproof", space);
    script.tactics = replaced(script.tactics, "Disproof", space);
    // With no variable, computing is sure to work.
    attempts.insert(examination.claim.variables.empty() ? attempts.begin() : attempts.end(),
                    {std::move(script)});
  });
  if (!proof && !witness)
    attempts.push_back(
        following(theorem, {.plan = engines::Plan{spineOf(std::get<TermPtr>(theorem.statement))}}));
  if (const std::optional<Script> ours = citingPaper(nameInCatalogue(statement), Bringing::inFull))
    attempts.push_back({*ours});
  if (attempts.empty()) throw Unsupported(theorem.place, failure.value().detail);
  return attempts;
}

// The built-in reader's copies of helpers would clash with Lean's, so a file has only one kind.
Solution solutionOf(const Theorem& theorem, const Attempt& attempt, Kernel& kernel,
                    const Stop& stop) {
  std::vector<const Entry*> earlier;
  gatherProofs(attempt, earlier);
  Script all = attempt.script;
  double seconds = attempt.seconds;
  bool isLeans = attempt.needsLeansText || !isVerbatim(theorem);
  for (const Entry* entry : earlier) {
    seconds = std::max(seconds, entry->proof->seconds) + secondsToGrind / 20;
    all.tactics += "\n" + entry->proof->script.tactics;
    all.triggered.merge(std::set(entry->proof->script.triggered));
    isLeans = isLeans || entry->proof->needsLeansText || !isVerbatim(entry->theorem);
  }
  for (const Entry* entry : attempt.uses) isLeans = isLeans || !isVerbatim(entry->theorem);
  const auto stated = [&](const Theorem& each) {
    Theorem made = isLeans ? kernel.asLeanReads(each, stop) : each;
    if (made.inAllUniverses) std::tie(made.restatement, made.original) = *made.inAllUniverses;
    if (made.inAllUniverses) made.source.file.reset();
    return made;
  };

  Solution solution{stated(theorem), "", {.seconds = seconds}};
  TheoremFile file(solution.goal);
  const std::string library = libraryFor(all);
  file.addLemmas(library);
  for (const Entry* entry : earlier)
    file.add(stated(entry->theorem), entry->reference(), entry->proof->script);
  Script script = attempt.script;
  // A law of the game may be put in terms of the walk, which the theorem need not import.
  if (library.find("wall") != std::string::npos) script.imports.emplace(wallModule);
  std::string hypotheses;
  for (const Entry* entry : attempt.uses) {
    if (entry->proof) continue;
    if (isImportable(*entry)) {
      script.imports.insert(entry->module);
      solution.terms.imported.push_back(stated(entry->theorem));
    } else {
      file.assume(solution.terms.assumed.emplace_back(stated(entry->theorem)));
      hypotheses += " " + entry->reference();
    }
  }
  if (!hypotheses.empty()) script.tactics.insert(0, fmt::format("intro{}\n", hypotheses));
  file.add(solution.goal, solutionName, script);
  solution.text = withWarnings(file.text(), Submission::proof);
  return solution;
}

}  // namespace advocate::lean
