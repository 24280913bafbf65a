// From a draft to a `Term`: every type must now be known, and fit the operation that it meets.
#include <fmt/format.h>

#include <algorithm>

#include "checker/language/print.hpp"
#include "checker/language/validate.hpp"
#include "checker/reader/elaborate/elaborator.hpp"
#include "checker/reader/limits.hpp"

namespace advocate::reader {
namespace {

/// `≤` on sets is `⊆`, and `=` on propositions is `↔`.
void useOwnOperator(Term& term) {
  if (term.args.size() != 2) return;
  const Kind operands = term.args[0]->type.kind;
  if (operands == Kind::set && (term.op == Op::lessEqual || term.op == Op::greaterEqual)) {
    if (term.op == Op::greaterEqual) std::swap(term.args[0], term.args[1]);
    term.op = Op::subset;
  }
  if (operands != Kind::prop || term.type.kind != Kind::prop) return;
  if (term.op == Op::equal) term.op = Op::iff;
  if (term.op == Op::notEqual) {
    term.args = {std::make_shared<const Term>(Term{Op::iff, term.type, term.args, term.place})};
    term.op = Op::negation;
  }
}

}  // namespace

WrittenType Elaborator::settledType(OpenType* type, const Place& place, const std::string& what) {
  std::optional<WrittenType> written = types_.settled(type);
  if (!written)
    throw Unsupported(place, fmt::format("the type of {} is not determined; state it",
                                         what.empty() ? "this term" : "`" + what + "`"));
  if (!written->parts.empty() && !isData(plainType(*written)))
    throw outsideLanguage(place, fmt::format("the type `{}`", show(plainType(*written))));
  return std::move(*written);
}

VariablePtr Elaborator::finish(Local& local) {
  if (types_.head(local.type)->anySort)
    throw Unsupported(local.place,
                      fmt::format("`{0}` may be any type, which is outside the claim language; for "
                                  "a proposition, write `({0} : Prop)`",
                                  local.name));
  if (!local.variable)
    local.variable = std::make_shared<const language::Variable>(language::Variable{
        local.name, plainType(settledType(local.type, local.place, local.name)), local.place});
  return local.variable;
}

Pattern Elaborator::finish(const DraftPattern& pattern) {
  Pattern done{pattern.shape, pattern.value,
               pattern.local != nullptr ? finish(*pattern.local) : nullptr};
  for (const DraftPattern& part : pattern.parts) done.parts.push_back(finish(part));
  return done;
}

TermPtr Elaborator::finish(const Draft& draft, int depth) {
  if (draft.filling != nullptr) return finish(*draft.filling, depth);
  const Extent unfolded = draft.op == Op::call ? draft.callee->extent : Extent{};
  extent_.depth = std::max(extent_.depth, depth + unfolded.depth);
  extent_.size += 1 + unfolded.size;
  checkNesting(extent_.depth, draft.place);
  if (extent_.size > limits::termSize)
    throw Unsupported(
        draft.place,
        fmt::format("with its helpers unfolded, this has more than the limit of {} parts",
                    limits::termSize));
  const auto term = std::make_shared<Term>(Term{draft.op, {}, {}, draft.place, draft.value});
  term->builtin = draft.builtin;
  if (draft.local != nullptr) term->variable = finish(*draft.local);
  if (draft.op == Op::call) term->helper = draft.callee->helper;
  if (draft.op == Op::recurse) {
    recursive_ = true;
    for (Local* variable : carried_)
      term->args.push_back(finish(*use(variable, draft.place), depth + 1));
  }
  for (const Draft* arg : draft.args) term->args.push_back(finish(*arg, depth + 1));
  for (const DraftPattern& pattern : draft.patterns) term->patterns.push_back(finish(pattern));
  term->type = plainType(settledType(draft.type, draft.place, ""));
  useOwnOperator(*term);
  if (draft.numeral && !isNumber(term->type))
    throw outsideLanguage(draft.place, fmt::format("a numeral as a `{}`", show(term->type)));
  validateNode(*term);
  if (term->op == Op::match)
    checkExhaustive(*term, [this](std::size_t steps) { types_.spend(steps); });
  return term;
}

}  // namespace advocate::reader
