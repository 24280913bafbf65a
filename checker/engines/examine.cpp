#include "checker/engines/examine.hpp"

#include <fmt/format.h>

#include "checker/engines/enumerate/enumerate.hpp"
#include "checker/engines/obligations.hpp"
#include "checker/engines/replay.hpp"
#include "checker/engines/second_opinion.hpp"
#include "checker/language/build.hpp"
#include "checker/language/general.hpp"
#include "checker/language/narrow.hpp"
#include "checker/language/print.hpp"

namespace advocate::engines {
namespace {

// What is asked about as a member is marked if it is a square, or `some` of one.
void markSquare(const Value& element, const Type& type, Illustration& out) {
  if (type == Type{Kind::pair, {{Kind::integer}, {Kind::integer}}})
    out.squares.push_back(pointOf(element));
  if (type.kind == Kind::option && !element.parts.empty())
    markSquare(element.parts[0], type.parts[0], out);
}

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

bool isUnsupported(const Finding& finding) {
  return std::holds_alternative<Unsupported>(finding.verdict);
}

Finding findingOf(const Proof& proof) {
  const bool isInductive = proof.plan->inductionOn || !proof.lemmas.empty();
  return {Proved{.proof = proof}, isInductive ? "induction" : "z3"};
}

}  // namespace

Explained Examiner::explain(const Claim& claim, Finding finding, const Stop& stop) const {
  constexpr double graceSeconds = 0.5;  // Shrinking may have used all the time that there was.
  Explained result{std::move(finding)};
  const Example* example = result.finding.example();
  if (example == nullptr) return result;
  const Stop patient = stop.cause() ? Stop().within(graceSeconds) : stop;
  if (result.finding.engine == enumerateName) {
    result.illustration.trace = example->game;
    attempt([&] { result.clauses = diagnoseByRunning(claim, rules, example->values, patient); });
    return result;
  }
  const std::unique_ptr<GamePlay> play = playOf(claim, rules, example->values);
  Evaluator evaluator = evaluatorOn(*play, claim, example->values, patient);
  attempt([&] {
    play->illustrate(claim, evaluator, result.illustration);
    result.clauses =
        diagnose(*claim.conclusion, evaluator, [&](const Term& term, const Values& args) {
          if (term.op == Op::builtin) return play->mark(term, args, result.illustration);
          markSquare(args[0], term.args[0]->type, result.illustration);
        });
  });
  return result;
}

// The first hypothesis that nothing within the bound meets together with those before it. There is
// none if it is the conclusion that needs more rounds.
std::string Examiner::neverMet(const Claim& claim, const Finding& finding, const Stop& stop) const {
  constexpr double mostSeconds = 2;
  const Stop brief = stop.within(mostSeconds);
  const Request bounded{.rules = rules,
                        .rounds = finding.rounds,
                        .effort = {request->effort.jobs},
                        .engine = finding.engine};
  Claim start = claim;
  start.conclusion = literalOf(Kind::prop, 0, claim.place);
  start.hypotheses.clear();
  for (const TermPtr& hypothesis : claim.hypotheses) {
    start.hypotheses.push_back(hypothesis);
    const Finding part = decideAgain(start, bounded, brief);
    if (std::holds_alternative<Vacuous>(part.verdict)) return show(*hypothesis);
    if (part.example() == nullptr) break;
  }
  return "";
}

// The circuits get whatever can be brought into their fragment, and `enumerate` gets the rest.
Finding Examiner::settle(const Theorem& theorem, Claim& claim, const Stop& stop) const {
  const TermPtr& statement = std::get<TermPtr>(theorem.statement);
  const bool isGeneral = theorem.reader == ReadBy::lean;
  Finding finding;
  TermPtr fragment;
  if (request == nullptr || request->engine != enumerateName) {
    try {
      fragment = isGeneral ? narrow(statement, rules != Rules()) : statement;
      claim = normalise(fragment);
      finding = decide(claim, stop, 0);
    } catch (const Unsupported& unsupported) {
      finding.verdict = unsupported;
    }
    if (request == nullptr) return finding;
    if (std::optional<Dissent> dissent =
            secondOpinion(statement, fragment, finding, *request, stop)) {
      claim = std::move(dissent->claim);
      return dissent->finding;
    }
    if (std::holds_alternative<Vacuous>(finding.verdict))
      finding.neverMet = neverMet(claim, finding, stop);
    // The hypothesis that is never met may be the circuits' own, out of a definition that they
    // opened.
    const bool isOpen =
        std::holds_alternative<Undecided>(finding.verdict) || !finding.neverMet.empty();
    // Shards must all take the same engine, and whether one gives up can depend on its part.
    const bool gaveUp = isGeneral && isOpen && !stop.cause() && !request->effort.shard.requested;
    if (request->engine != "auto" || !(isUnsupported(finding) || gaveUp)) return finding;
  }
  Claim peeled;
  Finding run;
  if (const std::optional<Failure> failure = attempt([&] { peeled = peel(statement); })) {
    run.verdict = failure->verdict;
  } else {
    run = enumerate(peeled, *request, stop);
    const bool looksFurther =
        tryLongGames != nullptr && run.example() == nullptr && !request->rounds && rules == Rules();
    attempt([&] {
      if (const std::optional<Example> example =
              looksFurther ? tryLongGames(peeled, stop) : std::nullopt)
        run = {verdictWithExample(peeled.negated, *example), std::string(enumerateName)};
    });
  }
  const bool isNoBetter = !finding.engine.empty() && !isUnsupported(finding) &&
                          standingOf(run.verdict) == Standing::open;
  if (isNoBetter) return finding;
  claim = std::move(peeled);
  return run;
}

ProofAttempt Examiner::tryToProve(const TermPtr& statement, const Stop& stop,
                                  std::size_t without) const {
  if (!prove || !request->prove) return {};
  // The search for a proof takes longest where there is none.
  constexpr Int longest = 12;
  bool isFalse = false;
  attempt([&] { isFalse = findQuickly(peel(statement), rules, longest, stop).has_value(); });
  if (isFalse) return {};
  return prove(statement, request->timeout ? stop.within(*request->timeout / 2) : stop, without);
}

// Probes and reports need a normal form, which is that of the engine that would have come next.
Finding Examiner::confirm(const Theorem& theorem, const Proof& proof, Examination& made,
                          const Stop& stop) const {
  const TermPtr& statement = std::get<TermPtr>(theorem.statement);
  made.isPeeled = request->engine == enumerateName || attempt([&] {
                    const bool isGeneral = theorem.reader == ReadBy::lean;
                    made.claim =
                        normalise(isGeneral ? narrow(statement, rules != Rules()) : statement);
                  });
  if (made.isPeeled) attempt([&] { made.claim = peel(statement); });
  const Finding finding = findingOf(proof);
  std::optional<Dissent> dissent = secondOpinion(statement, statement, finding, *request, stop);
  if (dissent) made.claim = std::move(dissent->claim);
  return dissent ? dissent->finding : finding;
}

Examination Examiner::examine(const Theorem& theorem) const try {
  const auto begun = Stop::Clock::now();
  Examination made;
  if (const auto* unsupported = std::get_if<Unsupported>(&theorem.statement)) {
    made.result.finding.verdict = *unsupported;
    if (theorem.stoppedBy)
      made.result.finding.verdict = Undecided{reasonFor(*theorem.stoppedBy), unsupported->what()};
    return made;
  }
  const Stop stop = start().withinMemory();
  if (std::optional<Unsupported> unmet = falseObligation(theorem, *this, stop)) {
    made.result.finding.verdict = *std::move(unmet);
    return made;
  }
  // A bound or an engine asks for a bounded check, unless a proof is asked for too.
  const bool cites = cite && rules == Rules() &&
                     (request->prove || (!request->rounds && request->engine == "auto"));
  const std::optional<Finding> cited = cites ? cite(theorem, stop) : std::nullopt;
  ProofAttempt tried =
      cited ? ProofAttempt() : tryToProve(std::get<TermPtr>(theorem.statement), stop, 0);
  if (cited)
    made.isPeeled = !attempt([&] { made.claim = peel(std::get<TermPtr>(theorem.statement)); });
  Finding finding = cited         ? *cited
                    : tried.proof ? confirm(theorem, *tried.proof, made, stop)
                                  : settle(theorem, made.claim, stop);
  made.isPeeled = made.isPeeled || finding.engine == enumerateName;
  if (std::holds_alternative<Holds>(finding.verdict) ||
      std::holds_alternative<Undecided>(finding.verdict))
    finding.step = std::move(tried.step);
  made.result = explain(made.claim, std::move(finding), stop);
  made.seconds = std::chrono::duration<double>(Stop::Clock::now() - begun).count();
  const Verdict& verdict = made.result.finding.verdict;
  const bool stands =
      standingOf(verdict) == Standing::clean || std::holds_alternative<Vacuous>(verdict);
  if (probes && stands && !made.claim.negated) probe(theorem, made);
  // Lean has yet to accept a witness for what it has read.
  const bool isPending = theorem.reader == ReadBy::lean && made.result.finding.example() != nullptr;
  if (learn && std::holds_alternative<Proved>(verdict) && !isPending) learn(theorem);
  return made;
} catch (const std::bad_alloc&) {
  Examination made;
  made.result.finding.verdict = Undecided{Reason::memory, "out of memory"};
  return made;
}

void Examiner::probe(const Theorem& theorem, Examination& made) const {
  const std::set<std::string> ofTypes = guardsOfTypes(*std::get<TermPtr>(theorem.statement));
  const std::size_t written = made.claim.hypotheses.size() - made.claim.unfolded;
  for (std::size_t i = 0; i < written; ++i) {
    const std::string hypothesis = show(*made.claim.hypotheses[i]);
    if (ofTypes.contains(hypothesis)) continue;
    Claim weaker = made.claim;
    weaker.hypotheses.erase(weaker.hypotheses.begin() + static_cast<std::ptrdiff_t>(i));
    const Stop own = start().withinMemory();
    const std::optional<Proof> proof = tryToProve(statementOf(weaker), own, i + 1).proof;
    Finding without = proof           ? findingOf(*proof)
                      : made.isPeeled ? enumerate(weaker, *request, own)
                                      : decide(weaker, own, i + 1);
    made.probes.push_back({hypothesis, explain(weaker, std::move(without), own)});
  }
}

}  // namespace advocate::engines
