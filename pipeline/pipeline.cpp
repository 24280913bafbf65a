#include "pipeline/pipeline.hpp"

#include "checker/language/recognise.hpp"

#include <fmt/format.h>

#include "checker/engines/enumerate/enumerate.hpp"
#include "checker/engines/on_trace.hpp"
#include "checker/engines/replay.hpp"
#include "checker/language/build.hpp"
#include "checker/language/general.hpp"
#include "checker/language/print.hpp"
#include "checker/support/progress.hpp"
#include "pipeline/confirmations.hpp"
#include "pipeline/obligations.hpp"

namespace advocate::pipeline {
namespace {

using namespace engines;
using language::Prepared, language::Theorem;

// The hypotheses that only say what the variables' types do, as they are printed.
std::set<std::string> guardsOfTypes(const Term& statement) {
  std::set<std::string> guards;
  const std::function<void(const Term&)> add = [&](const Term& guard) {
    guards.insert(show(guard));
    if (guard.op != Op::conjunction) return;
    for (const TermPtr& part : guard.args) add(*part);
  };
  anySubterm(statement, [&](const Term& part) {
    if (isQuantifier(part) && holdsProofs(part.variable->type) && !part.args[0]->args.empty())
      add(*part.args[0]->args[0]);
    return false;
  });
  return guards;
}

Examination only(Verdict verdict) { return {.result = {{std::move(verdict)}}}; }

Examination concluded(Inquiry& inquiry) {
  runStages(inquiry);
  Examination made{inquiry.claim != nullptr ? *inquiry.claim : Claim()};
  made.result =
      explain(made.claim, inquiry.request.rules, *std::move(inquiry.finding), inquiry.stop);
  return made;
}

}  // namespace

Pipeline::Pipeline(Request request, const Stop& stop, lean::PaperReferee* referee, Proving* proving)
    : request_(std::move(request)), stop_(stop), referee_(referee), proving_(proving) {
  if (request_.prove && request_.rules == Rules())
    lemmas_ = smt::readLemmas(wall::theoremsText(), Lemma::Source::cited);
}

Stop Pipeline::start() {
  all_.makeRoom();
  return request_.timeout ? stop_.within(*request_.timeout) : stop_;
}

void Pipeline::checkAll(std::span<const Selected> theorems, lean::Readers& readers,
                        const std::function<void(const Selected&, Checked&)>& finish) {
  Confirmations confirmations(readers);
  for (const Selected& selected : theorems) {
    confirmations.before(selected.theorem);
    confirmations.add(check(selected.theorem, selected.stem), request_.rules,
                      [&](Checked& checked) { finish(selected, checked); });
  }
  confirmations.flush();
}

// A query that cannot be saved ends the check, which is then made again without saving.
Checked Pipeline::check(const Theorem& theorem, const std::string& stem,
                        const std::optional<TermPtr>& forProver) {
  const Progress progress;
  Request request = request_;
  request.progress = [&](std::string_view engine, Int rounds) {
    const bool isOfSize = engine == enumerateName;
    progress.show(fmt::format("{}: {} at {}{}{}…", theorem.name, engine, isOfSize ? "size " : "",
                              rounds, isOfSize ? "" : " rounds"));
  };
  if (request.effort.savePrefix.empty()) return checkAndProve(theorem, request, forProver);
  try {
    request.effort.savePrefix += stem + "-";
    return checkAndProve(theorem, request, forProver);
  } catch (const InputError& error) {
    request.effort.savePrefix.clear();
    Checked checked = checkAndProve(theorem, request, forProver);
    checked.unsaved = error;
    return checked;
  }
}

Checked Pipeline::checkAndProve(const Theorem& theorem, const Request& request,
                                const std::optional<TermPtr>& forProver) {
  const auto begun = Stop::Clock::now();
  const Stop stop = start().withinMemory();
  // A trial's proof would be none of the theorem.
  const TermPtr* statement =
      theorem.trial.reductions.empty() ? std::get_if<TermPtr>(&theorem.statement) : nullptr;
  const auto prove = [&](std::span<const Lemma> open) -> std::optional<Proof> {
    if (statement == nullptr) return std::nullopt;
    std::vector<Lemma> given = lemmas_;
    given.insert(given.end(), open.begin(), open.end());
    Request unsaved = request;
    unsaved.effort.savePrefix.clear();
    return all_.prover.prove(*statement, unsaved, start().withinMemory(), given).proof;
  };
  const auto checkLemma = [&](const Theorem& lemma) {
    const Request plain{.rules = request.rules, .effort = {request.effort.jobs}};
    return tryEach(lemma, plain, TermPtr(), start().withinMemory()).result.finding;
  };
  const Proving::Claim claim{theorem, request, prove, checkLemma, [this] { return start(); }};
  std::function<void()> handToLean;
  if (proving_ != nullptr && request.effort.jobs > 1) handToLean = [&] { proving_->begin(claim); };
  const std::unique_ptr<Proving, void (*)(Proving*)> ending(proving_,
                                                            [](Proving* it) { it->cancel(); });
  Checked checked = tryEach(theorem, request, forProver, stop, handToLean);
  const bool isProved = proving_ != nullptr ? proving_->conclude(claim, checked)
                                            : checked.result.finding.is<Proved>();
  if (request.prove && isProved && statement != nullptr)
    lemmas_.push_back({Lemma::Source::user, theorem.name, *statement});
  if (proving_ != nullptr)
    checked.seconds = std::chrono::duration<double>(Stop::Clock::now() - begun).count();
  return checked;
}

// A trial that could only refute gets a short turn. Shards must all be of the same one.
Checked Pipeline::tryEach(const Theorem& theorem, const Request& request,
                          const std::optional<TermPtr>& forProver, const Stop& stop,
                          const std::function<void()>& handToLean) {
  constexpr double briefly = 0.3;
  Checked best{examine(theorem, request, forProver, stop, handToLean), theorem};
  for (const Theorem& other : theorem.otherTrials) {
    const Finding& known = best.result.finding;
    if (known.isSettled() || request.effort.shard.requested || stop.cause()) break;
    const bool mayHold = other.trial.weight > (known.is<Holds>() ? best.theorem.trial.weight : 0);
    Examination made =
        examine(other, request, TermPtr(), mayHold ? stop : stop.withinWork(briefly));
    best.seconds = made.seconds += best.seconds;
    const Finding& found = made.result.finding;
    if (found.isSettled() || (mayHold && found.is<Holds>())) best = {std::move(made), other};
  }
  return best;
}

Examination Pipeline::examine(const Theorem& theorem, const Request& request,
                              const std::optional<TermPtr>& forProver, const Stop& stop,
                              const std::function<void()>& handToLean) try {
  const auto begun = Stop::Clock::now();
  if (std::optional<Verdict> refusal = refusalOf(theorem, all_, stop)) return only(*refusal);
  const auto& statement = std::get<TermPtr>(theorem.statement);
  Prepared prepared(statement, request.rules != Rules());
  const bool isItself = theorem.trial.reductions.empty();
  Inquiry inquiry{prepared,
                  request,
                  all_,
                  stop,
                  isItself ? forProver.value_or(statement) : nullptr,
                  isItself ? referee_ : nullptr,
                  &theorem,
                  lemmas_,
                  handToLean};
  Examination made = concluded(inquiry);
  const language::ChosenTypes& types = theorem.trial.types;
  if (request.effort.shard.requested && made.claim.negated && !types.empty())
    return only(Unsupported(theorem.place, "a witness at one type cannot be sought in shards"));
  limitToTypes(made.result.finding, types);
  made.seconds = std::chrono::duration<double>(Stop::Clock::now() - begun).count();
  const Finding& finding = made.result.finding;
  const bool stands = standingOf(finding.verdict) == Standing::clean || finding.is<Vacuous>();
  if (request.probes && stands && !made.claim.negated)
    made.probes = probe(*statement, made.claim, request);
  for (Probe& each : made.probes) limitToTypes(each.without.finding, types);

  return made;
} catch (const std::bad_alloc&) {
  return only(Undecided{Reason::memory, "out of memory"});
}

std::vector<Probe> Pipeline::probe(const Term& statement, const Claim& claim,
                                   const Request& request) {
  const std::set<std::string> ofTypes = guardsOfTypes(statement);
  std::vector<Probe> probes;
  for (std::size_t i = 0; i < claim.hypotheses.size() - claim.unfolded; ++i) {
    const std::string hypothesis = show(*claim.hypotheses[i]);
    if (ofTypes.contains(hypothesis)) continue;
    Claim weaker = claim;
    weaker.hypotheses.erase(weaker.hypotheses.begin() + static_cast<std::ptrdiff_t>(i));
    Request own = request;
    if (claim.isPeeled && claim.player() && isOfFragment(statement)) own.engine = enumerateName;
    if (!own.effort.savePrefix.empty()) own.effort.savePrefix += fmt::format("without-{}-", i + 1);
    Prepared prepared(weaker);
    Inquiry inquiry{prepared, own, all_, start().withinMemory()};
    Examination made = concluded(inquiry);
    probes.push_back({hypothesis, std::move(made.claim), std::move(made.result)});
  }
  return probes;
}

std::optional<Checked> Pipeline::refusalOnTraces(const Theorem& theorem, Prepared& prepared) {
  if (std::optional<Verdict> refusal = refusalOf(theorem, all_, stop_))
    return Checked{only(*refusal), theorem};
  const std::optional<Failure> failure = attempt([&] { prepared.forCircuits(); });
  return failure ? std::optional(Checked{only(failure->verdict), theorem}) : std::nullopt;
}

Checked Pipeline::checkOnTrace(const Theorem& theorem, Prepared& prepared, const Trace& trace) {
  const Stop stop = start().withinMemory();
  Examination made;
  const std::optional<Failure> failure = attempt([&] {
    made.claim = prepared.forCircuits();
    made.result = explain(made.claim, trace.rules, decideOnTrace(made.claim, trace, stop), stop);
    limitToTypes(made.result.finding, theorem.trial.types);
  });
  return {failure ? only(failure->verdict) : std::move(made), theorem};
}

std::optional<Int> replayExample(const Claim& claim, const Rules& rules, const Assignment& values,
                                 const Stop& stop) {
  if (claim.isPeeled && refutes(claim, rules, values, stop)) return std::nullopt;
  const std::optional<Int> rounds =
      claim.isPeeled ? std::nullopt : roundsToRefute(claim, rules, values, stop);
  if (!rounds) throw std::runtime_error("its values do not settle the statement");
  return rounds;
}

}  // namespace advocate::pipeline
