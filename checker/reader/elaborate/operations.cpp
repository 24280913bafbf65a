// Operators. In arithmetic and comparisons Lean finds the greatest type among the leaves, each read
// on its own, and casts the leaves to it.
#include <algorithm>
#include <utility>

#include "checker/reader/elaborate/elaborator.hpp"

namespace advocate::reader {
namespace {

bool isArithmetic(const Syntax& syntax) {
  return syntax.is(Op::add) || syntax.is(Op::subtract) || syntax.is(Op::multiply) ||
         syntax.is(Op::divide) || syntax.is(Op::modulo) || syntax.is(Op::negate) ||
         syntax.is(Op::append);
}

}  // namespace

void Elaborator::grow(Tree& tree, Draft*& slot, const Syntax& syntax, Scope scope) {
  if (!isArithmetic(syntax)) {
    slot = elaborate(syntax, scope, nullptr);
    tree.leaves.push_back(&slot);
    return;
  }
  slot = draft(syntax.op, types_.unknown(), syntax.place, std::vector<Draft*>(syntax.parts.size()));
  ++depth_;
  for (std::size_t i = 0; i < syntax.parts.size(); ++i)
    grow(tree, slot->args[i], *syntax.parts[i], scope);
  --depth_;
  tree.operations.push_back(slot);
}

void Elaborator::castLeaves(const Tree& tree, OpenType* expected, bool boolean) {
  OpenType* greatest = expected != nullptr && types_.kindOf(expected) ? expected : nullptr;
  for (Draft** leaf : tree.leaves) {
    const std::optional<Kind> kind = types_.kindOf((*leaf)->type);
    if (!kind) continue;
    if (greatest == nullptr || (kind == Kind::integer && types_.kindOf(greatest) == Kind::nat) ||
        (kind == Kind::prop && types_.kindOf(greatest) == Kind::boolean)) {
      greatest = (*leaf)->type;
    }
  }
  if (boolean && greatest != nullptr && types_.kindOf(greatest) == Kind::prop)
    greatest = types_.make(Kind::boolean);
  // Lean leaves `List Int` and `List _` apart here, as types that it cannot compare.
  const auto comparable = [&](Draft** leaf) {
    return types_.head((*leaf)->type)->parts.empty() || types_.same((*leaf)->type, greatest);
  };
  if (std::ranges::all_of(tree.leaves, comparable)) {
    for (Draft** leaf : tree.leaves) *leaf = coerce(*leaf, greatest);
  }
  for (Draft* operation : tree.operations) {
    if (operation->op == Op::negate) shareType(*operation);
    await(operation->op == Op::negate ? Pending::Task::negation : Pending::Task::arithmetic,
          operation);
  }
}

Elaborator::Draft* Elaborator::relation(const Syntax& syntax, Scope scope) {
  std::vector<const Pending*> outer = std::exchange(pending_, {});
  Draft* term = draft(syntax.op, syntax.boolean ? types_.make(Kind::boolean) : prop_, syntax.place,
                      {nullptr, nullptr});
  Tree tree;
  for (std::size_t side = 0; side < 2; ++side) {
    grow(tree, term->args[side], *syntax.parts[side], scope);
    resume();
  }
  castLeaves(tree, nullptr, syntax.boolean);
  require(term->args[1]->type, term->args[0]->type, term->args[1]->place);
  resume();
  outer.insert(outer.end(), pending_.begin(), pending_.end());
  pending_ = std::move(outer);
  return term;
}

Elaborator::Draft* Elaborator::operation(const Syntax& syntax, Scope scope, OpenType* expected) {
  const std::vector<SyntaxPtr>& parts = syntax.parts;
  if (isArithmetic(syntax)) {
    Tree tree;
    Draft* root = nullptr;
    grow(tree, root, syntax, scope);
    resume();
    castLeaves(tree, expected, false);
    return root;
  }
  constexpr std::array relations{Op::equal,     Op::notEqual, Op::less,
                                 Op::lessEqual, Op::greater,  Op::greaterEqual};
  if (std::ranges::count(relations, syntax.op) > 0) return relation(syntax, scope);
  if (syntax.op == Op::implies) return quantifier(Op::forall, "_", syntax, scope);
  if (syntax.op == Op::abs && !names_.hasMathlib) warn(withoutMathlib("|x|", syntax.place));
  if (syntax.op == Op::member || syntax.op == Op::notMember) {
    Draft* container = elaborate(*parts[1], scope, types_.unknown());
    Draft* term = draft(syntax.op, prop_, syntax.place,
                        {elaborate(*parts[0], scope, types_.unknown()), container});
    await(Pending::Task::membership, term);
    return term;
  }
  if (syntax.op == Op::subset) {
    OpenType* type = types_.unknown();
    return draft(Op::subset, prop_, syntax.place,
                 {elaborate(*parts[0], scope, type), elaborate(*parts[1], scope, type)});
  }
  if (syntax.op == Op::list) {
    OpenType* element = types_.unknown();
    Draft* term = draft(Op::list, types_.make(Kind::list, {element}), syntax.place);
    if (expected != nullptr) types_.unify(term->type, expected);
    for (const SyntaxPtr& part : parts) term->args.push_back(elaborate(*part, scope, element));
    return term;
  }
  Arguments args;
  for (const SyntaxPtr& part : parts) args.push_back({part.get()});
  return call(builtinFor(syntax.op, syntax.boolean), args, syntax.place, scope, expected);
}

}  // namespace advocate::reader
