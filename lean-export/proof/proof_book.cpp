#include "lean-export/proof/proof_book.hpp"

#include <fmt/format.h>

#include "lean-export/disproof/disproof.hpp"
#include "lean-export/proof/following.hpp"
#include "lean-export/proof/library.hpp"
#include "lean-export/write/text.hpp"

namespace advocate::lean {

using namespace language;

ProofBook::Attempt ProofBook::following(const Theorem& theorem, const engines::Proof& proof) const {
  Attempt attempt;
  attempt.script.tactics = tacticsFollowing(proof, theorem, [&](const engines::Lemma& lemma) {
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

std::vector<ProofBook::Attempt> ProofBook::attemptsAt(const Theorem& theorem,
                                                      const engines::Examination& examination) const {
  const auto& [witness, proof] = std::get<engines::Proved>(examination.result.finding.verdict);
  if (proof && !proof->plan) throw Unsupported(theorem.place, "proofs about σ_n are not written in Lean");
  std::vector<Attempt> attempts;
  if (proof) attempts.push_back(following(theorem, *proof));
  const bool isInductive = proof && (proof->plan->inductionOn || !proof->lemmas.empty());
  if (isInductive) return attempts;
  const std::optional<engines::Failure> failure = engines::attempt([&] {
    const Assignment none;
    if (!witness && examination.claim.player()) return;
    Script script = byComputing(theorem, {examination.claim, witness ? witness->values : none, examination.isPeeled}, true);
    // Two proofs in one file have lemmas of their own.
    const std::string space = fmt::format("Computing{}", pages_.size() + 1);
    script.lemmas = replaced(script.lemmas, "Disproof", space);
    script.tactics = replaced(script.tactics, "Disproof", space);
    // With no variable, computing is sure to work.
    attempts.insert(examination.claim.variables.empty() ? attempts.begin() : attempts.end(), {std::move(script)});
  });
  if (!proof && !witness)
    attempts.push_back(following(theorem, {.plan = engines::Plan{spineOf(std::get<TermPtr>(theorem.statement))}}));
  if (attempts.empty()) throw Unsupported(theorem.place, failure.value().detail);
  return attempts;
}

std::string ProofBook::fileOf(const Theorem& theorem, const Attempt& attempt) const {
  std::set<std::size_t> used(attempt.uses.begin(), attempt.uses.end());
  std::string tactics = attempt.script.tactics;
  for (std::size_t page = pages_.size(); page-- > 0;) {
    if (!used.contains(page)) continue;
    used.insert(pages_[page].attempt.uses.begin(), pages_[page].attempt.uses.end());
    tactics += pages_[page].attempt.script.tactics;
  }
  TheoremFile file(theorem);
  file.addLemmas(libraryFor(tactics));
  for (const std::size_t page : used) file.add(pages_[page].theorem, pages_[page].name, pages_[page].attempt.script);
  file.add(theorem, solutionName, attempt.script);
  return withWarnings(file.text(), Submission::proof);
}

void ProofBook::add(const Theorem& theorem, const std::string& stem, Attempt attempt) {
  pages_.push_back({theorem, "Earlier.theorem_" + stem, std::move(attempt)});
}

}  // namespace advocate::lean
