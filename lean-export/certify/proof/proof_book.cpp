#include "lean-export/certify/proof/proof_book.hpp"

#include <fmt/format.h>

#include "checker/catalogue/catalogue.hpp"
#include "checker/language/print.hpp"
#include "lean-export/certify/disproof/disproof.hpp"
#include "lean-export/certify/proof/following.hpp"
#include "lean-export/certify/proof/library.hpp"
#include "lean-export/certify/proof/paper.hpp"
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

}  // namespace

ProofBook::Attempt ProofBook::following(const Theorem& theorem, const engines::Proof& proof) const {
  Attempt attempt;
  attempt.script = scriptFollowing(proof, theorem, [&](const engines::Lemma& lemma) {
    const auto page = std::ranges::find_if(pages_, [&](const Page& each) {
      return std::get<TermPtr>(each.theorem.statement) == lemma.statement;
    });
    if (page == pages_.end())
      throw Unsupported(theorem.place, fmt::format("it rests on `{}`, which has none", lemma.name));
    attempt.uses.push_back(static_cast<std::size_t>(page - pages_.begin()));
    return page->name;
  });
  return attempt;
}

std::vector<ProofBook::Attempt> ProofBook::attemptsAt(
    const Theorem& theorem, const engines::Examination& examination) const {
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
    const std::string space = fmt::format("Computing{}", pages_.size() + 1);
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

std::string ProofBook::fileOf(const Theorem& theorem, const Attempt& attempt) const {
  std::set<std::size_t> used(attempt.uses.begin(), attempt.uses.end());
  Script all = attempt.script;
  for (std::size_t page = pages_.size(); page-- > 0;) {
    if (!used.contains(page)) continue;
    const auto& [script, uses] = pages_[page].attempt;
    used.insert(uses.begin(), uses.end());
    all.tactics += "\n" + script.tactics;
    all.triggered.insert(script.triggered.begin(), script.triggered.end());
  }
  TheoremFile file(theorem);
  file.addLemmas(libraryFor(all));
  for (const std::size_t page : used)
    file.add(pages_[page].theorem, pages_[page].name, pages_[page].attempt.script);
  file.add(theorem, solutionName, attempt.script);
  return withWarnings(file.text(), Submission::proof);
}

void ProofBook::add(const Theorem& theorem, const std::string& stem, Attempt attempt) {
  pages_.push_back({theorem, "Earlier.theorem_" + stem, std::move(attempt)});
}

}  // namespace advocate::lean
