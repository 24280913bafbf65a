#include "smt/prover/origins.hpp"

#include "checker/language/build.hpp"

namespace advocate::smt {
namespace {

constexpr int deepestCell = 6;
constexpr Int mostParts = 40;

// A structure with one field, such as `Fin n`, is that field here, and not in Lean.
bool isWrapper(const Type& type) {
  return type.declared && type.declared->constructors[0].data.size() < 2;
}

}  // namespace

void Origins::note(const Symbolic& value, const TermPtr& term) {
  if (isWrapper(term->type) || isLargerThan(*term, mostParts)) return;
  const bool isPlain = value.parts.empty() && c_[value.node].gate != Gate::variable &&
                       c_[value.node].gate != Gate::atom;
  if ((isPlain && isScalar(term->type)) || !terms_.try_emplace(value, term).second) return;
  if (term->type.kind != Kind::pair) return;
  note(value.parts[0], termOf(Op::first, term->type.parts[0], {term}, {}));
  note(value.parts[1], termOf(Op::second, term->type.parts[1], {term}, {}));
}

void Origins::note(const Symbolic& value, const Term& term,
                   const std::shared_ptr<const Helper>& helper, const std::vector<Symbolic>& args) {
  const bool isNamed = helper || term.op == Op::builtin || is(term, General::apply) ||
                       term.op == Op::length || term.type.kind == Kind::list ||
                       (term.op == Op::cast && term.type.kind == Kind::set);
  if (!isNamed || isTruth(term.type) || terms_.contains(value)) return;
  Term made{helper ? Op::call : term.op, term.type};
  made.helper = helper;
  made.builtin = term.builtin;
  made.general = term.general;
  for (std::size_t i = 0; i < args.size(); ++i) {
    made.args.push_back(of(args[i], term.args[i]->type));
    if (!made.args.back()) return;
  }
  note(value, std::make_shared<Term>(std::move(made)));
}

TermPtr Origins::of(const Symbolic& value, const Type& type, int depth) const {
  if (isNumber(type)) {
    const TermPtr exact = ofNumber(value.node, type.kind, depth);
    const TermPtr wider = exact ? nullptr : ofNumber(value.node, Kind::integer, depth);
    return wider ? termOf(Op::toNat, type, {wider}, {}) : exact;
  }
  if (isTruth(type) && c_.constant(value.node))
    return literalOf(type.kind, *c_.constant(value.node), {});
  const auto found = terms_.find(value);
  // A player has a type of its own in the fragment, and a function's elsewhere.
  if (found != terms_.end() && (found->second->type == type || isCoded(type))) return found->second;
  if (isWrapper(type) || isCoded(type) || isTruth(type)) return nullptr;
  if (type.kind == Kind::option && value.node == Node::no) return termOf(Op::none, type, {}, {});
  if (type.kind == Kind::option && value.node != Node::yes) return nullptr;
  std::vector<TermPtr> parts;
  for (std::size_t i = 0; i < type.parts.size(); ++i) {
    parts.push_back(of(value.parts[i], type.parts[i], depth));
    if (!parts.back()) return nullptr;
  }
  return termOf(type.kind == Kind::pair ? Op::pair : Op::some, type, parts, {});
}

TermPtr Origins::ofNumber(Node node, Kind kind, int depth) const {
  const Cell& cell = c_[node];
  const Type type{kind};
  if (const auto found = terms_.find(scalar(node)); found != terms_.end()) {
    if (found->second->type.kind == kind) return found->second;
    return kind == Kind::integer ? termOf(Op::cast, type, {found->second}, {}) : nullptr;
  }
  if (cell.gate == Gate::constant) {
    if (cell.value >= 0) return literalOf(kind, cell.value, {});
    if (kind == Kind::nat) return nullptr;
    return termOf(Op::negate, type, {literalOf(kind, checked::abs(cell.value), {})}, {});
  }
  static const std::map<Gate, Op> operations{
      {Gate::add, Op::add},       {Gate::subtract, Op::subtract}, {Gate::multiply, Op::multiply},
      {Gate::divide, Op::divide}, {Gate::modulo, Op::modulo},     {Gate::min, Op::min},
      {Gate::max, Op::max}};
  if (!operations.contains(cell.gate) || depth > deepestCell) return nullptr;
  TermPtr first = ofNumber(cell.args[0], kind, depth + 1);
  const std::optional<Int> constant = c_.constant(cell.args[1]);
  if (!first || (kind == Kind::nat && cell.gate == Gate::max && constant == 0)) return first;
  if (cell.gate == Gate::add && constant && *constant < 0)
    return termOf(Op::subtract, type, {first, literalOf(kind, checked::abs(*constant), {})}, {});
  TermPtr second = ofNumber(cell.args[1], kind, depth + 1);
  if (cell.gate == Gate::multiply && constant) std::swap(first, second);
  return first && second ? termOf(operations.at(cell.gate), type, {first, second}, {}) : nullptr;
}

}  // namespace advocate::smt
