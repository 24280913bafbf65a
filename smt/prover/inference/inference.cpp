#include "smt/prover/inference/inference.hpp"

#include <ranges>

#include "checker/language/build.hpp"
#include "checker/language/print.hpp"
#include "checker/reader/names.hpp"
#include "smt/prover/citations.hpp"
#include "smt/wall/theory.hpp"

namespace advocate::smt {
namespace {

using engines::Lemma;

constexpr std::size_t mostQuantities = 20;
constexpr std::size_t mostStates = 6;
constexpr std::size_t mostFactsOfClause = 400;
constexpr unsigned mostStepsOfClause = 400'000;

Scope with(Scope scope, const Variable* variable, const Symbolic& value) {
  std::erase_if(scope, [&](const auto& entry) { return entry.first == variable; });
  scope.emplace_back(variable, value);
  return scope;
}

class Inference {
 public:
  Inference(const TermPtr& statement, const std::vector<Lemma>& lemmas, const Rules& rules,
            const Stop& stop)
      : spine_(spineOf(statement)), a_(rules, wallMeaning, stop), scope_(scopeOf(a_, spine_)) {
    for (const Premise& premise : premisesFrom(a_, lemmas)) lemmas_.push_back(premise.formula);
    for (const Link& link : spine_.links)
      if (link.hypothesis && !attempt([&] { a_.evaluate(link.hypothesis, scope_); }))
        hypotheses_.push_back(link);
    claim_ = statementOf(hypotheses_, spine_.conclusion);
  }

  std::optional<Lemma> find() {
    const Node broken = c_.negation(a_.evaluate(spine_.conclusion, scope_).node);
    const std::array whole{c_.negation(a_.evaluate(claim_, scope_).node)};
    watch_ = watchOf(a_, spine_, scope_, ground(a_, whole, broken, scope_, 0).facts);
    if (watch_.firstPart == watch_.firstGoal || watch_.quantities.size() > mostQuantities)
      return std::nullopt;
    addInductionClauses();
    addClaimClauses();
    std::vector<Guess> guesses;
    attempt([&] { guesses = simpleInvariants(c_, problem_); });
    if (!solves(guesses, problem_.assumed)) {
      std::ranges::move(spacerInvariants(c_, problem_, guesses), std::back_inserter(guesses));
      if (!solves(guesses, problem_.assumed)) return std::nullopt;
    }
    guesses = neededAmong(std::move(guesses));
    return guesses.empty() ? std::nullopt : std::optional(lemmaOf(guesses));
  }

 private:
  State stateIn(const Scope& scope) {
    State state;
    for (const TermPtr& quantity : watch_.quantities)
      state.push_back(a_.evaluate(quantity, scope).node);
    return state;
  }

  // The invariant is given at each call in the facts, or only at those with this index.
  void addClause(std::vector<Node> premises, Node question, const Scope& scope,
                 std::vector<State> next, std::optional<Node> index) {
    premises.insert(premises.end(), lemmas_.begin(), lemmas_.end());
    std::vector<Fact> facts = ground(a_, premises, question, scope, 0).facts;
    if (facts.size() > mostFactsOfClause) throw TooLarge({}, "too much for guessing");
    HornClause clause{nullptr, {}, std::move(next)};
    for (const Application* call : callsIn(a_, facts)) {
      const auto track = std::ranges::find(watch_.tracks, call->symbol, &Track::symbol);
      if (track == watch_.tracks.end()) continue;
      const Symbolic& at = call->args[track->position];
      if (index.value_or(at.node) != at.node) continue;
      Scope its = with(scope, watch_.index.get(), at);
      for (const auto& [position, variable] : track->accumulators)
        its = with(its, variable.get(), call->args[position]);
      const State state = stateIn(its);
      if (clause.given.size() < mostStates && std::ranges::count(clause.given, state) == 0)
        clause.given.push_back(state);
    }
    clause.question = std::make_unique<Question>(a_, std::move(facts), "");
    clause.question->limitSteps(mostStepsOfClause);
    problem_.clauses.push_back(std::move(clause));
  }

  // Each hypothesis is behind a switch, so that the invariant can be tried without it. One that
  // holds only up to the claim's index, as `∀ j < n, …` does, needs that bound on the new index.
  void addInductionClauses() {
    const Variable* index = watch_.index.get();
    if (watch_.claimed && !hypotheses_.empty()) {
      const TermPtr isEarly =
          language::propositionOf(Op::lessEqual, {mentionOf(watch_.index, {}), watch_.claimed});
      hypotheses_.push_back({Link::Role::hypothesis, nullptr, isEarly});
    }
    for (const Track& track : watch_.tracks)
      for (const auto& [position, variable] : track.accumulators)
        scope_.emplace_back(variable.get(), a_.unknowns.anyValue(variable->type));
    while (switches_.size() < hypotheses_.size()) {
      switches_.push_back(a_.unknowns.anyValue({Kind::boolean}).node);
      problem_.assumed = c_.both(problem_.assumed, switches_.back());
    }
    const Node before = a_.unknowns.anyValue(index->type).node;
    for (const Node at : {c_.number(0), c_.add(before, 1)}) {
      const Scope scope = with(scope_, index, scalar(at));
      std::vector<Node> premises;
      for (std::size_t i = 0; i < hypotheses_.size(); ++i)
        premises.push_back(
            c_.implies(switches_[i], a_.evaluate(hypotheses_[i].hypothesis, scope).node));
      // This says nothing, but brings the facts about the state.
      Node named = Node::yes;
      const State state = stateIn(scope);
      for (const Node node : state) {
        const Type type{c_[node].boolean ? Kind::boolean : Kind::integer};
        named = c_.both(named, c_.equal(node, a_.unknowns.anyValue(type).node));
      }
      addClause(premises, named, scope, {state}, before);
    }
  }

  // The claim has an induction of its own, so the invariant need not repeat it.
  void addClaimClauses() {
    const auto number = std::find_if(scope_.rbegin(), scope_.rend(), [&](const auto& entry) {
      return entry.first->type.kind == Kind::nat && watch_.indices.contains(entry.first);
    });
    const auto add = [&](const Scope& scope, std::vector<Node> premises) {
      addClause(std::move(premises), c_.negation(a_.evaluate(claim_, scope).node), scope, {}, {});
    };
    if (number == scope_.rend()) return add(scope_, {});
    add(with(scope_, number->first, scalar(c_.number(0))), {});
    add(with(scope_, number->first, scalar(c_.add(number->second.node, 1))),
        {a_.evaluate(claim_, scope_).node});
  }

  bool solves(std::span<const Guess> guesses, Node assumed) {
    return std::ranges::none_of(problem_.clauses, [&](const HornClause& clause) {
      return clause.question->canBeTrue(std::array{assumed, clause.breaks(c_, guesses)});
    });
  }

  // An equation is shorter than its two bounds, and the claim's own words are the last resort.
  [[nodiscard]] std::size_t lengthOf(const Guess& guess) const {
    const Places places = guess.conclusion.places();
    const bool isGoal = !places.empty() && places[0] >= watch_.firstGoal;
    const bool isEquation = guess.conclusion.is == Condition::Is::equal;
    return 2 * places.size() + 8 * guess.premises.size() + (isGoal ? 24 : isEquation ? 0 : 1);
  }

  // Those that the claim needs, those that they need, and so on, each by an unsat core that does
  // without the longer ones if it can. Later ones may make earlier ones idle.
  std::vector<Guess> neededAmong(std::vector<Guess> guesses) {
    std::map<std::size_t, Places, std::greater<>> byLength;
    for (std::size_t i = 0; i < guesses.size(); ++i) byLength[lengthOf(guesses[i])].push_back(i);
    std::vector<Places> unwanted;
    for (const auto& [length, places] : byLength) unwanted.push_back(places);
    std::vector<Guess> needed;
    for (std::size_t count = guesses.size() + 1;
         std::exchange(count, needed.size()) != needed.size();) {
      for (const HornClause& clause : problem_.clauses) {
        std::vector<Node> parts;
        for (const Guess& guess : guesses) parts.push_back(holdIn(c_, {&guess, 1}, clause.given));
        const Node broken = c_.both(problem_.assumed, clause.breaks(c_, needed));
        if (!clause.question->canBeTrue({&broken, 1})) continue;
        for (const std::size_t i : clause.question->neededAmong(parts, broken, unwanted))
          needed.push_back(guesses[i]);
      }
      if (needed.size() > guesses.size()) return {};
    }
    for (std::size_t i = needed.size(); i-- > 0;) {
      std::vector<Guess> fewer = needed;
      fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(i));
      if (solves(fewer, problem_.assumed)) needed = std::move(fewer);
    }
    return needed;
  }

  Lemma lemmaOf(const std::vector<Guess>& guesses) {
    const TermPtr conclusion = propositionOf(guesses, watch_.quantities);
    TermPtr statement = conclusion;
    const auto bind = [&](const VariablePtr& variable) {
      if (variable && mentions(*statement, variable.get()))
        statement = forallOf(variable, statement);
    };
    for (std::size_t i = hypotheses_.size(); i-- > 0;) {
      const Node kept = std::exchange(switches_[i], Node::yes);
      Node others = Node::yes;
      for (const Node each : switches_) others = c_.both(others, each);
      if (solves(guesses, others)) continue;
      switches_[i] = kept;
      statement = statementOf({&hypotheses_[i], 1}, statement);
    }
    bind(watch_.index);
    for (const Track& track : watch_.tracks)
      for (const auto& [position, variable] : track.accumulators) bind(variable);
    for (const Link& link : std::views::reverse(spine_.links)) bind(link.variable);
    const Term& call = *watch_.tracks[0].call;
    std::string name = call.helper ? call.helper->name : "wallTrace";
    anySubterm(*conclusion, [&](const Term& part) {
      const bool isRecursion = part.op == Op::call && part.helper->recursive;
      if (isRecursion) name = part.helper->name;
      return isRecursion;
    });
    return {Lemma::Source::found, reader::lastName(name) + "_invariant", statement,
            language::asLemma(*statement)};
  }

  language::Spine spine_;
  Abstraction a_;
  Circuit& c_ = a_.circuit;
  Scope scope_;
  std::vector<Node> lemmas_;
  std::vector<Link> hypotheses_;
  std::vector<Node> switches_;  // For each hypothesis.
  TermPtr claim_;               // Without its variables.
  HornProblem problem_;
  Watch& watch_ = problem_.watch;
};

}  // namespace

std::optional<Lemma> guessInvariant(const TermPtr& statement, const std::vector<Lemma>& lemmas,
                                    const Rules& rules, const Stop& stop) {
  std::optional<Lemma> found;
  guarded(stop, [&] { found = Inference(statement, lemmas, rules, stop).find(); });
  return found;
}

}  // namespace advocate::smt
