// A game of the user's own. Its rules and its moves are all in the circuit, as unknowns.
#include "smt/encoding.hpp"
#include "smt/linear.hpp"

namespace advocate::smt {

namespace {

class OpponentEncoding : public Encoding {
 public:
  // `circuit` is a copy of the query's, and is the one that gets translated.
  OpponentEncoding(const Query& query, Circuit& circuit) : shard_(query.effort.shard), c_(circuit), rewriter_(circuit, {}) {
    std::vector<Node> goals;
    for (const Goal& goal : query.goals) goals.push_back(goal.condition);
    if (query.effort.pruning) rewriter_.measureAsKept(goals);
  }

  Node rewritten(Node node) override { return rewriter_.rewrite(node); }

  // Some of the branches that a play takes, as the digits of a number, tell which shard it belongs to.
  Formula goal(Translator& translator, const Goal& goal) override {
    constexpr std::size_t digits = 24;
    const Node condition = rewritten(goal.condition);
    std::vector<Node> branches;
    for (const Node node : c_.cone({&condition, 1}, false))
      if (c_[node].gate == Gate::ifThenElse) branches.push_back(c_[node].args[0]);
    Node part = c_.number(0);
    for (std::size_t i = 0; i < branches.size(); i += branches.size() / digits + 1) {
      const Node shifted = c_.multiply(part, c_.number(3));
      part = c_.modulo(c_.ifThenElse(branches[i], c_.add(shifted, 1), shifted), c_.number(shard_.count));
    }
    return translator.formula(c_.both(condition, c_.equal(part, c_.number(shard_.index))));
  }

 private:
  Shard shard_;
  Circuit& c_;
  LinearRewriter rewriter_;
};

}  // namespace

// The goals of one length are about the same calls, and have the same hypotheses on them.
std::optional<Assignment> findOpponent(const Query& query) {
  std::map<Int, std::vector<Goal>> byRounds;
  for (const Goal& goal : query.goals) byRounds[goal.instance->rounds].push_back(goal);
  return solveParts(query, std::ssize(byRounds), [&](Int index, Session& session) {
    Query some = query;
    some.goals = std::next(byRounds.begin(), index)->second;
    Circuit circuit = query.circuit;
    OpponentEncoding encoding(some, circuit);
    return solvePart(some, session, circuit, encoding, labelOf(query, partOf(query.effort.shard, index, std::ssize(byRounds))));
  });
}

}  // namespace advocate::smt
