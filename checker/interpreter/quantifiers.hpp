// Inner quantifiers, and the operations that bind a variable to each element of a finset. By its
// `Plan`, each goes through a list of values, or through the regions of a frame of holes.
#pragma once

#include "checker/interpreter/program.hpp"

namespace advocate::interpreter {

class Evaluator;

class Quantifiers {
 public:
  /// ∀ and ∃.
  Word quantify(Evaluator& evaluator, const Code& code, Word* slots);
  /// `collect`, `image`, `biUnion`, `sum`, `product` and `sup`.
  Word gather(Evaluator& evaluator, const Code& code, Word* slots);
  /// Drops what an exception has left unfinished.
  void reset() { gathered_.clear(); }

  const Code* watched = nullptr;  ///< A quantifier whose deciding value goes to `witness`.
  std::optional<Value> witness;

 private:
  std::vector<Word> gathered_;  // The elements of each finset that is being made, as a stack.
};

}  // namespace advocate::interpreter
