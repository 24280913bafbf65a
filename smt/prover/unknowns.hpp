// Uninterpreted functions, which Z3 knows only by name, as atoms of a circuit.
//
// A value that is not made of finitely many numbers, such as a list, a set, a function or a Devil,
// is one number here, its *code*. Think of all such values as numbered, and of each symbol as the
// Lean function that it stands for: every fact that the prover states is true in that reading. Two
// codes that differ may still stand for equal values.
#pragma once

#include <deque>

#include "smt/prover/symbols.hpp"

namespace advocate::smt {

/// Whether the type's values are codes.
inline bool isCoded(const Type& type) {
  return !isScalar(type) && type.kind != Kind::pair && type.kind != Kind::option;
}

/// Its nodes, in order. An option has its flag first.
std::vector<Node> leavesOf(const Symbolic& value);
/// A value of the same form as `like`, with these leaves.
Symbolic withLeaves(const Symbolic& like, std::span<const Node> leaves);

/// A symbol with its arguments.
struct Application {
  enum class Role {
    other,
    lookup,      ///< Whether its first argument has the second for a member.
    definition,  ///< A call of `helper`, whose equation may be stated.
    known,       ///< A function or a collection, of which `at` says all.
    quantifier,  ///< Whether `at` is true of every value of `variable`.
  };

  Int symbol = 0;
  std::vector<Symbolic> args;
  Type type;
  Role role = Role::other;
  /// A function's result, or whether a collection has the element.
  std::function<Symbolic(const Symbolic&)> at;
  VariablePtr variable;
  std::shared_ptr<const Helper> helper;
  std::optional<Op> listOperation;  ///< `list` or `append`, if it is that of its arguments.

  // `Unknowns::apply` fills these in.
  std::vector<Node> leaves;  ///< Of the arguments.
  Symbolic result;
};

class Unknowns {
 public:
  explicit Unknowns(Circuit& circuit) : c_(circuit) {}

  /// An application is made once, so the rest of its fields must follow from its symbol and its
  /// arguments. Throws `Unsupported` for a type that has no form here, as the others do.
  const Symbolic& apply(Application application);
  /// New variables. Those with the same `name` are the same, unless it is 0.
  Symbolic anyValue(const Type& type, Support support = 0, Int name = 0);
  Symbolic none(const Type& option);

  /// The application whose result has this leaf, if any.
  [[nodiscard]] const Application* behind(Node leaf) const;
  /// `Circuit::cone`, which goes on into the arguments of each application.
  [[nodiscard]] std::vector<Node> cone(std::span<const Node> roots) const;
  /// The application behind an atom, and which leaf of its result the atom is.
  [[nodiscard]] const std::pair<const Application*, Int>& partOf(const Cell& atom) const {
    return parts_[static_cast<std::size_t>(atom.value)];
  }

 private:
  static Symbolic valueOf(const Type& type, const circuit::MakeVariable& make);
  Symbolic tidied(const Symbolic& value, Node isPresent);

  Circuit& c_;
  std::deque<Application> all_;
  std::map<std::pair<Int, std::vector<Node>>, const Application*> made_;
  std::vector<std::pair<const Application*, Int>> parts_;
  Int variables_ = 0;
};

}  // namespace advocate::smt
