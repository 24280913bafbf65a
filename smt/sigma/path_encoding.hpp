// Every column path, with σ's answers. The Angel's steps are the only unknowns: the deletions are
// circuits over them, made by running the conditions of sigma.hpp on symbolic numbers.
#pragma once

#include "smt/encoding.hpp"
#include "smt/sigma/linear.hpp"

namespace advocate::smt {

class PathEncoding : public Encoding {
 public:
  /// `circuit` is a copy of the query's, and is the one that gets translated.
  PathEncoding(const Query& query, Circuit& circuit);

  Node rewritten(Node node) override { return rewriter_.rewrite(node); }
  Formula goal(Translator& translator, const Goal& goal) override;
  Value player(Translator& translator, const z3::model& model, const Goal& goal) override;

 private:
  /// The deletions so far, as offsets from the last column that was seen. What Z3 learns about the
  /// set of offsets holds in every column and for every order of the picks, so it is far quicker
  /// than the list, which serves where her steps are unbounded.
  struct Row {
    std::vector<Node> picks;
    std::map<Int, Node> set;
    Node sum;
    Node rightIsLight = Node::no;
  };

  Node columnAt(Int k);
  Node define(const Cell& atom);
  const Row& rowAfter(Node stageOne, Int deletions);
  Row seenFrom(Row row, Node step);
  Node has(const Row& row, Node offset);
  Node end(const Row& row, bool least);
  Node nearestOpen(const Row& row, bool stageOne, bool tiesGoRight);

  const Query& query_;
  Circuit& c_;
  bool assumesColumns_;
  LinearRewriter rewriter_;
  std::vector<Node> steps_;                ///< Entry k is `x k - x (k-1)`, and entry 0 is `x 0`.
  std::map<Node, std::vector<Row>> runs_;  ///< By the length of stage one: after each deletion.
};

std::optional<Assignment> findPath(const Query& query);

}  // namespace advocate::smt
