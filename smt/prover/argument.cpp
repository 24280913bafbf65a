// The search for a proof of one statement: directly, or by k-induction on one of its `Nat`s.
#include <fmt/format.h>

#include "checker/language/build.hpp"
#include "checker/language/rewrite.hpp"
#include "smt/prover/citations.hpp"
#include "smt/prover/prover.hpp"
#include "smt/wall/theory.hpp"

namespace advocate::smt {
namespace {

using engines::Citation;
using engines::Lemma;
using engines::Proof;
using Source = Lemma::Source;

constexpr Int deepest = 2;
constexpr std::size_t mostInductions = 4;
// Once a query has failed with so many facts, deeper ones take long and seldom succeed.
constexpr std::size_t manyFacts = 1'000;
// Once so many have been in vain, in all, an induction gets only its shallowest queries.
constexpr std::size_t mostWasted = 2'500;

// The attempts that follow a shallow direct proof, from the cheapest. A larger k adds base cases,
// and a greater depth multiplies the instances, so the two are raised in turn. No attempt repeats
// a depth that an earlier one has tried with its k.
struct ProofShape {
  Int k;  // Of the k-induction, or 0 for a direct proof.
  Int leastDepth;
  Int mostDepth;

  [[nodiscard]] bool isCostly() const { return k > 1 || leastDepth == deepest; }
};
constexpr std::array<ProofShape, 5> schedule{
    {{1, 0, 1}, {2, 0, 1}, {0, 2, 2}, {1, 2, 2}, {3, 0, 1}}};

Symbolic& boundBy(const Link& link, Scope& scope) {
  return std::ranges::find(scope, link.variable.get(), &Scope::value_type::first)->second;
}

class Argument {
 public:
  Argument(const TermPtr& statement, std::vector<Lemma> lemmas, const Request& request,
           const Stop& stop)
      : request_(request),
        lemmas_(std::move(lemmas)),
        spine_(spineOf(statement)),
        a_(request.rules, wallMeaning, stop),
        scope_(scopeOf(a_, spine_)),
        lemmaPremises_(premisesFrom(a_, lemmas_)),
        searchStop_(stop.within(request.proofSeconds / 2)) {
    stop.poll();
  }

  // There is none for a statement whose hypotheses contradict the lemmas, so that a bounded check
  // can call it vacuous.
  std::optional<Proof> find(const Inferring& infer) {
    const Case direct{scope_};
    const Node conclusion = a_.evaluate(spine_.conclusion, scope_).node;
    if (ask(direct, Node::yes, 0).question->isRefuted()) return std::nullopt;
    if (std::optional<Proof> proof = directly(0, 1)) return proof;

    // An induction can help only on a `Nat` that an unknown depends on. Later variables come first,
    // as j does in `i ≤ j`.
    const Support indices = ask(direct, a_.circuit.negation(conclusion), 0).indices;
    std::vector<std::size_t> numbers;
    for (std::size_t i = spine_.links.size(); i-- > 0 && numbers.size() < mostInductions;) {
      const Link& link = spine_.links[i];
      if (link.variable && link.variable->type.kind == Kind::nat && !link.variable->type.declared &&
          (a_.circuit[boundBy(link, scope_).node].support & indices) != 0)
        numbers.push_back(i);
    }
    // This is then the second search for the claim.
    const bool isBrief = hasLemma(lemmas_, Source::open) || hasLemma(lemmas_, Source::found);
    for (const ProofShape& next : schedule) {
      if (next.k > 1 && isBrief) continue;
      const auto most = [&](std::optional<std::size_t> link) {
        if (link && wasted_ > mostWasted) return Int{0};
        return next.isCostly() && withManyFacts_.contains(link) ? 0 : next.mostDepth;
      };
      std::optional<Proof> proof;
      if (next.k == 0 && infer) attempt([&] { proof = infer(); });
      if (next.k == 0 && !proof && !searchStop_.cause())
        proof = directly(next.leastDepth, most(std::nullopt));
      for (std::size_t i = 0; next.k > 0 && i < numbers.size() && !proof; ++i)
        proof = byInduction(numbers[i], next.k, next.leastDepth, most(numbers[i]));
      if (proof) return proof;
    }
    return std::nullopt;
  }

  // After `find` has found none.
  std::optional<engines::FailedStep> failedStep() {
    if (!hasAllHypotheses_ || failedSteps_.empty()) return std::nullopt;
    const auto [link, k] = *failedSteps_.rbegin();
    const Case step = caseOf(link, k, true);
    const Node before = a_.evaluate(spine_.conclusion, caseOf(link, k - 1, true).scope).node;
    const Node after = a_.evaluate(spine_.conclusion, step.scope).node;
    const Asked asked = ask(step, a_.circuit.both(before, a_.circuit.negation(after)), 1);
    return stepShown(a_, *asked.question, step.scope, *spine_.links[link].variable,
                     {before, after});
  }

 private:
  // The statement with these values. In an induction it is assumed of all smaller numbers.
  struct Case {
    Scope scope;
    std::optional<std::size_t> number;  // The link of the spine that the induction is on.
    std::string label = "consequence";  // For a saved query.
  };
  // A query, with what `ground` found.
  struct Asked {
    std::vector<Premise> premises;
    std::unique_ptr<Question> question;
    bool wasCut = false;
    Support indices = 0;
  };

  [[nodiscard]] Case caseOf(std::size_t link, Int offset, bool isStep) {
    Case made{scope_, link, isStep ? "step" : fmt::format("base-{}", offset)};
    Node& number = boundBy(spine_.links[link], made.scope).node;
    number = isStep ? a_.circuit.add(number, offset) : a_.circuit.number(offset);
    return made;
  }

  // The lemmas, the hypotheses, and the hypothesis of a strong induction: the whole statement at
  // any smaller number, with its other variables quantified again.
  std::vector<Premise> premisesOf(const Case& taken) {
    std::vector<Premise> premises = lemmaPremises_;
    if (taken.number) {
      const Link& link = spine_.links[*taken.number];
      const auto limit = std::make_shared<const Variable>(*link.variable);
      const TermPtr isLess =
          propositionOf(Op::less, {mentionOf(link.variable, {}), mentionOf(limit, {})});
      std::vector<Link> links = spine_.links;
      links.erase(links.begin() + static_cast<std::ptrdiff_t>(*taken.number));
      links.insert(links.begin(), {link, {Link::Role::hypothesis, nullptr, isLess}});
      for (Link& each : links)
        if (each.role == Link::Role::element) each.role = Link::Role::variable;
      Scope scope = taken.scope;
      const Symbolic assumed =
          a_.evaluate(statementOf(links, spine_.conclusion), {{limit.get(), boundBy(link, scope)}});
      premises.push_back({Citation::Of::induction, 0, links, assumed.node});
    }
    for (std::size_t i = 0; i < spine_.links.size(); ++i) {
      if (!spine_.links[i].hypothesis) continue;
      try {
        const language::Spine its = spineOf(spine_.links[i].hypothesis);
        const Node formula = a_.evaluate(statementOf(its.links, its.conclusion), taken.scope).node;
        premises.push_back({Citation::Of::hypothesis, i, its.links, formula});
      } catch (const Unsupported&) {
        hasAllHypotheses_ = false;
      }
    }
    return premises;
  }

  // A witness, or the argument of a lemma that has one, is often written in the conclusion already.
  void addNumbersOfGoal(const Scope& scope, Scope& favourites) {
    static const Variable natural{"", {Kind::nat}};
    static const Variable integer{"", {Kind::integer}};
    constexpr std::size_t mostFavourites = 16;
    anySubterm(*spine_.conclusion, [&](const Term& part) {
      if (!isNumber(part.type)) return false;
      attempt([&] {
        const Variable* any = part.type.kind == Kind::nat ? &natural : &integer;
        const Node number = a_.evaluate(std::make_shared<Term>(part), scope).node;
        favourites.emplace_back(
            any, scalar(part.op == Op::variable ? a_.circuit.add(number, 1) : number));
      });
      return favourites.size() >= mostFavourites;
    });
  }

  Asked ask(const Case& taken, Node question, Int depth) {
    std::vector<Premise> premises = premisesOf(taken);
    std::vector<Node> formulas;
    for (const Premise& premise : premises) formulas.push_back(premise.formula);
    Scope favourites = taken.scope;
    if (taken.number) {
      const Link& link = spine_.links[*taken.number];
      const Node number = boundBy(link, favourites).node;
      for (Int back = 1; back <= a_.circuit.range(number).low; ++back)
        favourites.emplace_back(link.variable.get(), scalar(a_.circuit.add(number, -back)));
    }
    if (depth > 0 && asksForWitness(*spine_.conclusion)) addNumbersOfGoal(taken.scope, favourites);
    const auto [facts, wasCut, indices] =
        ground(a_, formulas, question, favourites, depth, countGiven(premises));
    return {std::move(premises), std::make_unique<Question>(a_, facts, request_.effort.savePrefix),
            wasCut, indices};
  }

  // The first depth of `ground`, from `least` to `most`, at which the case follows.
  std::optional<Asked> settle(const Case& taken, Int least, Int most) {
    const Node broken = a_.circuit.negation(a_.evaluate(spine_.conclusion, taken.scope).node);
    for (Int depth = least; depth <= most; ++depth) {
      Asked asked = ask(taken, broken, depth);
      if (asked.question->isRefuted()) return asked;
      if (asked.question->facts().size() > manyFacts) withManyFacts_.insert(taken.number);
      wasted_ += asked.question->hasGivenUp() ? manyFacts + asked.question->facts().size()
                                              : asked.question->facts().size();
      if (!asked.wasCut) break;
    }
    return std::nullopt;
  }

  // Where the induction starts: the first value at which no hypothesis is plainly false.
  Int firstValueOf(std::size_t link) {
    constexpr Int latest = 6;
    for (Int value = 0; value <= latest; ++value) {
      const std::vector<Premise> premises = premisesOf(caseOf(link, value, false));
      if (std::ranges::count(premises, Node::no, &Premise::formula) == 0) return value;
    }
    return 0;
  }

  std::optional<Proof> directly(Int least, Int most) {
    const Case direct{scope_};
    std::optional<Asked> answer = settle(direct, least, most);
    return answer ? proofOf({&direct, 1}, {&*answer, 1}) : std::nullopt;
  }

  // The step comes before the base cases, since it is the one that usually fails.
  std::optional<Proof> byInduction(std::size_t link, Int k, Int least, Int most) {
    if (withUnprovedBase_.contains(link) || least > most || searchStop_.cause())
      return std::nullopt;
    k += firstValueOf(link);
    const Case step = caseOf(link, k, true);
    std::optional<Asked> last = settle(step, least, most);
    if (!last) {
      failedSteps_[link] = std::max(failedSteps_[link], k);
      return std::nullopt;
    }
    std::vector<Case> cases;
    std::vector<Asked> answers;
    for (Int value = 0; value < k; ++value) {
      cases.push_back(caseOf(link, value, false));
      std::optional<Asked> answer = settle(cases.back(), 0, deepest);
      if (!answer) {
        withUnprovedBase_.insert(link);
        failedSteps_.erase(link);
        return std::nullopt;
      }
      answers.push_back(std::move(*answer));
    }
    cases.push_back(step);
    answers.push_back(std::move(*last));
    return proofOf(cases, answers);
  }

  // Anything follows from open lemmas that contradict each other. They must have a model at the
  // terms of each case, and at each other's terms. So must the hypotheses of a direct proof.
  bool areConsistent(const Proof& proof, std::span<const Asked> answers) {
    const auto haveModel = [&](std::vector<Fact> facts) {
      return Question(a_, std::move(facts), "").canBeTrue();
    };
    std::vector<Node> used;
    for (const Premise& premise : premisesFrom(a_, proof.lemmas)) used.push_back(premise.formula);
    for (const Asked& asked : answers) {
      std::vector<Fact> facts = asked.question->facts();
      facts[0].formula = Node::yes;
      for (std::size_t i = 0; i < asked.premises.size(); ++i)
        if (proof.plan->inductionOn && !asked.premises[i].source) facts[i + 1].formula = Node::yes;
      if (!haveModel(std::move(facts))) return false;
    }
    return haveModel(ground(a_, used, Node::yes, scope_, deepest).facts);
  }

  std::optional<Proof> proofOf(std::span<const Case> cases, std::span<Asked> answers) {
    Proof proof{.plan = engines::Plan{spine_, cases[0].number}};
    const auto place = [&](std::size_t lemma) {
      const auto& statement = lemmas_[lemma].statement;
      if (std::ranges::count(proof.lemmas, statement, &Lemma::statement) == 0)
        proof.lemmas.push_back(lemmas_[lemma]);
      return static_cast<std::size_t>(
          std::ranges::find(proof.lemmas, statement, &Lemma::statement) - proof.lemmas.begin());
    };
    for (std::size_t i = 0; i < cases.size(); ++i) {
      const auto& [premises, question, wasCut, indices] = answers[i];
      if (!request_.effort.savePrefix.empty()) question->canBeTrue({}, cases[i].label);
      const Places needed = premisesNeeded(*question, premises);
      for (const std::size_t premise : needed)
        if (premises[premise].source) place(premises[premise].index);
      if (!request_.plans) continue;
      proof.plan->cases.push_back(citationsNeeded(*question, a_.origins, premises, needed));
      for (Citation& citation : proof.plan->cases.back())
        if (citation.of == Citation::Of::lemma) citation.index = place(citation.index);
    }
    if (hasLemma(proof.lemmas, Source::open) && !areConsistent(proof, answers)) return std::nullopt;
    return proof;
  }

  const engines::Request& request_;
  std::vector<Lemma> lemmas_;
  language::Spine spine_;
  Abstraction a_;
  Scope scope_;
  std::vector<Premise> lemmaPremises_;
  Stop searchStop_;               // The search ends there, which leaves time to show a failed step.
  bool hasAllHypotheses_ = true;  // Or else one could not be expressed, and was left out.
  // What has become of the inductions so far. Each is known by the link of its variable.
  std::set<std::optional<std::size_t>> withManyFacts_;  // Has `nullopt` for the direct proof.
  std::size_t wasted_ = 0;
  std::set<std::size_t> withUnprovedBase_;
  std::map<std::size_t, Int> failedSteps_;  // The greatest k whose step could not be proved.
};

}  // namespace

engines::ProofAttempt seekProof(const TermPtr& statement, const std::vector<Lemma>& lemmas,
                                const Request& request, const Stop& stop, const Inferring& infer) {
  engines::ProofAttempt result;
  guarded(stop, [&] {
    Argument argument(statement, lemmas, request, stop);
    result.proof = argument.find(infer);
    if (!result.proof && infer) result.step = argument.failedStep();
  });
  return result;
}

}  // namespace advocate::smt
