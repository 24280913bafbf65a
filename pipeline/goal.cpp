#include "pipeline/goal.hpp"

#include "checker/interpreter/domain.hpp"
#include "checker/language/build.hpp"
#include "checker/language/endless.hpp"

namespace advocate::pipeline {
namespace {

using namespace engines;
using language::isQuantifier, language::Prepared;
using Links = std::span<const std::string>;
using Keeps = std::function<bool(const Term& hypothesis, const std::string& name)>;

// The chain with only those hypotheses that are kept, and the variables that are then needed. A
// second Devil that nothing mentions would keep the fast engines out.
TermPtr pruned(const TermPtr& term, Links links, const Keeps& keeps, const TermPtr& end = nullptr) {
  if (links.empty()) return end ? end : term;
  const bool isKept = links[0].empty() || keeps(*term->args[0], links[0]);
  TermPtr rest = pruned(term->args.back(), links.subspan(1), keeps, end);
  const bool isIdle = term->variable && !mentions(*rest, term->variable.get()) &&
                      !attempt([&] { interpreter::simplestValue(term->variable->type); });
  if (!isKept || isIdle) return rest;
  const auto copy = std::make_shared<Term>(*term);
  copy->args.back() = std::move(rest);
  return copy;
}

// Whether a few milliseconds find values on which this hypothesis is certainly true.
bool canBeMet(const TermPtr& whole, Links links, const Term& hypothesis, const Rules& rules,
              const Stop& stop) {
  constexpr Int longest = 4;
  const auto isIt = [&](const Term& other, const std::string&) { return &other == &hypothesis; };
  Prepared alone(pruned(whole, links, isIt, literalOf(Kind::prop, 0, whole->place)));
  return isSoonRefuted(alone, rules, stop, longest);
}

bool lacksVerdict(const Verdict& verdict) {
  const auto* undecided = std::get_if<Undecided>(&verdict);
  return std::holds_alternative<Unsupported>(verdict) ||
         (undecided != nullptr && undecided->reason == Reason::quantifier);
}

}  // namespace

Checked checkGoal(Pipeline& pipeline, OpenGoal& goal) {
  const TermPtr whole = std::get<TermPtr>(goal.theorem.statement);
  goal.theorem.statement =
      pruned(whole, goal.links, [](const Term&, const std::string&) { return true; });
  // The prover leaves out what it cannot use by itself, and its plan must fit the whole context.
  Checked made = pipeline.check(goal.theorem, "", whole);
  if (!lacksVerdict(made.result.finding.verdict)) return made;

  const Stop stop = pipeline.start();
  const std::size_t before = goal.leftOut.size();
  goal.theorem.statement =
      pruned(whole, goal.links, [&](const Term& hypothesis, const std::string& name) {
        const char* reason = nullptr;
        if (findEndless(hypothesis) != nullptr) {
          reason = "it is about all the rounds of an infinite play";
        } else if (anyUnfolded(hypothesis, isQuantifier) &&
                   !canBeMet(whole, goal.links, hypothesis, pipeline.request().rules, stop)) {
          reason = "its quantifier has too many values to try";
        }
        if (reason != nullptr) goal.leftOut.push_back({name, reason});
        return reason == nullptr;
      });
  return goal.leftOut.size() == before ? made : pipeline.check(goal.theorem, "", TermPtr());
}

}  // namespace advocate::pipeline
