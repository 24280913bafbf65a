// From typed terms to circuits, by evaluating them over symbolic values.
//
// Some terms need a number to be known: the index of a wall, the depth of a recursion, the length
// of a list. Where the number depends on variables that the caller can split into cases, lowering
// demands them, and goes on with a stand-in that may be anything. The result is then good for
// ruling the whole case out, and for nothing else.
#pragma once

#include <map>
#include <set>
#include <vector>

#include "checker/circuit/symbolic.hpp"
#include "checker/language/range.hpp"
#include "checker/language/workload.hpp"
#include "checker/rules/wall_cases.hpp"

namespace advocate::claims {

inline constexpr std::size_t maxCircuitSize = 5'000'000;

struct LoweringOptions {
  Rules rules;
  /// The bound. Without one, the path's atoms take any index, and the wall game is unsupported.
  std::optional<Int> rounds;
  bool columns = false;    ///< The path is known to meet `Columns`.
  Support splittable = 0;  ///< The variables that can be demanded.
  Support symbolic = 0;    ///< Of those, the ones to leave symbolic where a circuit can do so.
};

class Lowering {
 public:
  Lowering(Circuit& circuit, const LoweringOptions& options);

  void bind(const Variable& variable, Symbolic value);
  /// A list variable whose length is not known yet, but lies in this range.
  void bindUnknownList(const Variable& variable, Interval lengths, Support which);

  /// `Nice` and `Columns` are the caller's business. Throws `Unsupported` and `Stopped`.
  Symbolic lower(const Term& term);
  /// As `lower`, for a part of this helper's body.
  Symbolic lowerIn(const Helper* helper, const Term& term) {
    helper_ = helper;
    return lower(term);
  }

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
  using AtIndex = std::function<Symbolic(Int)>;

  // lowering.cpp: names, branches and recursion.
  Symbolic lowerNode(const Term& term);
  Symbolic lowerVariable(const Term& term);
  Symbolic lowerCall(const Term& term, const Helper& helper);
  Symbolic lowerMatch(const Term& term);
  Node fits(const Pattern& pattern, const Symbolic& subject, const Term& at, bool& unknown);
  Symbolic lowerWith(const Variable& variable, Symbolic value, const Term& body);
  std::optional<Symbolic> lowerIf(Node condition, const std::function<Symbolic()>& lower);
  Symbolic merge(Node condition, const Symbolic& a, const Symbolic& b, const Term& at);
  Symbolic unknown(const Type& type);
  Symbolic unknownWithNeeds(const Type& type);
  [[nodiscard]] bool hasPlayer() const;
  bool demand(Node number, Support among);
  bool demandParts(Node number);
  void refuseIfTooLarge(const Term& at, int levelsBelow = 0) const;
  void need(Node rounds) { needs_ = c_.max(needs_, rounds); }

  // lower_quantifiers.cpp
  Node lowerQuantifier(const Term& term);
  Window windowOf(const Range& range);
  std::optional<Node> unrolled(const Term& term, const Window& window);
  Node conjunctAt(const Term& term, const Window& window, const Symbolic& value);
  Node forAll(const Type& type, const Term& at, const std::function<Node(const Symbolic&)>& body);
  Node mostNeeded(Node bound, Node needs, const Term& at);
  static Unsupported overAllRounds(const Term& at);

  // lower_data.cpp: logic, numbers, pairs and lists.
  Symbolic lowerData(const Term& term, Args args);
  Node lowerRelation(const Term& term, const Args& args);
  Node lowerArithmetic(const Term& term, const Args& args);
  Node isMember(const Symbolic& element, const Symbolic& collection, const Type& type);

  // lower_wall.cpp and lower_path.cpp: the games' names.
  Symbolic lowerWallName(const Term& term, const Args& args);
  Symbolic lowerPathName(const Term& term, const Args& args);
  Symbolic atIndex(Node index, Int last, const Term& term, const AtIndex& at);
  Symbolic lowerState(const Term& term, Node round);
  Symbolic wallAt(Int index);
  Symbolic burnAt(Int index);
  Symbolic obstaclesAfter(Int rounds);
  Symbolic obstaclesOf(std::span<const Symbolic> burns);
  Int playedRoundsIn(std::span<const Symbolic> burns);
  Node isAmongBurns(const Symbolic& square, std::span<const Symbolic> burns);
  Symbolic step(Direction direction, const Symbolic& obstacles, const Symbolic& wall);
  Symbolic bySide(const Symbolic& side, const std::function<Symbolic(Side)>& at);
  Symbolic moved(const Symbolic& square, Point offset);
  Symbolic neighbor(const Symbolic& square, const Symbolic& side);
  Node jump(Node power, const Symbolic& u, const Symbolic& v);

  Circuit& c_;
  LoweringOptions options_;
  std::vector<Binding> bindings_;
  const Helper* helper_ = nullptr;
  std::map<std::pair<const Helper*, Args>, Remembered> calls_;
  Int partsRemembered_ = 0;
  Int partsHeld_ = 0;
  Node needs_;
  Support demands_ = 0;
  std::set<Int> demandedParts_;
  bool clipped_ = false;
  Int fresh_ = 0;
  int depth_ = 0;
};

}  // namespace advocate::claims
