#include "smt/prover/unknowns.hpp"

namespace advocate::smt {
namespace {

bool isPair(const Symbolic& value) { return value.parts.size() == 2; }

void addLeaves(const Symbolic& value, std::vector<Node>& leaves) {
  if (!isPair(value)) leaves.push_back(value.node);
  for (const Symbolic& part : value.parts) addLeaves(part, leaves);
}

void takeLeaves(Symbolic& value, std::span<const Node>& leaves) {
  if (!isPair(value)) {
    value.node = leaves.front();
    leaves = leaves.subspan(1);
  }
  for (Symbolic& part : value.parts) takeLeaves(part, leaves);
}

}  // namespace

std::vector<Node> leavesOf(const Symbolic& value) {
  std::vector<Node> leaves;
  addLeaves(value, leaves);
  return leaves;
}

Symbolic withLeaves(const Symbolic& like, std::span<const Node> leaves) {
  Symbolic value = like;
  takeLeaves(value, leaves);
  return value;
}

Symbolic Unknowns::valueOf(const Type& type, const circuit::MakeVariable& make) {
  if (type.kind == Kind::data || (type.kind == Kind::opaque && !isPlayer(type)))
    throw Unsupported({}, "the prover has no unknown of this type");
  if (isCoded(type)) return scalar(make(false, {}));
  if (isScalar(type)) return arbitrary(type, make);
  Symbolic value;
  if (type.kind == Kind::option) value.node = make(true, Interval::either());
  for (const Type& part : type.parts) value.parts.push_back(valueOf(part, make));
  return value;
}

// Every `none` gets the same content, so that Z3 sees equal arguments as equal.
Symbolic Unknowns::tidied(const Symbolic& value, Node isPresent) {
  Symbolic tidy = value;
  if (!isPair(value)) {
    const Node filler = c_[value.node].boolean ? Node::no : c_.number(0);
    tidy.node = c_.ifThenElse(isPresent, value.node, filler);
  }
  for (Symbolic& part : tidy.parts) part = tidied(part, isPair(value) ? isPresent : tidy.node);
  return tidy;
}

const Symbolic& Unknowns::apply(Application application) {
  for (const Symbolic& arg : application.args)
    addLeaves(tidied(arg, Node::yes), application.leaves);
  const std::pair key(application.symbol, application.leaves);
  if (const auto known = made_.find(key); known != made_.end()) return known->second->result;
  Support support = 0;
  for (const Node leaf : application.leaves) support |= c_[leaf].support;
  Application& made = all_.emplace_back(std::move(application));
  Int leaves = 0;
  made.result = valueOf(made.type, [&](bool boolean, Interval range) {
    parts_.emplace_back(&made, leaves++);
    return c_.leaf(Gate::atom, std::ssize(parts_) - 1, boolean, range, support);
  });
  made_.emplace(key, &made);
  return made.result;
}

Symbolic Unknowns::anyValue(const Type& type, Support support, Int name) {
  constexpr Int mostLeaves = Int{1} << 32U;
  Int leaves = 0;
  return valueOf(type, [&](bool boolean, Interval range) {
    const Int number = name == 0 ? variables_++ : -(name * mostLeaves + leaves++);
    return c_.leaf(Gate::variable, number, boolean, range, support);
  });
}

Symbolic Unknowns::none(const Type& option) {
  return valueOf(option, [&](bool boolean, Interval) { return boolean ? Node::no : c_.number(0); });
}

std::vector<Node> Unknowns::cone(std::span<const Node> roots) const {
  std::set<Node> seen;
  for (std::vector<Node> waiting(roots.begin(), roots.end()); !waiting.empty();) {
    const Node node = waiting.back();
    waiting.pop_back();
    if (!seen.insert(node).second) continue;
    const Application* made = behind(node);
    const std::span<const Node> parts = made != nullptr ? made->leaves : c_[node].inputs();
    waiting.insert(waiting.end(), parts.begin(), parts.end());
  }
  return {seen.begin(), seen.end()};
}

const Application* Unknowns::behind(Node leaf) const {
  return c_[leaf].gate == Gate::atom ? partOf(c_[leaf]).first : nullptr;
}

}  // namespace advocate::smt
