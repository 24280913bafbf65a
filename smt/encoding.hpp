// All plays of one game, as assertions of a session.
#pragma once

#include "smt/translator.hpp"

namespace advocate::smt {

/// This class itself is the encoding of a claim with no Devil and no path.
class Encoding : public Atoms {
 public:
  Translated atom(Translator& /*translator*/, const Cell& /*cell*/) override {
    throw std::logic_error("an atom of a play in a claim without one");
  }

  /// What stands for a node of the query in the circuit that is translated.
  virtual Node rewritten(Node node) { return node; }

  /// When the goal is true of a play of this part of the query.
  virtual Formula goal(Translator& translator, const Goal& goal) {
    return translator.formula(goal.condition);
  }

  /// Asserts what depends on everything that the goals look at. The assertions may still allow more
  /// than the real plays.
  virtual void close(Translator& /*translator*/) {}

  /// Lazy refinement, after a model is found: asserts more of what `close` left out. Returns
  /// whether there was any.
  virtual bool tighten() { return false; }

  /// The Devil or the path of a model in which the goal is true.
  virtual Value player(Translator& /*translator*/, const z3::model& /*model*/,
                       const Goal& /*goal*/) {
    return {};
  }
};

/// Goals without a play, such as a recursion's at each depth. If any is true, one is the first, so
/// each may assume that those before it are false, as an induction would.
bool asksInOrder(const Query& query);

/// The name of a saved query.
std::string labelOf(const Query& query, Shard part, std::string_view detail = "");

/// Asks Z3 for values that make a goal true of an encoded play.
std::optional<Assignment> solvePart(const Query& query, Session& session, const Circuit& circuit,
                                    Encoding& encoding, const std::string& label);

/// Solves the formulas that a query is cut into, each in a session of its own. The cut does not
/// depend on the threads, so that the counterexample does not.
std::optional<Assignment> solveParts(
    const Query& query, Int count,
    const std::function<std::optional<Assignment>(Int, Session&)>& solve);

inline Shard partOf(Shard shard, Int index, Int count) {
  return {index * shard.count + shard.index, count * shard.count};
}

/// Gives each group of goals a formula of its own. Each `Rewriting` is an encoding that is made
/// from those goals, and from a copy of the circuit to which it may add.
template <class Rewriting, class Key>
std::optional<Assignment> solveGroups(const Query& query,
                                      const std::map<Key, std::vector<Goal>>& groups) {
  return solveParts(query, std::ssize(groups), [&](Int index, Session& session) {
    Query some = query;
    some.goals = std::next(groups.begin(), index)->second;
    Circuit circuit = query.circuit;
    Rewriting encoding(some, circuit);
    return solvePart(some, session, circuit, encoding,
                     labelOf(query, partOf(query.effort.shard, index, std::ssize(groups))));
  });
}

// Each game's way to answer a query.
std::optional<Assignment> findOpponent(const Query& query);
std::optional<Assignment> findWalk(const Query& query);
std::optional<Assignment> findPath(const Query& query);

}  // namespace advocate::smt
