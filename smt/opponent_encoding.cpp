// A game of the user's own. Its rules and its moves are all in the circuit, as unknowns.
#include "smt/encoding.hpp"
#include "smt/linear.hpp"

namespace advocate::smt {

namespace {

class OpponentEncoding : public Encoding {
 public:
  // `circuit` is a copy of the query's, and is the one that gets translated.
  OpponentEncoding(const Query& query, Circuit& circuit) : rewriter_(circuit, {}) {
    std::vector<Node> goals;
    for (const Goal& goal : query.goals) goals.push_back(goal.condition);
    if (query.effort.pruning) rewriter_.measureAsKept(goals);
  }

  Node rewritten(Node node) override { return rewriter_.rewrite(node); }

  Formula goal(Translator& translator, const Goal& goal) override {
    return translator.formula(rewritten(goal.condition));
  }

 private:
  LinearRewriter rewriter_;
};

}  // namespace

// The goals of one length are about the same calls, and have the same hypotheses on them.
std::optional<Assignment> findOpponent(const Query& query) {
  std::map<Int, std::vector<Goal>> byRounds;
  for (const Goal& goal : query.goals)
    if (query.effort.shard.owns(goal.instance->rounds))
      byRounds[goal.instance->rounds].push_back(goal);
  return solveGroups<OpponentEncoding>(query, byRounds);
}

}  // namespace advocate::smt
