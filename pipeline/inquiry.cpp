#include "pipeline/inquiry.hpp"

#include "checker/engines/enumerate/enumerate.hpp"
#include "checker/games/sigma/game.hpp"
#include "checker/language/build.hpp"
#include "checker/language/print.hpp"
#include "pipeline/second_opinion.hpp"

namespace advocate::pipeline {

using namespace engines;
using language::Prepared;

namespace {

bool isWider(const Caps& caps, const Caps& others) {
  return caps != others && std::ranges::all_of(caps, [&](const auto& cap) {
           return others.contains(cap.first) && others.at(cap.first) <= cap.second;
         });
}

}  // namespace

bool isSoonRefuted(Prepared& prepared, const Rules& rules, const Stop& stop, Int longest) {
  bool isFalse = false;
  attempt([&] { isFalse = findQuickly(prepared.forRunning(), rules, longest, stop).has_value(); });
  return isFalse;
}

bool Inquiry::isOfPlay() const {
  bool hasPlayer = false;
  attempt([&] { hasPlayer = prepared.forCircuits().hasRounds(); });
  return hasPlayer;
}

bool Inquiry::isGeneral() const {
  bool isPeeled = false;
  attempt([&] { isPeeled = prepared.forCircuits().isPeeled; });
  return isPeeled;
}

void Inquiry::citePaper(const Stop& turn) {
  finding = referee->decide(*theorem, turn);
  if (finding) attempt([&] { claim = &prepared.forRunning(); });
}

// The search for a proof takes longest where there is none.
void Inquiry::lookBeforeProving(const Stop& turn) {
  seemsFalse = isSoonRefuted(prepared, request.rules, turn);
}

void Inquiry::prove(const Stop& turn) {
  ProofAttempt tried = all.prover.prove(forProver, request, turn, lemmas);
  step = std::move(tried.step);
  if (!tried.proof) return;
  const bool isInductive = tried.proof->plan->inductionOn || !tried.proof->lemmas.empty();
  finding = {Proved{.proof = std::move(tried.proof)}, isInductive ? "induction" : "z3"};
  // Probes and reports need a normal form, which is that of the engine that would have come next.
  if (request.engine != enumerateName) attempt([&] { claim = &prepared.forCircuits(); });
  if (claim == nullptr) attempt([&] { claim = &prepared.forRunning(); });
}

void Inquiry::proveOfSigma(const Stop& turn) {
  attempt([&] { claim = &prepared.forCircuits(); });
  if (claim != nullptr && !claim->isPeeled) finding = all.induction.decide(*claim, request, turn);
}

void Inquiry::startCircuits(const Stop& turn) {
  resumeCircuits(turn);
  if (isSettled() || is<Unsupported>() || !turn.cause()) return paused.reset();
  finding.reset();
}

void Inquiry::resumeCircuits(const Stop& turn) {
  const Claim* normal = nullptr;
  if (const std::optional<Failure> failure = attempt([&] { normal = &prepared.forCircuits(); })) {
    finding = {failure->verdict};
    return;
  }
  if (!paused) paused.emplace(all, *normal, request, stop);
  Finding found = paused->until(turn);
  if (isSettled() && found.example() == nullptr) return;
  finding = std::move(found);
  claim = normal;
}

// Running says more of a claim that they leave open, unless they have come by a likely example.
void Inquiry::tryCircuits(const Stop& turn) {
  resumeCircuits(turn);
  paused.reset();
  const auto* open = std::get_if<Undecided>(&finding->verdict);
  if (!isSettled() && !is<Holds>() && (open == nullptr || !open->hasCandidate)) finding.reset();
}

void Inquiry::playAtRandom(const Stop& turn) {
  Finding found = all.random.begin(prepared.forCircuits(), request, stop)(turn).value();
  if (found.example() == nullptr) return;
  finding = std::move(found);
  claim = &prepared.forCircuits();
}

void Inquiry::askSecondOpinion(const Stop& turn) {
  if (std::optional<Dissent> dissent = secondOpinion(prepared, *finding, request, turn)) {
    finding = std::move(dissent->finding);
    claim = dissent->claim;
  }
}

// The first hypothesis that nothing within the bound meets together with those before it. There is
// none if it is the conclusion that needs more rounds.
void Inquiry::findNeverMet(const Stop& turn) {
  const Request bounded{.rules = request.rules,
                        .rounds = finding->rounds,
                        .effort = {request.effort.jobs},
                        .engine = finding->engine};
  Claim start = *claim;
  start.conclusion = literalOf(Kind::prop, 0, claim->place);
  start.hypotheses.clear();
  for (const TermPtr& hypothesis : claim->hypotheses) {
    start.hypotheses.push_back(hypothesis);
    const Finding part = BoundedCheck(all, start, bounded, turn).until(turn);
    if (part.is<Vacuous>()) finding->neverMet = show(*hypothesis);
    if (part.example() == nullptr) return;
  }
}

// Where the turn has ended as an example was being shrunk, finding it again costs as little.
void Inquiry::enumerateBriefly(const Stop& turn) {
  attempt([&] {
    Finding found = engines::enumerate(prepared.forRunning(), request, turn);
    if (!found.isSettled()) return;
    Finding whole =
        turn.cause() ? engines::enumerate(prepared.forRunning(), request, stop) : Finding();
    finding = whole.example() != nullptr ? std::move(whole) : std::move(found);
    claim = &prepared.forRunning();
  });
}

// Small values say nothing against a large one that the circuits have come by, and are no answer
// where the user has asked for more than they reach.
bool Inquiry::mayRestOnSmallValues() const {
  const Undecided* open = is<Undecided>() ? &std::get<Undecided>(finding->verdict) : nullptr;
  if (open != nullptr && open->hasCandidate) return false;
  const bool isTooDeep =
      open != nullptr && (open->reason == Reason::limit || wasCutShort(finding->verdict));
  return !request.rounds || !(isTooDeep || isOfPlay());
}

void Inquiry::enumerate(const Stop& turn) {
  const Claim* peeled = nullptr;
  const std::optional<Failure> failure = attempt([&] { peeled = &prepared.forRunning(); });
  Finding run = failure ? Finding{failure->verdict} : engines::enumerate(*peeled, request, turn);
  // Running says more of a general claim than circuits that have hardly begun.
  const bool isOutrun = isGeneral() && mayRestOnSmallValues() && !is<Holds>() &&
                        !run.is<Unsupported>() && !(is<Vacuous>() && run.is<Vacuous>());
  const bool hasRival = finding && !finding->engine.empty() && !is<Unsupported>() && !isOutrun;
  if (is<Holds>() && run.is<Holds>() && !isOfPlay() && isWider(finding->caps, run.caps)) return;
  if (hasRival && !run.isSettled() && !(run.is<Holds>() && mayRestOnSmallValues())) return;
  finding = std::move(run);
  claim = peeled;
}

void Inquiry::tryEscapes(const Stop& turn) {
  attempt([&] {
    const std::optional<Example> example = sigma::refuteByEscape(prepared.forRunning(), turn);
    if (!example) return;
    claim = &prepared.forRunning();
    finding = {verdictWithExample(claim->negated, *example), std::string(enumerateName)};
  });
}

}  // namespace advocate::pipeline
