// From circuits to Z3.
//
// A number with few possible values is kept as one Boolean for each (one-hot), so that a claim
// about a play stays propositional and goes to Z3's SAT solver. Other numbers are integer terms.
#pragma once

#include <map>
#include <optional>
#include <unordered_map>

#include "smt/session.hpp"

namespace advocate::smt {

/// For each value, when the number has it. These exclude each other.
using Cases = std::map<Int, Formula>;

/// A formula or an integer term, or else cases.
struct Translated {
  std::optional<z3::expr> term;
  Cases cases;
};

class Translator;

/// Gives a meaning to the atoms of a play.
class Atoms {
 public:
  virtual ~Atoms() = default;
  /// The atom's arguments are translated already.
  virtual Translated atom(Translator& translator, const Cell& cell) = 0;
};

class Translator {
 public:
  /// A square at which a set variable is looked up, outside any quantifier.
  struct Lookup {
    z3::expr x;
    z3::expr y;
  };

  Translator(Session& session, const Circuit& circuit, Atoms& atoms)
      : s_(session), circuit_(circuit), atoms_(atoms) {}

  /// From now on, these variables take only these values, as cases.
  void confine(std::map<Node, Interval> ranges) { confined_ = std::move(ranges); }

  /// From now on, a sum or a comparison of cases is a new Boolean with clauses. That needs none of
  /// the conjunctions of a formula, and solves a game of one's own several times as fast.
  void nameCases() { namesCases_ = true; }
  /// From now on, each of these nodes, which are in order, may have any value in its range.
  void leaveOpen(std::vector<Node> nodes) { open_ = std::move(nodes); }

  /// The ranges of the variables that it meets become assertions of the session.
  const Translated& translate(Node node);
  Formula formula(Node node) { return *translate(node).term; }
  z3::expr integer(Node node) { return integer(translate(node)); }
  z3::expr integer(const Translated& number);

  /// The value of a node without quantifiers in a model. Throws `Overflow`.
  Int read(const z3::model& model, Node node);
  static Int read(const z3::model& model, const z3::expr& term);

  [[nodiscard]] const std::vector<z3::expr>& freeNumbers() const { return freeNumbers_; }
  [[nodiscard]] const std::map<Int, z3::func_decl>& sets() const { return sets_; }
  [[nodiscard]] const std::vector<Lookup>& lookups() const { return lookups_; }

 private:
  [[nodiscard]] std::vector<Node> operandsOf(const Cell& cell) const;
  Translated translateGate(const Cell& cell, const std::vector<Node>& operands);
  Translated firstThatHolds(const std::vector<Node>& chain);
  Translated variable(const Cell& cell);
  Translated anyOf(Interval range);
  Formula within(const z3::expr& number, Interval range);
  Formula inSet(const Cell& cell);
  Translated choose(const Formula& condition, const Translated& a, const Translated& b);
  [[nodiscard]] bool mayName(const Cell& cell) const;
  Formula byCase(const Cases& number, const std::function<Formula(Int)>& then, bool isNamed);
  Formula compare(Gate gate, const Translated& a, const Translated& b, bool isNamed);
  std::optional<Cases> combine(const Cell& cell, const Cases& a, const Cases& b);
  z3::expr calculate(Gate gate, const z3::expr& a, const z3::expr& b);

  Session& s_;
  const Circuit& circuit_;
  Atoms& atoms_;
  std::unordered_map<Node, Translated> done_;
  std::map<Node, Interval> confined_;
  std::vector<Node> open_;
  std::vector<z3::expr> freeNumbers_;
  std::map<Int, z3::func_decl> sets_;
  std::vector<Lookup> lookups_;
  bool namesCases_ = false;
  bool isSolved_ = false;
};

/// Cases from the conditions under which each value is taken.
Cases casesOf(Session& session, const std::map<Int, Formulas>& conditions);

}  // namespace advocate::smt
