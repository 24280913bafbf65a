// Random choices that take the outermost numbers out of the scope, to where a statement's answer is
// likely to change: near the numbers that it names, and near those that earlier runs compared.
// These are a fuzzer's dictionary and its table of recent comparisons. A guided run covers nothing.
#pragma once

#include <unordered_map>

#include "checker/interpreter/word.hpp"
#include "checker/rules/random.hpp"

namespace advocate::interpreter {

class Guide {
 public:
  Guide(std::vector<Value> named, Random& random) : named_(std::move(named)), random_(random) {}

  /// Draws new odds, since no one mixture suits both a long list and a few exact numbers.
  void beginRun();
  /// Whether a new number is left as a hole, for comparisons to narrow.
  bool leavesOpen() { return random_.chance(openChance_); }
  Value draw(Kind kind);
  /// The half of a hole's range to go on in, and the value that it gets once that is needed.
  bool takesLower(const Decided& range, Int pivot);
  Int drawWithin(const Decided& range);

  /// Notes the operands of the comparison at this place in the code.
  void note(const void* place, Word left, Word right);

 private:
  Value drawLandmark();

  std::vector<Value> named_;
  Random& random_;
  std::unordered_map<const void*, std::size_t> places_;
  std::vector<std::vector<Value>> operands_;  // The numbers in each, with two for each place.
  std::vector<Value> pending_;                // The rest of one of those, so that a tuple recurs.
  std::vector<Value> drawn_;                  // In this run.
  Int openChance_ = 0;
  Int smallChance_ = 0;
  Int pointChance_ = 0;
};

}  // namespace advocate::interpreter
