#include "pipeline/proving.hpp"

#include <fmt/format.h>

#include <thread>

#include "checker/support/progress.hpp"
#include "lean-export/certify/restatement.hpp"

namespace advocate::pipeline {
namespace {

using namespace engines;
using language::Theorem, lean::Entry;

bool mayBeFalse(const Finding& finding) {
  const auto* open = std::get_if<Undecided>(&finding.verdict);
  return finding.is<Refuted>() ||
         (open != nullptr && (open->hasCandidate || open->reason == Reason::unconfirmed));
}

bool hasLemma(const Proof& proof, Lemma::Source source) {
  return std::ranges::count(proof.lemmas, source, &Lemma::source) > 0;
}

}  // namespace

Proving::Proving(lean::Readers& readers, Certifier& certifier, Options options)
    : readers_(readers),
      certifier_(certifier),
      options_(std::move(options)),
      searcher_(options_.workspace) {}

// Only what is stated before a theorem can serve it, so no two can rest on each other.
std::vector<Entry*> Proving::inSightOf(const Theorem& theorem) {
  const Entry* own = &book_.entryOf(theorem);
  std::vector<Entry*> all;
  for (const lean::Readers::Module& module : readers_.modulesInSight(theorem)) {
    const auto [known, isNew] = entries_.try_emplace(module.file);
    for (const Theorem& each : isNew ? readers_.readModule(module) : std::vector<Theorem>())
      known->second.push_back(&book_.entryOf(each));
    for (Entry* entry : known->second) {
      if (entry == own) return all;
      if (entry->module.empty() && !module.name.empty()) entry->module = module.name;
      if (entry->theorem.name != "example" && entry->standing != Entry::Standing::barred)
        all.push_back(entry);
    }
  }
  return {};
}

bool Proving::maySearch(const Claim& claim) const {
  const Theorem& theorem = claim.theorem;
  const bool isRead = theorem.reader == language::ReadBy::lean
                          ? theorem.original.has_value()
                          : std::holds_alternative<language::TermPtr>(theorem.statement);
  return options_.maySearch && isRead && claim.request.rules == Rules() && !claim.afresh().cause();
}

std::optional<Proving::Argument> Proving::searched(const lean::Searcher::Task& task,
                                                   const Stop& stop) {
  std::optional<lean::SearchedProof> found = searcher_.search(task, stop);
  if (!found) return std::nullopt;
  // Lean has searched among all that the file imports, and a submission should do with less.
  std::vector attempts(lean::isVerbatim(task.theorem) ? 2 : 1, found->attempt);
  attempts.back().needsLeansText = true;
  LeanFile file = certifier_.proofOf(task.theorem, attempts, stop);
  if (file.doubt) return std::nullopt;
  return Argument{std::move(found->proof), std::move(attempts.front()), std::move(file)};
}

void Proving::begin(const Claim& claim) {
  if (search_.valid() || !maySearch(claim)) return;
  const std::vector<Entry*> lemmas = inSightOf(claim.theorem);
  lean::Searcher::Task task{claim.theorem, {lemmas.begin(), lemmas.end()}, {}, claim.request};
  isCancelled_ = false;
  search_ = std::async(std::launch::async,
                       [this, task = std::move(task), stop = claim.afresh().unless(isWanted_)] {
                         // The engines settle many claims before Lean could even start.
                         for (int i = 0; i < 50 && !stop.cause(); ++i)
                           std::this_thread::sleep_for(std::chrono::milliseconds(1));
                         return stop.cause() ? std::nullopt : searched(task, stop);
                       });
}

void Proving::cancel() {
  isCancelled_ = true;
  search_ = {};
}

// A lemma that has not had the usual check gets it once a proof needs it.
bool Proving::standUp(const Claim& claim, const std::vector<const Entry*>& lemmas) {
  return std::ranges::all_of(lemmas, [&](const Entry* lemma) {
    Entry& entry = book_.entryOf(lemma->theorem);
    if (entry.standing == Entry::Standing::unchecked) {
      const Finding finding = claim.check(entry.theorem);
      const bool isInDoubt = mayBeFalse(finding) || wasCutShort(finding.verdict);
      entry.standing = isInDoubt ? Entry::Standing::barred : Entry::Standing::open;
    }
    return entry.standing != Entry::Standing::barred;
  });
}

std::optional<Proving::Argument> Proving::awaited(const Claim& claim) {
  const Progress progress;
  for (begin(claim); search_.valid(); begin(claim)) {
    progress.show(claim.theorem.name + ": Lean is looking for a proof…");
    std::optional<Argument> argument = search_.get();
    if (!argument || standUp(claim, argument->attempt.uses)) return argument;
  }
  return std::nullopt;
}

std::optional<Proof> Proving::reductionByZ3(const Claim& claim) {
  std::vector<Lemma> open;
  for (const Entry* entry : inSightOf(claim.theorem)) {
    const Theorem& theorem = entry->theorem;
    const auto* statement = std::get_if<language::TermPtr>(&theorem.statement);
    if (statement != nullptr && entry->standing != Entry::Standing::proved &&
        theorem.trial.reductions.empty())
      open.push_back({Lemma::Source::open, theorem.name, *statement});
  }
  std::optional<Proof> proof = open.empty() ? std::nullopt : claim.prove(open);
  return proof && hasLemma(*proof, Lemma::Source::open) ? proof : std::nullopt;
}

// Where Lean rejects the attempts, it searches with the lemmas that Z3 needed.
Proving::Argument Proving::inLean(const Claim& claim, const Proof& proof,
                                  const std::function<std::vector<lean::Attempt>()>& attempts) {
  const Progress progress;
  progress.show(claim.theorem.name + ": Lean is checking a proof…");
  const Stop stop = claim.afresh();
  Argument made{proof};
  try {
    std::vector<lean::Attempt> all = attempts();
    made.file = certifier_.proofOf(claim.theorem, all, stop);
    made.attempt = std::move(all.front());
  } catch (const Unsupported& error) {
    made.file = LeanFile{"", error.what()};
  }
  if (!made.file->doubt || !maySearch(claim)) return made;
  const std::vector<Entry*> lemmas = inSightOf(claim.theorem);
  lean::Searcher::Task task{claim.theorem, {lemmas.begin(), lemmas.end()}, {}, claim.request};
  for (const Lemma& lemma : proof.lemmas) task.needed.push_back(lemma.name);
  std::optional<Argument> found = searched(task, stop);
  return found && standUp(claim, found->attempt.uses) ? *std::move(found) : made;
}

void Proving::keep(const Claim& claim, Argument argument, Checked& checked) {
  if (!argument.file) return;
  const Entry* assumed = argument.attempt.firstAssumed();
  const bool isReduction = checked.consequence || assumed != nullptr;
  if (options_.wantsFiles && assumed != nullptr && !checked.consequence)
    checked.proof = {"", fmt::format("it rests on `{}`, which has none", assumed->theorem.name)};
  if (!isReduction && !argument.file->doubt)
    book_.entryOf(claim.theorem).proof = std::move(argument.attempt);
  if (options_.wantsFiles || !(isReduction || argument.file->doubt))
    (isReduction ? checked.reduction : checked.proof) = std::move(argument.file);
}

bool Proving::conclude(const Claim& claim, Checked& checked) {
  Finding& finding = checked.result.finding;
  Entry& entry = book_.entryOf(claim.theorem);
  if (finding.isSettled() || mayBeFalse(finding)) cancel();
  if (mayBeFalse(finding)) {
    entry.standing = Entry::Standing::barred;
    return false;
  }
  if (const auto* proved = std::get_if<Proved>(&finding.verdict)) {
    const Proof proof = proved->proof.value_or(Proof());
    // Lean may yet reject a witness, and by then later proofs would have used it.
    const bool isInDoubt = lean::awaitsLean(claim.theorem, finding);
    const bool needsLean = isInDoubt || hasLemma(proof, Lemma::Source::cited);
    if (options_.wantsFiles || (needsLean && maySearch(claim)))
      keep(claim, inLean(claim, proof, [&] { return book_.attemptsAt(claim.theorem, checked); }),
           checked);
    entry.standing = isInDoubt && !entry.proof ? Entry::Standing::open : Entry::Standing::proved;
    return entry.standing == Entry::Standing::proved;
  }

  std::optional<Proof> byZ3 = reductionByZ3(claim);
  std::optional<Argument> argument = awaited(claim);
  while (!argument && byZ3) {
    std::vector<const Entry*> used;
    for (const Lemma& lemma : byZ3->lemmas)
      if (lemma.source == Lemma::Source::open) used.push_back(&book_.entryOf(lemma));
    if (!standUp(claim, used)) {
      byZ3 = reductionByZ3(claim);
    } else if (options_.wantsFiles) {
      argument =
          inLean(claim, *byZ3, [&] { return std::vector{book_.following(claim.theorem, *byZ3)}; });
    } else {
      argument = {*byZ3, book_.following(claim.theorem, *byZ3)};
    }
  }
  const bool wasUsual =
      !claim.request.rounds && claim.request.engine == "auto" && !wasCutShort(finding.verdict);
  if (wasUsual && entry.standing == Entry::Standing::unchecked)
    entry.standing = Entry::Standing::open;
  if (!argument) return false;
  finding.step.reset();
  if (hasLemma(argument->proof, Lemma::Source::open)) {
    checked.consequence = argument->proof;
    entry.followsFromOthers = true;
    for (const Entry* lemma : argument->attempt.uses)
      book_.entryOf(lemma->theorem).isRestedOn = true;
  } else {
    entry.standing = Entry::Standing::proved;
    // That nothing was seen to meet the hypotheses is worth more to its author.
    if (!finding.is<Vacuous>()) finding = {Proved{.proof = argument->proof}, "lean"};
  }
  keep(claim, *std::move(argument), checked);
  return !checked.consequence;
}

std::vector<const Theorem*> Proving::foundations() const {
  std::vector<const Theorem*> all;
  for (const Entry& entry : book_.entries()) {
    if (entry.isRestedOn && entry.standing == Entry::Standing::open && !entry.followsFromOthers)
      all.push_back(&entry.theorem);
  }
  return all;
}

}  // namespace advocate::pipeline
