// E-matching, modulo linear arithmetic. A value is worth putting into a quantifier if it makes the
// body speak of an unknown that the question has already: `f (2 * x + 1)` matches `f 7` at x = 3.
#pragma once

#include "smt/prover/abstraction.hpp"
#include "smt/prover/sums.hpp"

namespace advocate::smt {

struct Candidate {
  Symbolic value;
  bool isGuess = false;  ///< It gives the unknown only on a condition, such as a number's parity.
};

/// The body of a quantifier is evaluated on a stand-in for its variable. Each unknown in it whose
/// arguments determine the variable is a *trigger*.
class Triggers {
 public:
  Triggers(Abstraction& abstraction, const Application& quantifier);

  [[nodiscard]] std::size_t size() const { return all_.size(); }
  /// It has none but quantifiers, which match only where the same definition is used.
  [[nodiscard]] bool areWeak() const {
    return std::ranges::all_of(all_,
                               [](const Trigger& one) { return one.pattern->variable != nullptr; });
  }
  [[nodiscard]] Int symbolOf(std::size_t trigger) const { return all_[trigger].pattern->symbol; }
  /// The value that turns the trigger into this application of its symbol, if there is one.
  [[nodiscard]] std::optional<Candidate> match(std::size_t trigger, const Application& met) const;
  /// The values that equations in the body ask for.
  [[nodiscard]] std::vector<Candidate> solutions() const;

 private:
  /// An argument's leaf is `factor * (x / divisor) + rest`, for a leaf x of the variable.
  struct Inverse {
    std::size_t position = 0;
    Int factor = 1;
    Int divisor = 1;
    Sum rest;
  };
  struct Trigger {
    const Application* pattern;
    std::vector<Inverse> leaves;
  };

  void scan(Node body, Int level);
  void considerBound(const Cell& atLeast);
  void consider(const Application& pattern);
  [[nodiscard]] std::optional<Inverse> inverseOf(const Sum& sum, Node leaf) const;
  [[nodiscard]] std::optional<Node> solve(const Inverse& inverse, const Sum& value, Node leaf,
                                          bool& isGuess) const;

  Abstraction& a_;
  Symbolic variable_;
  std::vector<Node> leaves_;
  std::vector<Trigger> all_;
  std::map<Node, std::vector<Inverse>>
      equations_;  ///< For each leaf, sums that the body sets to 0.
  std::set<Node> scanned_;
};

}  // namespace advocate::smt
