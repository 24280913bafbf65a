// Terms for the values that the prover meets, so that a proof in Lean can name them. Nothing rests
// on these: a wrong one only gives Lean a useless fact.
#pragma once

#include "smt/prover/unknowns.hpp"

namespace advocate::smt {

class Origins {
 public:
  explicit Origins(const Circuit& circuit) : c_(circuit) {}

  void note(const Symbolic& value, const TermPtr& term);
  /// Notes a value as that of this term's operation, or of this helper, on these arguments.
  void note(const Symbolic& value, const Term& term, const std::shared_ptr<const Helper>& helper,
            const std::vector<Symbolic>& args);

  /// Null if no term is known for the value.
  [[nodiscard]] TermPtr of(const Symbolic& value, const Type& type, int depth = 0) const;

 private:
  [[nodiscard]] TermPtr ofNumber(Node node, Kind kind, int depth) const;

  const Circuit& c_;
  std::map<Symbolic, TermPtr> terms_;
};

}  // namespace advocate::smt
