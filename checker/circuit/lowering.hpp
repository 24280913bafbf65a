// From typed terms to circuits, by symbolic evaluation, as in Rosette and CBMC: both sides of a
// branch are run, and merged.
//
// Some terms need a number to be known: an index into the play, the depth of a recursion, the
// length of a list. Where the number depends on variables that the caller can split into cases,
// lowering demands them, and goes on with a stand-in that may be anything. The result is then good
// for ruling the whole case out, and for nothing else.
#pragma once

#include <map>
#include <set>
#include <vector>

#include "checker/circuit/symbolic.hpp"
#include "checker/language/range.hpp"
#include "checker/language/workload.hpp"

namespace advocate::circuit {

inline constexpr std::size_t maxCircuitSize = 5'000'000;

class Lowering;

/// Whether an element is in a list, where a game can say so better than entry by entry.
using FindInList = std::optional<Node> (*)(Lowering&, const Symbolic& element, const Symbolic& list,
                                           const Type& entry);

struct LoweringOptions {
  Rules rules;
  /// The bound. Without one, only those atoms can be had that take any index.
  std::optional<Int> rounds;
  std::set<std::string_view> assumed;  ///< The names of the assumptions that every play meets.
  FindInList findInList = nullptr;
  Support splittable = 0;  ///< The variables that can be demanded.
  Support symbolic = 0;    ///< Of those, the ones to leave symbolic where a circuit can do so.
  /// The term may be a general one, in which a part needs its rounds only where it is reached.
  bool isGeneral = false;
};

/// A built-in name's arguments, none of which has a list of unknown length, or one not `packed`.
struct SymbolicCall {
  Lowering& lowering;
  const Term& term;
  std::span<const Symbolic> args;

  const Symbolic& operator[](std::size_t i) const { return args[i]; }
};

class Lowering {
 public:
  Lowering(Circuit& circuit, const LoweringOptions& options);

  void bind(const Variable& variable, Symbolic value);
  /// A list variable whose length is not known yet, but lies in this range.
  void bindUnknownList(const Variable& variable, Interval lengths, Support which);

  /// Any function of the variable's type, whose last result must have a fixed shape. A recursion
  /// on a number needs so many rounds if it is handed an opponent.
  Symbolic anyFunction(const Variable& variable, bool isOpponent, MakeVariable make);
  /// The calls of that function so far, as `readValue` takes them.
  [[nodiscard]] Symbolic callsOf(const Variable& variable) const;

  /// Assumptions are the caller's business. Throws `Unsupported` and `Stopped`.
  Symbolic lower(const Term& term);
  /// As `lower`, for a hypothesis. What it says of all the results of a function is deferred.
  Node assume(const Term& term);
  /// What was deferred, if anything, at the calls that have been made. That may be less than it
  /// says.
  std::optional<Node> deferredHypotheses();
  /// Those values of a quantifier or a `collect` that may matter, as a finset. Nothing, if its
  /// guards do not make them few.
  std::optional<Symbolic> candidatesFor(const Term& binder);
  /// As `lower`, for a part of this helper's body.
  Symbolic lowerIn(const Helper* helper, const Term& term) {
    helper_ = helper;
    return lower(term);
  }

  /// An operation on data, such as `+` or `∧`, on arguments that are lowered already.
  Symbolic operate(const Term& term, std::vector<Symbolic> args);

  /// The rounds that the terms lowered so far need. Their circuits are right where this is within
  /// the bound.
  [[nodiscard]] Node needs() const { return needs_; }
  [[nodiscard]] Support demands() const { return demands_; }
  /// If the demands include `onPart`, the `value` of each such variable.
  [[nodiscard]] const std::set<Int>& demandedParts() const { return demandedParts_; }
  /// An index or a branch was chosen among those within the bound, so a circuit says nothing beyond
  /// it.
  [[nodiscard]] bool clipped() const { return clipped_; }

  /// The number, once it is known. Otherwise its variables are demanded.
  std::optional<Int> require(Node number, const Term& at, const char* what);

  // For the games' built-in names.
  [[nodiscard]] Circuit& circuit() const { return c_; }
  [[nodiscard]] const LoweringOptions& options() const { return options_; }
  /// `at(index)`, where the index is known or can be chosen among 0 to `last`.
  Symbolic atIndex(Node index, Int last, const Term& term, const std::function<Symbolic(Int)>& at);
  /// Demands the variables that the number depends on and an engine does not take as they are.
  /// Returns whether the number has to wait for a split.
  bool awaitsSplit(Node number) { return demand(number, options_.splittable & ~options_.symbolic); }
  /// A stand-in for a value that has to wait, or lies past the bound.
  Symbolic unknown(const Type& type);
  void refuseIfTooLarge(const Term& at, int levelsBelow = 0) const;

 private:
  struct Binding {
    const Variable* variable;
    Symbolic value;
    Support demand;
  };
  struct Remembered {
    Symbolic result;
    Node needs;
  };
  /// The values of an inner quantifier that count. The others need no rounds.
  struct Window {
    std::span<const TermPtr> guards;
    std::optional<Node> low;
    std::optional<Node> high;
    Wide widest = Interval::infinity;  ///< At least `high - low`.
  };
  using Args = std::vector<Symbolic>;
  /// A term with the values of its free variables.
  struct Closure {
    const Term* term;
    const Helper* helper;
    Args captured;
  };
  struct Table {
    struct Call {
      Args args;
      Symbolic result;
    };
    std::vector<Type> parameters;
    Type result;
    bool isOpponent = false;
    MakeVariable make;
    std::vector<Call> calls;
  };
  /// The open conditions under which a term is being lowered.
  struct Path {
    Int forks = 0;
    Support support = 0;
  };

  // lowering.cpp: names, branches and recursion.
  Symbolic lowerNode(const Term& term);
  Symbolic lowerVariable(const Term& term);
  Symbolic lowerCall(const Term& term, const Helper& helper);
  Symbolic remembered(const void* what, Args args, const std::function<Symbolic()>& work);
  Symbolic lowerBuiltin(const Term& term, const language::Builtin& builtin, Args args);
  void needFor(const language::Builtin& builtin, const Args& args);
  void needForGame(const Helper& helper, const Args& args);
  Symbolic lowerBranches(const Term& term);
  Symbolic lowerMatch(const Term& term);
  Node fits(const Pattern& pattern, const Symbolic& subject, const Term& at, bool& unknown);
  Node fitsConstructor(const Pattern& pattern, const Symbolic& subject, const Term& at,
                       bool& unknown);
  Symbolic lowerWith(const Variable& variable, Symbolic value, const Term& body);
  std::optional<Symbolic> lowerIf(Node condition, const std::function<Symbolic()>& lower);
  Symbolic merge(Node condition, const Symbolic& a, const Symbolic& b, const Term& at);
  Symbolic unknownWithNeeds(const Type& type);
  [[nodiscard]] bool hasPlayer() const;
  [[nodiscard]] bool isPastBound() const {
    return options_.rounds && c_.range(needs_).low > *options_.rounds;
  }
  bool demand(Node number, Support among);
  bool demandParts(Node number);
  void need(Node rounds) { needs_ = c_.max(needs_, rounds); }

  // lower_quantifiers.cpp
  Node lowerQuantifier(const Term& term);
  Window windowOf(const language::Range& range);
  std::optional<Node> unrolled(const Term& term, const Window& window);
  Node conjunctAt(const Term& term, const Window& window, const Symbolic& value);
  Node forAll(const Type& type, const Term& at, const std::function<Node(const Symbolic&)>& body);
  Node mostNeeded(Node bound, Node needs, const Term& at);
  static Unsupported overAllRounds(const Term& at);

  // lower_operators.cpp
  Node isMember(const Symbolic& element, const Symbolic& collection, const Type& type);

  // lower_finsets.cpp
  Symbolic operateInGeneral(const Term& term, Args args);
  Symbolic gather(const Term& term);
  Node isIn(const Symbolic& element, const Term& finset);
  static Unsupported onlyRuns(const Term& term);

  // lower_functions.cpp
  const std::vector<TermPtr>& freeIn(const Term& term);
  Closure closureOf(const Term& term);
  Symbolic within(const Closure& closure, const std::function<Symbolic()>& work);
  Symbolic lowerLambda(const Term& term);
  Symbolic apply(const Symbolic& function, const Symbolic& argument, const Term& at);
  Chooser chooser(const Term& at);
  Symbolic curried(const Variable& variable, const Args& given);
  Symbolic lookUp(const Variable& variable, const Args& args);
  Node atKeys(const Term& quantifier);

  // lower_candidates.cpp
  Node onProbe(const Term& guard);

  Circuit& c_;
  LoweringOptions options_;
  std::vector<Binding> bindings_;
  const Helper* helper_ = nullptr;
  std::map<std::pair<const void*, Args>, Remembered> calls_;
  std::map<const Term*, std::vector<TermPtr>> free_;
  std::map<const Variable*, Table> tables_;
  std::map<const Helper*, std::vector<std::size_t>> countdowns_;
  std::vector<Closure> deferred_;
  std::optional<std::vector<std::pair<Type, Symbolic>>> keys_;  ///< At which those are taken.
  Path path_;
  bool isAbandoned_ = false;  ///< A recursion waits for a split, so no other is worth following.
  Int partsRemembered_ = 0;
  Int partsHeld_ = 0;
  Node needs_;
  Support demands_ = 0;
  std::set<Int> demandedParts_;
  bool clipped_ = false;
  Int fresh_ = 0;  ///< Stand-ins and bound variables are numbered downwards from here.
  int depth_ = 0;
};

}  // namespace advocate::circuit
