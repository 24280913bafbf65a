// One query of the prover: whether some facts about unknowns can all be true.
#pragma once

#include "smt/prover/grounding.hpp"
#include "smt/translator.hpp"

namespace advocate::smt {

using Places = std::vector<std::size_t>;

/// It must be used within `guarded`.
class Question : private Atoms {
 public:
  Question(Abstraction& abstraction, std::vector<Fact> facts, const std::string& savePrefix);

  [[nodiscard]] const std::vector<Fact>& facts() const { return facts_; }

  /// Whether Z3 soon finds that the facts have no model.
  bool isRefuted();
  [[nodiscard]] bool hasGivenUp() const { return hasGivenUp_; }
  /// Whether the facts and these further ones have a model, which `read` then looks at.
  bool canBeTrue(std::span<const Node> also = {}, const std::string& label = "");
  /// Then a model may be wrong about products.
  [[nodiscard]] bool isRelaxed() const { return isRelaxed_; }
  Int read(Node node) { return Translator::read(model_.value(), translator_.integer(node)); }

  /// `Session::core`, on groups of the facts.
  Places neededAmong(const std::vector<Places>& groups, const Places& given,
                     const std::vector<Places>& unwanted, bool isLeast);
  /// A least core of these further facts, with all the question's own and the `given` one.
  Places neededAmong(std::span<const Node> parts, Node given, const std::vector<Places>& unwanted);

  void limitSteps(unsigned most) { session_.limitSteps(most); }

 private:
  Translated atom(Translator& translator, const Cell& cell) override;
  Formula formulaOf(const Places& facts);

  Abstraction& a_;
  std::vector<Fact> facts_;
  Session session_;
  Translator translator_;
  Formulas formulas_;
  std::optional<z3::model> model_;
  bool hasGivenUp_ = false;
  bool isRelaxed_ = false;
};

}  // namespace advocate::smt
