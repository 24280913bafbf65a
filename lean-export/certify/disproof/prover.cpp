#include "lean-export/certify/disproof/prover.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "checker/games/wall/names.hpp"
#include "checker/language/build.hpp"
#include "checker/language/range.hpp"

namespace advocate::lean {

using namespace language;

namespace {

/// A square of `first` that `second` lacks.
std::optional<Point> squareOnlyIn(const Squares& first, const Squares& second) {
  std::set<Point> squares = first.exceptions;
  squares.insert(second.exceptions.begin(), second.exceptions.end());
  for (Int y = std::ssize(squares); y >= 0; --y) squares.insert({{-1, y}, {0, y}});
  const auto found = std::ranges::find_if(squares, [&](Point v) { return first(v) && !second(v); });
  return found == squares.end() ? std::nullopt : std::optional(*found);
}

}  // namespace

Prover::Prover(const Claim& claim, const Assignment& values, Lemmas& lemmas)
    : claim_(claim), values_(values), lemmas_(lemmas), play_(engines::playOf(claim, {}, values)) {}

Prover::Proof Prover::prove(const Term& term, bool truth, const Knowns& knowns) {
  static const std::vector<Rule> rules{
      {Op::negation, true, "", {{0, false}}},
      {Op::negation, false, "not_not_intro", {{0, true}}},
      {Op::conjunction, true, "And.intro", {{0, true}, {1, true}}},
      {Op::conjunction, false, "Disproof.not_and_left", {{0, false}}},
      {Op::conjunction, false, "Disproof.not_and_right", {{1, false}}},
      {Op::disjunction, true, "Or.inl", {{0, true}}},
      {Op::disjunction, true, "Or.inr", {{1, true}}},
      {Op::disjunction, false, "not_or_intro", {{0, false}, {1, false}}},
      {Op::implies, true, "Disproof.implies_left", {{0, false}}},
      {Op::implies, true, "Disproof.implies_right", {{1, true}}},
      {Op::implies, false, "Disproof.not_implies", {{0, true}, {1, false}}},
      {Op::iff, true, "iff_of_true", {{0, true}, {1, true}}},
      {Op::iff, true, "iff_of_false", {{0, false}, {1, false}}},
      {Op::iff, false, "Disproof.not_iff_left", {{0, false}, {1, true}}},
      {Op::iff, false, "Disproof.not_iff_right", {{0, true}, {1, false}}},
      {Op::ifThenElse, true, "Disproof.if_then", {{0, true}, {1, true}}},
      {Op::ifThenElse, true, "Disproof.if_else", {{0, false}, {2, true}}},
      {Op::ifThenElse, false, "Disproof.not_if_then", {{0, true}, {1, false}}},
      {Op::ifThenElse, false, "Disproof.not_if_else", {{0, false}, {2, false}}}};
  constexpr int mostSteps = 200'000;
  if (++steps_ > mostSteps) throw Unsupported(term.place, "the proof would be too long");
  if (isQuantifier(term))
    return truth == (term.op == Op::exists) ? byWitness(term, knowns) : byCases(term, knowns);
  if (isNamed(term, "Survives")) return truth ? std::nullopt : notSurviving(term, knowns);
  const auto applies = [&](const Rule& rule) { return rule.op == term.op && rule.truth == truth; };
  if (!isPlain(term) && std::ranges::any_of(rules, applies)) {
    for (const Rule& rule : rules)
      if (Proof proof = applies(rule) ? byRule(rule, term, knowns) : std::nullopt) return proof;
    return std::nullopt;
  }
  if (const auto [body, seen] =
          isPlain(term) ? std::pair<const Term*, Knowns>() : inside(term, knowns);
      body != nullptr) {
    const Proof proof = prove(*body, truth, seen);
    return proof && term.op == Op::match
               ? branchTaken(term, knowns) + "\nall_goals\n" + indented(*proof, "  ")
               : proof;
  }
  const std::optional<Value> value = valueOf(term, knowns);
  if (!value || (value->number != 0) != truth) return std::nullopt;
  if (isNamed(term, "Nice")) return "refine Disproof.nice ?_\n" + computed(term, knowns);
  if (isNamed(term, "Columns")) return "exact Disproof.columns (by decide +kernel)";
  return relatesSets(term) ? ofSets(term, truth, knowns) : computed(term, knowns);
}

Prover::Proof Prover::byRule(const Rule& rule, const Term& term, const Knowns& knowns) {
  std::string lines =
      rule.lemma.empty()
          ? ""
          : fmt::format("refine {}{}\n", rule.lemma, rule.premises.size() == 1 ? " ?_" : " ?_ ?_");
  for (const auto& [part, truth] : rule.premises) {
    const Proof proof = prove(*term.args[part], truth, knowns);
    if (!proof) return std::nullopt;
    lines += part == rule.premises.back().first ? *proof : indented(*proof, "· ") + "\n";
  }
  return lines;
}

// The counterexample's own values come first. A helper that is used twice has two for one binder.
Prover::Proof Prover::byWitness(const Term& quantifier, const Knowns& knowns) {
  const Variable& bound = *quantifier.variable;
  std::vector<Value> candidates;
  for (std::size_t i = 0; i < values_.size(); ++i) {
    const Variable& outermost = *claim_.variables[i];
    if (outermost.type == bound.type && describe(outermost.place) == describe(bound.place))
      candidates.push_back(values_[i]);
  }
  if (candidates.empty()) {
    if (const auto truth = valueOf(quantifier, knowns);
        !truth || (truth->number != 0) != (quantifier.op == Op::exists))
      return std::nullopt;
    const std::optional<Value> deciding = evaluatorOf(knowns).decidingValue(quantifier);
    candidates = deciding ? std::vector{*deciding} : evaluatorOf(knowns).likelyValues(quantifier);
  }
  for (const Value& value : candidates) {
    Knowns more = knowns;
    more.push_back({&bound, value, literal(value, bound.type)});
    if (const Proof proof = prove(*quantifier.args[0], quantifier.op == Op::exists, more))
      return fmt::format("refine {} {} ?_\n{}",
                         quantifier.op == Op::exists ? "Exists.intro" : "Disproof.not_all",
                         more.back().text, *proof);
  }
  return std::nullopt;
}

Prover::Proof Prover::byCases(const Term& quantifier, const Knowns& knowns) {
  const std::optional<Value> truth = valueOf(quantifier, knowns);
  if (!truth || (truth->number != 0) != (quantifier.op == Op::forall)) return std::nullopt;
  const std::string start = quantifier.op == Op::exists ? "refine Disproof.not_some ?_\n" : "";
  std::vector<TermPtr> guards;
  const std::optional<std::vector<Value>> values = evaluatorOf(knowns).valuesOf(quantifier, guards);
  if (!values || values->empty()) return start + argued(quantifier, knowns, {});
  const Proof cases = eachCase(quantifier, *values, knowns);
  if (!cases) return std::nullopt;
  lemmas_.coverCases();
  const Type& type = quantifier.variable->type;
  const bool run = isNumber(type) && !rangeOf(quantifier).list;
  const std::string listed =
      !run
          ? literal({0, *values, {}}, {Kind::list, {type}})
          : fmt::format("({} ({}) {})", type.kind == Kind::nat ? "List.range'" : "Disproof.between",
                        values->front().number, values->size());
  const std::string rest =
      run || rangeOf(quantifier).list
          ? argued(quantifier, knowns, {"List.mem_range'_1", "Disproof.mem_between"})
          : "refine Disproof.no_other ?_\nsimp -failIfUnchanged only [Prod.forall] <;> simp";
  return fmt::format("{}refine Disproof.all_of {} ?_ ?_\n{}\n{}", start, listed,
                     indented(*cases, "· "), rest);
}

Prover::Proof Prover::eachCase(const Term& quantifier, const std::vector<Value>& values,
                               const Knowns& knowns) {
  const Term& body = *quantifier.args[0];
  const Type& type = quantifier.variable->type;
  if (isPlain(body) && isUniform(body)) return computed(body, knowns);
  std::string lines = fmt::format("refine Disproof.each {} (by decide +kernel) ⟨{}, trivial⟩",
                                  literal({0, values, {}}, {Kind::list, {type}}),
                                  fmt::join(std::vector<std::string>(values.size(), "?_"), ", "));
  for (const Value& value : values) {
    Knowns more = knowns;
    more.push_back({quantifier.variable.get(), value, literal(value, type)});
    const Proof proof = prove(body, quantifier.op == Op::forall, more);
    if (!proof) return std::nullopt;
    lines += "\n" + indented(*proof, "· ");
  }
  return lines;
}

Prover::Proof Prover::ofSets(const Term& relation, bool truth, const Knowns& knowns) {
  const bool subset = relation.op == Op::subset;
  if (truth == (relation.op != Op::notEqual)) {
    return fmt::format("{}{} <;> exact Disproof.{} (by decide +kernel)",
                       truth ? "" : "refine not_not_intro ?_\n", rewritten(relation, knowns),
                       subset ? "asSet_subset" : "asSet_eq");
  }
  const Value first = *valueOf(*relation.args[0], knowns);
  const Value second = *valueOf(*relation.args[1], knowns);
  std::optional<Point> square = squareOnlyIn(*first.squares, *second.squares);
  if (!square) square = squareOnlyIn(*second.squares, *first.squares);
  return fmt::format("refine Disproof.{} {} ?_\n{}", subset ? "not_subset" : "not_equal",
                     show(language::valueOf(square.value()), wall::pointType()),
                     computed(relation, knowns));
}

Prover::Proof Prover::notSurviving(const Term& term, const Knowns& knowns) {
  const TermPtr everyRound = term.builtin->spelledOut(term);
  for (Int round = 0; round < play_->rounds(); ++round) {
    Knowns more = knowns;
    more.push_back({everyRound->variable.get(), numberValue(round)});
    if (const auto survives = valueOf(*everyRound->args[0], more);
        survives && survives->number == 0)
      return fmt::format("refine Disproof.not_survives {} ?_\n{}", round, computed(term, knowns));
  }
  return std::nullopt;
}

}  // namespace advocate::lean
