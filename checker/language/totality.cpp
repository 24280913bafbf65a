// Whether a term has a value on every input. The checks throw `Unsupported`.
#include <algorithm>
#include <map>
#include <set>

#include "checker/language/validate.hpp"

namespace advocate::language {
namespace {

using PatternShape = Pattern::Shape;

/// The values of `columns` that no earlier split has excluded. The last column is split next.
struct PatternTable {
  std::vector<const Type*> columns;
  std::vector<std::vector<const Pattern*>> rows;  ///< Null stands for `_`.
};

bool fitsAll(const Pattern* pattern) {
  return pattern == nullptr || pattern->shape == PatternShape::any;
}

/// The numbers that a pattern of a `Nat` fits, however many successors it is made of.
struct FittingNumbers {
  Int least = 0;
  bool hasLarger = true;
};

FittingNumbers numbersOf(const Pattern& pattern) {
  if (pattern.shape != PatternShape::successor) return {pattern.value, fitsAll(&pattern)};
  const FittingNumbers inner = numbersOf(pattern.parts[0]);
  return {checked::add(inner.least, pattern.value), inner.hasLarger};
}

/// One value of the last column, or one constructor with fields of these types.
struct ValueCase {
  PatternShape shape;
  Int value = 0;
  std::vector<const Type*> fields;
};

std::vector<ValueCase> casesOf(const PatternTable& table) {
  const Type& type = *table.columns.back();
  const auto open = [](const auto& row) { return fitsAll(row.back()); };
  // No finite set of literals covers `Int`, so what matters is a value that is none of them.
  if (type.kind == Kind::integer || std::ranges::all_of(table.rows, open))
    return {{PatternShape::any}};
  if (type.kind == Kind::pair) return {{PatternShape::pair, 0, {&type.parts[0], &type.parts[1]}}};
  if (type.kind == Kind::option)
    return {{PatternShape::none}, {PatternShape::some, 0, {&type.parts[0]}}};
  if (type.kind == Kind::list)
    return {{PatternShape::nil}, {PatternShape::cons, 0, {&type.parts[0], &type}}};
  std::set<Int> values{0, 1};
  for (const auto& row : table.rows) {
    if (type.kind != Kind::nat || fitsAll(row.back())) continue;
    const Int least = numbersOf(*row.back()).least;
    values.insert({least, least + 1});
  }
  std::vector<ValueCase> cases;
  for (const Int value : values) cases.push_back({PatternShape::literal, value});
  return cases;
}

bool fitsCase(const Pattern& pattern, const ValueCase& taken) {
  if (pattern.shape != PatternShape::successor)
    return pattern.shape == taken.shape && pattern.value == taken.value;
  const auto [least, hasLarger] = numbersOf(pattern);
  return hasLarger ? taken.value >= least : taken.value == least;
}

PatternTable narrowed(const PatternTable& table, const ValueCase& taken) {
  PatternTable next{{table.columns.begin(), table.columns.end() - 1}};
  next.columns.insert(next.columns.end(), taken.fields.begin(), taken.fields.end());
  for (const auto& row : table.rows) {
    const Pattern* last = row.back();
    if (!fitsAll(last) && !fitsCase(*last, taken)) continue;
    auto& kept = next.rows.emplace_back(row.begin(), row.end() - 1);
    for (std::size_t i = 0; i < taken.fields.size(); ++i)
      kept.push_back(fitsAll(last) ? nullptr : &last->parts[i]);
  }
  return next;
}

/// Follows how far below one parameter each variable is known to lie.
class Descent {
 public:
  Descent(const Helper& helper, std::size_t parameter)
      : parameter_(parameter), below_{{helper.parameters[parameter].get(), 0}} {}

  bool holdsIn(const Term& term) {
    if (term.op == Op::recurse && gapOf(*term.args[parameter_]) < 1) return false;
    for (const Pattern& pattern : term.patterns) learn(*term.args[0], pattern);
    return std::ranges::all_of(term.args, [this](const TermPtr& arg) { return holdsIn(*arg); });
  }

 private:
  /// Negative if the term may exceed the parameter.
  [[nodiscard]] Int gapOf(const Term& term) const {
    if (term.op == Op::add && term.args[1]->op == Op::literal) {
      const Int gap = gapOf(*term.args[0]);
      return gap < 0 ? gap : gap - term.args[1]->value;
    }
    const auto known = term.op == Op::variable ? below_.find(term.variable.get()) : below_.end();
    return known == below_.end() ? -1 : known->second;
  }

  void learn(const Term& subject, const Pattern& pattern) {
    if (subject.op == Op::pair && pattern.shape == PatternShape::pair) {
      learn(*subject.args[0], pattern.parts[0]);
      learn(*subject.args[1], pattern.parts[1]);
    } else if (const Int gap = gapOf(subject); gap >= 0) {
      if (pattern.shape == PatternShape::any) below_[pattern.variable.get()] = gap;
      if (pattern.shape == PatternShape::successor)
        below_[pattern.parts[0].variable.get()] = gap + pattern.value;
    }
  }

  std::size_t parameter_;
  std::map<const Variable*, Int> below_;
};

}  // namespace

bool isExhaustive(const Term& match, const std::function<void(std::size_t)>& spend) {
  std::vector<PatternTable> open{{{&match.args[0]->type}}};
  for (const Pattern& pattern : match.patterns) open[0].rows.push_back({&pattern});
  while (!open.empty()) {
    const PatternTable table = std::move(open.back());
    open.pop_back();
    if (table.rows.empty()) return false;
    const auto coversAll = [](const auto& row) { return std::ranges::all_of(row, fitsAll); };
    if (std::ranges::any_of(table.rows, coversAll)) continue;
    for (const ValueCase& taken : casesOf(table)) {
      spend(table.rows.size() * table.columns.size());
      open.push_back(narrowed(table, taken));
    }
  }
  return true;
}

void checkExhaustive(const Term& match, const std::function<void(std::size_t)>& spend) {
  if (!isExhaustive(match, spend))
    throw Unsupported(match.place, "these patterns do not cover every value");
}

void checkStructural(const Helper& helper, const Place& place) {
  for (std::size_t i = 0; i < helper.parameters.size(); ++i)
    if (helper.parameters[i]->type.kind == Kind::nat && Descent(helper, i).holdsIn(*helper.body))
      return;
  throw Unsupported(
      place, "only structural recursion on a `Nat`, from `n + 1` to `n`, is in the claim language");
}

}  // namespace advocate::language
