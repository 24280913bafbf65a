// Every column path, with σ's answers. The Angel's steps are the only unknowns: the deletions are
// circuits over them, made by running the conditions of sigma.hpp on symbolic numbers.
#pragma once

#include "smt/encoding.hpp"

namespace advocate::smt {

class PathEncoding : public Encoding {
 public:
  /// `circuit` is a copy of the query's, and is the one that gets translated.
  PathEncoding(const engines::Query& query, claims::Circuit& circuit);

  Translated atom(Translator& translator, const claims::Cell& cell) override;
  Formula goal(Translator& translator, const engines::Goal& goal) override;
  claims::Value player(Translator& translator, const z3::model& model,
                       const engines::Goal& goal) override;

 private:
  using Node = claims::Node;

  /// Relative to the Angel, what Z3 learns in one column holds in all.
  struct Run {
    std::vector<Node> picks;
    std::vector<Node> offsets;  ///< Of each pick, from the last column that was seen.
    Node rightIsLight = Node::no;
  };

  const std::vector<Node>& picks(Node stageOne, Int count);
  void extend(Run& run, Node stageOne);
  Node nearestOpen(const Run& run, Int clearance, bool tiesGoRight);

  const engines::Query& query_;
  claims::Circuit& c_;
  std::vector<Node> steps_;  ///< Entry k is `x k - x (k-1)`, and entry 0 is `x 0`.
  std::vector<Node> columns_;
  std::map<Node, Run> runs_;
};

}  // namespace advocate::smt
