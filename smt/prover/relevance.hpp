// Choosing the few theorems that may help a claim, among hundreds.
#pragma once

#include "smt/vocabulary.hpp"

namespace advocate::smt {

/// It remembers the names in each statement. Nothing rests on those.
class Relevance {
 public:
  /// The most relevant, in their own order, ranked in the manner of Sledgehammer's MePo.
  std::vector<engines::Lemma> choose(const TermPtr& statement,
                                     std::span<const engines::Lemma> lemmas, const Stop& stop);

 private:
  const std::set<std::string>& namesIn(const TermPtr& statement);

  std::map<TermPtr, std::set<std::string>> names_;
};

}  // namespace advocate::smt
