// Quantifier instantiation: the facts that Z3 gets about the unknowns of a question. A ∀ that must
// be true is instantiated by E-matching, one that must be false is Skolemised, and a recursive call
// gets its equation. Each fact is true, so the choice among them decides only whether a proof is
// found. With no quantifier left to Z3, it answers at once, and the same way each time.
//
// An instance may bring new unknowns, which bring new instances. To end such matching loops, each
// fact has a *distance* from the question, as terms have generations in Z3, and that is limited.
#pragma once

#include "smt/prover/triggers.hpp"

namespace advocate::smt {

struct Fact {
  Node formula;
  Node condition = Node::yes;          ///< The fact is that this implies the formula.
  std::optional<std::size_t> premise;  ///< Which one it comes from, if any.
  Scope values;                        ///< Those put into its quantifiers, outermost first.
  const Application* call = nullptr;   ///< If it is that call's equation.
  bool isSkolem = false;               ///< It only names a counterexample to a quantifier.
  Int distance = 0;
};

class Grounding {
 public:
  /// The distance that a new unknown adds. Its predecessors, as `f n` is of `f (n + 1)`, add less.
  static constexpr Int stride = 12;

  /// `depth` is how many times an instance may lead to unknowns that are no predecessors of known
  /// ones. `favourites` are tried for their variables, and for any of their types that has no
  /// trigger.
  Grounding(Abstraction& abstraction, std::span<const Node> premises, Node question,
            const Scope& favourites, Int depth);

  /// The question comes first, and then the premises.
  [[nodiscard]] const std::vector<Fact>& facts() const { return facts_; }
  /// Whether a greater depth would give more.
  [[nodiscard]] bool wasCut() const { return wasCut_; }
  /// The variables on which some unknown value depends.
  [[nodiscard]] Support indices() const { return indices_; }

 private:
  struct Occurrence {
    const Application* application;
    Int distance;
  };
  /// A quantifier that has to be true.
  struct Universal {
    const Application* quantifier;
    std::size_t fact;  ///< Where it was met.
    std::optional<Triggers> triggers;
    std::vector<std::size_t> seen;  ///< For each trigger, how many applications it has looked at.
    std::set<Symbolic> tried;
  };
  enum class Sign { positive, negative };

  void add(Fact fact);
  void explore(std::size_t fact);
  void note(const Application& application, std::size_t fact);
  Int distanceOf(const Application& application, Int from);
  bool instantiate(Universal& universal);
  bool addInstance(Universal& universal, const Candidate& candidate, Int distance);
  void guess(Universal& universal);

  Abstraction& a_;
  const Scope& favourites_;
  Int limit_;
  bool wasCut_ = false;
  Support indices_ = 0;
  std::vector<Fact> facts_;
  std::size_t explored_ = 0;
  std::set<std::pair<Node, Sign>> visited_;
  std::set<const Application*> noted_;
  std::map<Int, std::vector<Occurrence>> bySymbol_;
  std::deque<Universal> universals_;
  std::map<std::optional<std::size_t>, std::size_t> factsOfPremise_;
};

}  // namespace advocate::smt
