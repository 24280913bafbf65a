// One query of the prover: whether some facts about unknowns can all be true.
#pragma once

#include "smt/prover/grounding.hpp"
#include "smt/translator.hpp"

namespace advocate::smt {

/// It must be used within `guarded`.
class Question : private Atoms {
 public:
  Question(Abstraction& abstraction, std::vector<Fact> facts, const std::string& savePrefix);

  [[nodiscard]] const std::vector<Fact>& facts() const { return facts_; }

  /// Whether the facts and these further ones have a model, which `read` then looks at.
  bool canBeTrue(std::span<const Node> also = {}, const std::string& label = "");
  Int read(Node node) { return Translator::read(model_.value(), translator_.integer(node)); }

  /// Where the facts have no model: some of these groups of facts that have none either, together
  /// with the facts `given`. The first `tries` groups are left out wherever they can be.
  std::vector<std::size_t> neededAmong(const std::vector<std::vector<std::size_t>>& groups,
                                       const std::vector<std::size_t>& given, std::size_t tries);

 private:
  Translated atom(Translator& translator, const Cell& cell) override;
  Formula formulaOf(const std::vector<std::size_t>& facts);

  Abstraction& a_;
  std::vector<Fact> facts_;
  Session session_;
  Translator translator_;
  Formulas formulas_;
  std::optional<z3::model> model_;
};

}  // namespace advocate::smt
