#include "smt/prover/question.hpp"

#include <fmt/format.h>

#include "smt/prover/sums.hpp"

namespace advocate::smt {

Question::Question(Abstraction& abstraction, std::vector<Fact> facts, const std::string& savePrefix)
    : a_(abstraction),
      facts_(std::move(facts)),
      session_(savePrefix, a_.circuit.stop()),
      translator_(session_, a_.circuit, *this) {
  constexpr unsigned mostSteps = 4'000'000;
  session_.limitSteps(mostSteps);
  session_.number(0);  // This rules out the SAT solver, which has no functions.
  std::vector<Node> roots;
  for (const Fact& fact : facts_) roots.push_back(a_.circuit.implies(fact.condition, fact.formula));
  // Among many facts, a product costs seconds and seldom matters, so it may then have any value.
  constexpr std::size_t mostWithProducts = 250;
  const std::vector<Node> products = nonlinearAmong(a_.circuit, a_.unknowns.cone(roots));
  isRelaxed_ = !products.empty() && facts_.size() > mostWithProducts;
  if (isRelaxed_) translator_.leaveOpen(products);
  if (isRelaxed_ || products.empty()) session_.expectLinearQueries();
  for (const Node root : roots) formulas_.push_back(translator_.formula(root));
}

Translated Question::atom(Translator& translator, const Cell& cell) {
  z3::context& context = session_.context();
  const auto& [application, leaf] = a_.unknowns.partOf(cell);
  z3::expr_vector args(context);
  z3::sort_vector sorts(context);
  for (const Node node : application->leaves) {
    args.push_back(translator.integer(node));
    sorts.push_back(args.back().get_sort());
  }
  const std::string name = fmt::format("unknown_{}_{}", application->symbol, leaf);
  const z3::expr value = context.function(
      name.c_str(), sorts, cell.boolean ? context.bool_sort() : context.int_sort())(args);
  if (!cell.boolean && cell.range.low == 0) session_.require(value >= session_.number(0));
  return {value, {}};
}

bool Question::canBeTrue(std::span<const Node> also, const std::string& label) {
  Formulas all = formulas_;
  for (const Node node : also) all.push_back(translator_.formula(node));
  const std::optional<z3::model> model = session_.solve(label, all);
  if (model) model_.emplace(*model);
  return model.has_value();
}

bool Question::isRefuted() {
  try {
    return !canBeTrue();
  } catch (const GaveUp& failure) {
    if (failure.reason == Reason::memory) throw;
    hasGivenUp_ = true;
    return false;
  }
}

Formula Question::formulaOf(const Places& facts) {
  Formulas parts;
  for (const std::size_t fact : facts) parts.push_back(formulas_[fact]);
  return session_.all(parts);
}

Places Question::neededAmong(const std::vector<Places>& groups, const Places& given,
                             const std::vector<Places>& unwanted, bool isLeast) {
  Formulas each;
  for (const Places& group : groups) each.push_back(formulaOf(group));
  return session_.core(each, formulaOf(given), unwanted, isLeast);
}

Places Question::neededAmong(std::span<const Node> parts, Node given,
                             const std::vector<Places>& unwanted) {
  Formulas each;
  for (const Node part : parts) each.push_back(translator_.formula(part));
  return session_.core(each, session_.all({session_.all(formulas_), translator_.formula(given)}),
                       unwanted, true);
}

}  // namespace advocate::smt
