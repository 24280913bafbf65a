#include "checker/language/range.hpp"

#include "checker/language/build.hpp"

namespace advocate::language {
namespace {

// `small + gap ≤ large`.
struct Ordering {
  TermPtr small;
  TermPtr large;
  Int gap;
};

std::vector<Ordering> orderingsOf(const Term& condition) {
  const std::vector<TermPtr>& args = condition.args;
  if (args.size() != 2 || !isNumber(args[0]->type)) return {};
  const Op op = condition.op;
  if (op == Op::less || op == Op::lessEqual) return {{args[0], args[1], op == Op::less ? 1 : 0}};
  if (op == Op::greater || op == Op::greaterEqual)
    return {{args[1], args[0], op == Op::greater ? 1 : 0}};
  if (op == Op::equal) return {{args[0], args[1], 0}, {args[1], args[0], 0}};
  return {};
}

bool isJust(const Term& term, const Variable* x) {
  if (term.op == Op::cast) return isJust(*term.args[0], x);
  return term.op == Op::variable && term.variable.get() == x;
}

// Whether the term is at least |x|, whatever the values of its variables.
bool dominates(const Term& term, const Variable* x) {
  if (term.op == Op::natAbs || term.op == Op::abs) return isJust(*term.args[0], x);
  if (term.op == Op::cast) return dominates(*term.args[0], x);
  if (term.type.kind != Kind::nat) return false;
  if (term.op != Op::add && term.op != Op::multiply) return isJust(term, x);
  const auto grows = [&](const Term& part, const Term& other) {
    return dominates(part, x) &&
           (term.op == Op::add || (other.op == Op::literal && other.value > 0));
  };
  return grows(*term.args[0], *term.args[1]) || grows(*term.args[1], *term.args[0]);
}

class RangeFinder {
 public:
  explicit RangeFinder(const Term& quantifier) : op_(quantifier.op) { collect(quantifier); }

  [[nodiscard]] Range find() const {
    const Variable* x = bound_.front();
    Range range;
    if (x->type.kind == Kind::nat) range.lower.push_back({literalOf(Kind::nat, 0, x->place)});
    for (const TermPtr& condition : conditions_) {
      if (condition->op == Op::member && condition->args[1]->type.kind == Kind::list &&
          condition->args[0]->op == Op::variable && isJust(*condition->args[0], x) &&
          isOuter(*condition->args[1])) {
        if (range.list) range.guards.push_back(condition);
        if (!range.list) range.list = condition->args[1];
      }
      const std::size_t before = range.lower.size() + range.upper.size();
      addLimits(*condition, x, range);
      const bool onlyX = std::none_of(bound_.begin() + 1, bound_.end(), [&](const Variable* inner) {
        return mentions(*condition, inner);
      });
      if (onlyX && range.lower.size() + range.upper.size() > before) {
        range.guards.push_back(condition);
      }
    }
    if (range.upper.empty()) addLimitsThroughOthers(x, range);
    return range;
  }

 private:
  void collect(const Term& term) {
    if (term.op == op_) {
      bound_.push_back(term.variable.get());
      if (op_ == Op::forall) return collect(*term.args[0]);
      std::vector<TermPtr> conjuncts;
      splitConjuncts(term.args[0], conjuncts);
      for (const TermPtr& conjunct : conjuncts) {
        conditions_.push_back(conjunct);
        if (conjunct->op == op_) collect(*conjunct);
      }
    } else if (term.op == Op::implies) {
      splitConjuncts(term.args[0], conditions_);
      collect(*term.args[1]);
    }
  }

  [[nodiscard]] bool isOuter(const Term& term) const {
    return std::ranges::none_of(bound_, [&](const Variable* x) { return mentions(term, x); });
  }

  void addLimits(const Term& condition, const Variable* x, Range& range) const {
    for (const Ordering& order : orderingsOf(condition)) {
      if (isJust(*order.large, x) && isOuter(*order.small)) {
        range.lower.push_back({order.small, order.gap});
      }
      const bool magnitude = dominates(*order.small, x);
      if ((magnitude || isJust(*order.small, x)) && isOuter(*order.large)) {
        range.upper.push_back({order.large, -order.gap});
        if (magnitude && x->type.kind == Kind::integer) {
          range.lower.push_back({order.large, order.gap, true});
        }
      }
    }
  }

  // `∀ a b, a < b → b < n → …` limits a through b.
  void addLimitsThroughOthers(const Variable* x, Range& range) const {
    std::vector<std::pair<const Variable*, Int>> above{{x, 0}};  // Each by at least this gap.
    const auto isNew = [&](const Variable* y) {
      return std::ranges::none_of(above, [&](const auto& entry) { return entry.first == y; });
    };
    for (std::size_t i = 0; i < above.size(); ++i) {
      const auto [other, gap] = above[i];
      Range ofOther;
      for (const TermPtr& condition : conditions_) {
        addLimits(*condition, other, ofOther);
        for (const Ordering& order : orderingsOf(*condition)) {
          for (const Variable* y : bound_) {
            if (isJust(*order.small, other) && isJust(*order.large, y) && isNew(y))
              above.emplace_back(y, gap + order.gap);
          }
        }
      }
      for (const Limit& limit : ofOther.upper)
        range.upper.push_back({limit.term, limit.offset - gap});
    }
  }

  Op op_;
  std::vector<const Variable*> bound_;
  std::vector<TermPtr> conditions_;
};

}  // namespace

Range rangeOf(const Term& quantifier) { return RangeFinder(quantifier).find(); }

}  // namespace advocate::language
