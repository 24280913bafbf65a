#include "smt/prover/grounding.hpp"

#include "smt/prover/triggers.hpp"

namespace advocate::smt {
namespace {

using Role = Application::Role;

// The distance that a new unknown adds. Its predecessors, as `f n` is of `f (n + 1)`, add less.
constexpr Int stride = 12;
constexpr std::size_t mostOfOnePremise = 600;
constexpr std::size_t mostFacts = 4'000;

// A part that the prover cannot express gives no fact.
template <class Work>
void unlessUnsupported(const Work& work) {
  try {
    work();
  } catch (const TooLarge&) {
    throw;
  } catch (const Unsupported&) {
    return;
  }
}

class Grounding {
 public:
  Grounding(Abstraction& abstraction, std::span<const Node> premises, Node question,
            const Scope& favourites, Int depth, std::size_t sharing)
      : a_(abstraction),
        favourites_(favourites),
        limit_((depth + 1) * stride - 1),
        sharing_(sharing) {
    facts_.push_back({question});
    for (std::size_t i = 0; i < premises.size(); ++i)
      facts_.push_back({.formula = premises[i], .premise = i});
    for (bool grew = true; grew;) {
      while (explored_ < facts_.size()) explore(explored_++);
      grew = false;
      for (Universal& universal : universals_)
        unlessUnsupported([&] { grew = instantiate(universal) || grew; });
    }
  }

  Grounded result() && { return {std::move(facts_), wasCut_, indices_}; }

 private:
  struct Occurrence {
    const Application* application;
    Int distance;
  };
  // A quantifier that has to be true.
  struct Universal {
    const Application* quantifier;
    std::size_t fact;  // Where it was met.
    std::optional<Triggers> triggers;
    std::vector<std::size_t> seen;  // For each trigger, how many applications it has looked at.
    std::set<Symbolic> tried;
  };
  enum class Sign { positive, negative };

  void add(Fact fact) {
    if (fact.formula == Node::yes) return;
    ++factsOfPremise_[fact.premise];
    facts_.push_back(std::move(fact));
  }

  // Finds the unknowns in a fact, and the polarity of each of its quantifiers.
  void explore(std::size_t fact) {
    std::vector<std::pair<Node, Sign>> waiting{{facts_[fact].formula, Sign::positive}};
    const auto eitherWay = [&](std::span<const Node> nodes) {
      for (const Node node : nodes)
        waiting.insert(waiting.end(), {{node, Sign::positive}, {node, Sign::negative}});
    };
    while (!waiting.empty()) {
      const auto [node, sign] = waiting.back();
      waiting.pop_back();
      if (!visited_.emplace(node, sign).second) continue;
      a_.circuit.step(1);
      const Cell cell = a_.circuit[node];
      const Application* application = a_.unknowns.behind(node);
      if (application != nullptr && application->role == Role::quantifier &&
          noted_.insert(application).second)
        bySymbol_[application->symbol].push_back({application, facts_[fact].distance + 1});
      if (cell.gate == Gate::negation) {
        waiting.emplace_back(cell.args[0],
                             sign == Sign::positive ? Sign::negative : Sign::positive);
      } else if (cell.gate == Gate::conjunction) {
        waiting.insert(waiting.end(), {{cell.args[0], sign}, {cell.args[1], sign}});
      } else if (application == nullptr) {
        eitherWay(cell.inputs());
      } else if (application->role != Role::quantifier) {
        eitherWay(application->leaves);
        if (noted_.insert(application).second) note(*application, fact);
      } else if (sign == Sign::positive) {
        universals_.push_back({application, fact});
      } else {
        unlessUnsupported([&, quantifier = node] {
          Fact example = facts_[fact];
          const Symbolic witness = a_.unknowns.anyValue(application->variable->type);
          const Node body = application->at(witness).node;
          if (example.premise) witnesses_.emplace_back(application->variable.get(), witness);
          example.formula = a_.circuit.negation(body);
          example.condition = a_.circuit.negation(quantifier);
          example.isSkolem = true;
          add(std::move(example));
        });
      }
    }
  }

  void note(const Application& application, std::size_t fact) {
    const bool isGiven = facts_[fact].values.empty() && facts_[fact].call == nullptr;
    const Int distance = isGiven ? 0 : distanceOf(application, facts_[fact]);
    wasCut_ = wasCut_ || distance > limit_;
    if (distance > limit_) return;
    bySymbol_[application.symbol].push_back({&application, distance});
    if (application.role != Role::known)
      indices_ |= a_.circuit[leavesOf(application.result)[0]].support;
    if (application.role != Role::definition || facts_.size() >= mostFacts) return;
    unlessUnsupported([&] {
      add({.formula = a_.equationOf(application), .call = &application, .distance = distance});
    });
  }

  // Going back from n + 1 to n ends by itself, and neither a lookup nor a recursion's input leads
  // to another unknown, so those are small steps.
  Int distanceOf(const Application& application, const Fact& from) {
    const bool isInput =
        from.call != nullptr && application.role == Role::other && !application.helper;
    if (application.role == Role::lookup || isInput) return from.distance + 1;
    Int distance = from.distance + stride;
    for (const auto& [other, its] : bySymbol_[application.symbol]) {
      std::optional<Int> back = 0;
      for (std::size_t i = 0; i < other->leaves.size() && back; ++i) {
        const Node theirs = other->leaves[i];
        const Node ours = application.leaves[i];
        if (theirs == ours) continue;
        const Sum gap = a_.circuit[ours].boolean
                            ? Sum{{}, -1}
                            : sumOf(a_.circuit, theirs).plus(sumOf(a_.circuit, ours), -1);
        const bool isBack = gap.terms.empty() && gap.constant >= 0 && gap.constant < stride;
        back = isBack ? std::optional(*back + gap.constant) : std::nullopt;
      }
      if (back) distance = std::min(distance, its + *back);
    }
    return distance;
  }

  bool isFull(std::optional<std::size_t> premise) {
    const std::size_t shares =
        premise && *premise < sharing_ ? std::min<std::size_t>(sharing_, 10) : 1;
    return facts_.size() >= mostFacts || factsOfPremise_[premise] * shares >= mostOfOnePremise;
  }

  bool instantiate(Universal& universal) {
    const std::size_t before = facts_.size();
    if (isFull(facts_[universal.fact].premise)) return false;
    const bool isNew = !universal.triggers;
    if (isNew) universal.seen.resize(universal.triggers.emplace(a_, *universal.quantifier).size());
    if (isNew || universal.triggers->areWeak()) guess(universal);
    for (std::size_t i = 0; i < universal.seen.size(); ++i) {
      const std::vector<Occurrence>& all = bySymbol_[universal.triggers->symbolOf(i)];
      while (universal.seen[i] < all.size()) {
        const auto [application, distance] = all[universal.seen[i]++];
        a_.circuit.step(4);
        if (const auto candidate = universal.triggers->match(i, *application))
          addInstance(universal, *candidate, distance);
      }
    }
    return facts_.size() > before;
  }

  bool addInstance(Universal& universal, const Candidate& candidate, Int distance) {
    const Fact& source = facts_[universal.fact];
    distance = std::max(source.distance, distance + (candidate.isGuess ? stride : 0));
    wasCut_ = wasCut_ || distance > limit_;
    if (distance > limit_ || isFull(source.premise) ||
        !universal.tried.insert(candidate.value).second)
      return false;
    const Application& quantifier = *universal.quantifier;
    Fact instance = source;
    instance.formula = quantifier.at(candidate.value).node;
    instance.condition = quantifier.result.node;
    instance.isSkolem = false;
    instance.distance = distance;
    instance.values.emplace_back(quantifier.variable.get(), candidate.value);
    add(std::move(instance));
    return true;
  }

  // The values that need no trigger: the favourites, the solutions of equations in the body, and
  // failing any trigger, each unknown of the variable's type. The goal's ∃ also gets the premises'
  // witnesses.
  void guess(Universal& universal) {
    const Variable& variable = *universal.quantifier->variable;
    for (const auto& [its, value] : favourites_) {
      if (its == &variable || (universal.triggers->areWeak() && its->type == variable.type))
        addInstance(universal, {value}, 0);
    }
    for (const Candidate& solution : universal.triggers->solutions())
      addInstance(universal, solution, 0);
    if (!universal.triggers->areWeak()) return;
    for (const auto& [its, value] : witnesses_)
      if (its->type == variable.type && !facts_[universal.fact].premise)
        addInstance(universal, {value, true}, 0);
    if (isScalar(variable.type)) return;
    for (const auto& [symbol, all] : bySymbol_) {
      for (const auto& [application, distance] : all)
        if (application->type == variable.type)
          addInstance(universal, {application->result}, distance);
    }
  }

  Abstraction& a_;
  const Scope& favourites_;
  Int limit_;
  std::size_t sharing_;
  bool wasCut_ = false;
  Support indices_ = 0;
  std::vector<Fact> facts_;
  std::size_t explored_ = 0;
  std::set<std::pair<Node, Sign>> visited_;
  std::set<const Application*> noted_;
  std::map<Int, std::vector<Occurrence>> bySymbol_;
  std::deque<Universal> universals_;
  Scope witnesses_;
  std::map<std::optional<std::size_t>, std::size_t> factsOfPremise_;
};

}  // namespace

Grounded ground(Abstraction& abstraction, std::span<const Node> premises, Node question,
                const Scope& favourites, Int depth, std::size_t sharing) {
  return Grounding(abstraction, premises, question, favourites, depth, sharing).result();
}

}  // namespace advocate::smt
