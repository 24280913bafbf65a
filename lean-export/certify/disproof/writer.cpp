#include "lean-export/certify/disproof/writer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "checker/games/wall/names.hpp"
#include "checker/language/build.hpp"
#include "checker/language/endless.hpp"
#include "checker/language/general.hpp"
#include "checker/language/range.hpp"
#include "lean-export/library/text.hpp"

namespace advocate::lean {

using namespace language;

namespace {

// As a built-in name, or as a call of the game's definition.
bool isGamesName(const Term& term, std::string_view fullName) {
  if (term.op == Op::builtin) return fullNameOf(*term.builtin) == fullName;
  return term.op == Op::call && term.helper->isOfGame && term.helper->name == fullName;
}

// `Claim::add` tells the variables of one name apart by a suffix.
bool isNamedAfter(const Variable& outermost, const Variable& bound) {
  return outermost.name == bound.name || outermost.name.starts_with(bound.name + "_");
}

/// A square of `first` that `second` lacks.
std::optional<Point> squareOnlyIn(const Squares& first, const Squares& second) {
  std::set<Point> squares = first.exceptions;
  squares.insert(second.exceptions.begin(), second.exceptions.end());
  for (Int y = std::ssize(squares); y >= 0; --y) squares.insert({{-1, y}, {0, y}});
  const auto found = std::ranges::find_if(squares, [&](Point v) { return first(v) && !second(v); });
  return found == squares.end() ? std::nullopt : std::optional(*found);
}

}  // namespace

ScriptWriter::ScriptWriter(const Evidence& evidence, bool isVerbatim, Lemmas& lemmas)
    : evidence_(evidence),
      lemmas_(lemmas),
      play_(isVerbatim ? engines::playOf(evidence.claim, {}, evidence.values) : nullptr),
      guess_(isVerbatim ? Proof() : lemmas.tryingAll()) {
  for (std::size_t i = 0; i < std::min(evidence.claim.variables.size(), evidence.values.size());
       ++i)
    untaken_.push_back(i);
}

ScriptWriter::Proof ScriptWriter::prove(const Term& term, bool truth, const Knowns& knowns,
                                        bool onSpine) {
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
    return truth == (term.op == Op::exists) ? byWitness(term, knowns, onSpine)
                                            : byCases(term, knowns);
  const bool hasOwnLemma =
      isGamesName(term, "AngelDevil.Nice") || isGamesName(term, "SneakyAngel.Columns");
  if (isPlain(term) || (truth && hasOwnLemma)) return leaf(term, truth, knowns);
  if (evaluates() && isNamed(term, "Survives"))
    return truth ? std::nullopt : notSurviving(term, knowns);
  // The parts of these stand on both sides of the logic, so the claim has no values for them.
  const bool isTwoSided = term.op == Op::iff || term.op == Op::ifThenElse;
  std::vector<Rule> fitting;
  std::ranges::copy_if(rules, std::back_inserter(fitting),
                       [&](const Rule& rule) { return rule.op == term.op && rule.truth == truth; });
  if (!fitting.empty() && term.type.kind == Kind::prop && (evaluates() || !isTwoSided))
    return byRules(fitting, term, knowns, onSpine && term.op == Op::implies);
  const auto [body, seen] = inside(term, knowns);
  if (body == nullptr) return leaf(term, truth, knowns);
  Proof proof = prove(*body, truth, seen, onSpine);
  if (!proof || term.op != Op::match) return proof;
  return branchTaken(term, knowns) + "\nall_goals\n" + indented(*proof, "  ");
}

ScriptWriter::Proof ScriptWriter::byRules(const std::vector<Rule>& rules, const Term& term,
                                          const Knowns& knowns, bool onSpine) {
  std::vector<std::string> ways;
  bool isWorthSplitting = onSpine;
  for (const Rule& rule : rules) {
    const char* holes = rule.premises.size() == 1 ? "?_" : "?_ ?_";
    Proof way = rule.lemma.empty() ? "" : fmt::format("refine {} {}\n", rule.lemma, holes);
    for (const auto& [part, truth] : rule.premises) {
      const Proof proof = prove(*term.args[part], truth, knowns, onSpine && part == 1);
      if (!proof) {
        way.reset();
        break;
      }
      isWorthSplitting = isWorthSplitting || proof != guess_;
      *way += part == rule.premises.back().first ? *proof : indented(*proof, "· ") + "\n";
    }
    if (way && evaluates()) return way;
    if (way) ways.push_back(*way);
  }
  if (ways.empty() || !isWorthSplitting) return guess_;
  if (ways.size() == 1) return ways.front();
  return fmt::format("first\n{}\n{}", indented(ways[0], "| "), indented(ways[1], "| "));
}

ScriptWriter::Proof ScriptWriter::byWitness(const Term& quantifier, const Knowns& knowns,
                                            bool onSpine) {
  const bool truth = quantifier.op == Op::exists;
  const Term* body = quantifier.args[0].get();
  // The guard of a type with proofs in it is no part of the statement in Lean.
  if (holdsProofs(quantifier.variable->type) && body->op == (truth ? Op::conjunction : Op::implies))
    body = body->args[1].get();
  for (const Known& known :
       evaluates() ? valuesToTry(quantifier, knowns) : takeValue(quantifier, onSpine)) {
    Knowns more = knowns;
    more.push_back(known);
    if (const Proof proof = prove(*body, truth, more, onSpine))
      return fmt::format("refine {} {} ?_\n{}", truth ? "Exists.intro" : "Disproof.not_all",
                         known.text, *proof);
  }
  return guess_;
}

// The counterexample's own values come first. A helper that is used twice has two for one binder.
ScriptWriter::Knowns ScriptWriter::valuesToTry(const Term& quantifier, const Knowns& knowns) {
  const Variable& bound = *quantifier.variable;
  Values values;
  for (const std::size_t i : untaken_) {
    const Variable& outermost = *evidence_.claim.variables[i];
    if (outermost.type == bound.type && describe(outermost.place) == describe(bound.place))
      values.push_back(evidence_.values[i]);
  }
  if (values.empty()) {
    const std::optional<Value> truth = valueOf(quantifier, knowns);
    if (!truth || (truth->number != 0) != (quantifier.op == Op::exists)) return {};
    const std::optional<Value> deciding = evaluatorOf(knowns).decidingValue(quantifier);
    values = deciding ? std::vector{*deciding} : evaluatorOf(knowns).likelyValues(quantifier);
  }
  Knowns candidates;
  for (const Value& value : values)
    candidates.push_back({&bound, value, literal(value, bound.type)});
  return candidates;
}

// With no evaluator to try them, the claim's values go to the quantifiers in order, each to one.
ScriptWriter::Knowns ScriptWriter::takeValue(const Term& quantifier, bool onSpine) {
  const Variable& bound = *quantifier.variable;
  const std::vector<VariablePtr>& variables = evidence_.claim.variables;
  const bool staysInner = evidence_.claim.isPeeled && !onSpine && quantifier.op == Op::forall &&
                          findEndless(quantifier) == nullptr;
  if (staysInner) return {};
  const auto fits = [&](std::size_t i) {
    const Type& type = variables[i]->type;
    return isPlayer(type) ? type.named == bound.type.named : type == bound.type;
  };
  auto found = std::ranges::find_if(
      untaken_, [&](std::size_t i) { return fits(i) && isNamedAfter(*variables[i], bound); });
  if (found == untaken_.end() && onSpine) found = std::ranges::find_if(untaken_, fits);
  if (found == untaken_.end()) return {};
  const Value& value = evidence_.values[*found];
  const Type& type = variables[*found]->type;
  untaken_.erase(found);
  return {Known{&bound, value, literal(value, type)}};
}

ScriptWriter::Proof ScriptWriter::byCases(const Term& quantifier, const Knowns& knowns) {
  const std::optional<Value> truth = valueOf(quantifier, knowns);
  if (!truth || (truth->number != 0) != (quantifier.op == Op::forall)) return guess_;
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

ScriptWriter::Proof ScriptWriter::eachCase(const Term& quantifier, const std::vector<Value>& values,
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

ScriptWriter::Proof ScriptWriter::leaf(const Term& term, bool truth, const Knowns& knowns) {
  if (evaluates()) {
    const std::optional<Value> value = valueOf(term, knowns);
    if (!value || (value->number != 0) != truth) return std::nullopt;
  }
  if (truth && isGamesName(term, "AngelDevil.Nice")) return nice(term, knowns);
  if (truth && isGamesName(term, "SneakyAngel.Columns"))
    return "exact Disproof.columns (by decide +kernel)";
  return evaluates() && relatesSets(term) ? ofSets(term, truth, knowns) : computed(term, knowns);
}

// A Devil is a script if he is the claim's player, and otherwise a table of histories.
std::string ScriptWriter::nice(const Term& term, const Knowns& knowns) {
  if (evidence_.claim.player()) return "refine Disproof.nice ?_\n" + computed(term, knowns);
  return fmt::format("repeat\n  refine Disproof.nice_entry ?_ ?_\n{}\nexact Disproof.nice_passing",
                     indented(indented(computed(term, knowns), "· "), "  "));
}

ScriptWriter::Proof ScriptWriter::ofSets(const Term& relation, bool truth, const Knowns& knowns) {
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

ScriptWriter::Proof ScriptWriter::notSurviving(const Term& term, const Knowns& knowns) {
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
