// Every column path, with σ's answers. The Angel's steps are the only unknowns: the deletions are
// circuits over them, made by running the conditions of sigma.hpp on symbolic numbers.
#include "checker/games/sigma/game.hpp"
#include "checker/rules/sigma.hpp"
#include "smt/encoding.hpp"
#include "smt/linear.hpp"

namespace advocate::smt {

using sigma::Atom;

namespace {

class PathEncoding : public Encoding {
 public:
  // `circuit` is a copy of the query's, and is the one that gets translated.
  PathEncoding(const Query& query, Circuit& circuit)
      : query_(query),
        c_(circuit),
        assumesColumns_(query.claim.assumed().contains("Columns")),
        rewriter_(circuit, [this](const Cell& atom) { return define(atom); }) {
    Int id = std::numeric_limits<Int>::min();
    const auto unknown = [&](bool boolean) {
      return c_.leaf(Gate::variable, id++, boolean, boolean ? Interval::either() : Interval(), 0);
    };
    for (Int k = 0; k <= query.rounds; ++k) {
      Node step = assumesColumns_ ? c_.number(0) : unknown(false);
      if (assumesColumns_ && k > 0) {
        const Node sideways = c_.ifThenElse(unknown(true), c_.number(1), c_.number(-1));
        step = c_.ifThenElse(unknown(true), sideways, step);
      }
      steps_.push_back(step);
    }
    // A variable that is asked about as a column is best taken relative to her, as the row is.
    for (const Goal& goal : query.goals) {
      for (const Node node : query.circuit.cone({&goal.condition, 1})) {
        const Cell& cell = query.circuit[node];
        const Cell& column = query.circuit[cell.args[2]];
        if (!cell.is(Atom::deleted) || column.gate != Gate::variable || column.range != Interval())
          continue;
        rewriter_.measureFrom(cell.args[2], columnAt(sigma::lastSeenBy(cell, c_)));
      }
    }
  }

  Node rewritten(Node node) override { return rewriter_.rewrite(node); }

  // Her first steps, as a number in base 3, tell which shard a path belongs to.
  Formula goal(Translator& translator, const Goal& goal) override {
    constexpr std::size_t digits = 8;
    const Shard shard = query_.effort.shard;
    const Node count = c_.number(shard.count);
    Node part = c_.number(0);
    for (const Node step : std::span(steps_).first(std::min(digits, steps_.size()))) {
      part = c_.modulo(c_.add(c_.multiply(part, c_.number(3)), step), count);
    }
    return translator.formula(
        c_.both(rewriter_.rewrite(goal.condition), c_.equal(part, c_.number(shard.index))));
  }

  Value player(Translator& translator, const z3::model& model, const Goal& /*goal*/) override {
    std::vector<Int> columns;
    for (const Node step : steps_) {
      const Int moved = Translator::read(model, translator.integer(step));
      columns.push_back(checked::add(columns.empty() ? 0 : columns.back(), moved));
    }
    return valueOf(columns);
  }

 private:
  // The deletions so far, as offsets from the last column that was seen. What Z3 learns about the
  // set of offsets holds in every column and for every order of the picks, so it is far quicker
  // than the list, which serves where her steps are unbounded.
  struct Row {
    std::vector<Node> picks;
    std::map<Int, Node> set;
    Node sum;
    Node rightIsLight = Node::no;
  };

  Node columnAt(Int k) {
    Node x = c_.number(0);
    for (Int i = 0; i <= k; ++i) x = c_.add(x, steps_[static_cast<std::size_t>(i)]);
    return x;
  }

  Node define(const Cell& atom) {
    const Int lastSeen = sigma::lastSeenBy(atom, c_);
    const Node x = columnAt(lastSeen);
    if (atom.is(Atom::column)) return x;
    const Row& row = rowAfter(atom.args[0], lastSeen + 1);
    if (atom.is(Atom::deleted)) return has(row, rewriter_.normalised(c_.subtract(atom.args[2], x)));
    return c_.add(x, atom.is(Atom::pick) ? row.picks.back() : end(row, atom.is(Atom::rowMin)));
  }

  const Row& rowAfter(Node stageOne, Int deletions) {
    std::vector<Row>& rows = runs_[stageOne];
    if (rows.empty()) rows.push_back({{}, {}, c_.number(0)});
    while (std::ssize(rows) <= deletions) {
      query_.stop.poll();
      Row row = seenFrom(rows.back(), steps_[rows.size() - 1]);
      const Node count = c_.number(std::ssize(row.picks));
      const Wire light = sigma::rightIsLight(Wire{&c_, c_.number(0)}, {&c_, row.sum}, {&c_, count});
      row.rightIsLight = c_.ifThenElse(c_.equal(count, stageOne), light.node, row.rightIsLight);
      const Node inStageTwo = c_.ifThenElse(row.rightIsLight, nearestOpen(row, false, true),
                                            nearestOpen(row, false, false));
      const Node pick =
          c_.ifThenElse(c_.less(count, stageOne), nearestOpen(row, true, false), inStageTwo);
      row.picks.push_back(pick);
      row.sum = c_.add(row.sum, pick);
      for (Int column = static_cast<Int>(c_.range(pick).low);
           assumesColumns_ && column <= c_.range(pick).high; ++column) {
        row.set[column] = c_.either(row.set[column], c_.equal(pick, c_.number(column)));
      }
      rows.push_back(std::move(row));
    }
    return rows[static_cast<std::size_t>(deletions)];
  }

  Row seenFrom(Row row, Node step) {
    for (Node& pick : row.picks) pick = c_.subtract(pick, step);
    row.sum = c_.subtract(row.sum, c_.multiply(step, c_.number(std::ssize(row.picks))));
    std::map<Int, Node> moved;
    for (const auto& [column, deleted] : row.set) {
      for (const Int by : {-1, 0, 1}) {
        Node& there = moved[column - by];
        there = c_.either(there, c_.both(deleted, c_.equal(step, c_.number(by))));
      }
    }
    row.set = std::move(moved);
    return row;
  }

  Node has(const Row& row, Node offset) {
    Node found = Node::no;
    const auto consider = [&](Node column, Node deleted) {
      found = c_.either(found, c_.both(deleted, c_.equal(offset, column)));
    };
    for (const auto& [column, deleted] : row.set) consider(c_.number(column), deleted);
    if (!assumesColumns_) {
      for (const Node pick : row.picks) consider(pick, Node::yes);
    }
    return found;
  }

  Node end(const Row& row, bool least) {
    Node result = row.picks.back();
    if (!assumesColumns_) {
      for (const Node pick : row.picks)
        result = least ? c_.min(result, pick) : c_.max(result, pick);
      return result;
    }
    std::vector<std::pair<Int, Node>> inwards(row.set.begin(), row.set.end());
    if (least) std::ranges::reverse(inwards);
    result = c_.number(inwards.front().first);
    for (const auto& [column, deleted] : inwards)
      result = c_.ifThenElse(deleted, c_.number(column), result);
    return result;
  }

  Node nearestOpen(const Row& row, bool stageOne, bool tiesGoRight) {
    const Int clearance = sigma::clearance(stageOne);
    // The picks close fewer columns than there are ranks, so the last is open if no other is.
    Int rank = std::ssize(row.picks) * (2 * clearance + 1);
    Node choice = c_.number(sigma::preferredOffset(rank, tiesGoRight));
    while (rank-- > 0) {
      const Int offset = sigma::preferredOffset(rank, tiesGoRight);
      Node closed = Node::no;
      for (Int near = offset - clearance; near <= offset + clearance; ++near) {
        closed = c_.either(closed, has(row, c_.number(near)));
      }
      choice = c_.ifThenElse(closed, choice, c_.number(offset));
    }
    return choice;
  }

  const Query& query_;
  Circuit& c_;
  bool assumesColumns_;
  LinearRewriter rewriter_;
  std::vector<Node> steps_;                // Entry k is `x k - x (k-1)`, and entry 0 is `x 0`.
  std::map<Node, std::vector<Row>> runs_;  // By the length of stage one: after each deletion.
};

}  // namespace

// Every conflict costs Z3 a pass through each run of σ in the formula, so goals that look at
// different runs get formulas of their own.
std::optional<Assignment> findPath(const Query& query) {
  std::map<std::set<Node>, std::vector<Goal>> byRuns;
  for (const Goal& goal : query.goals) {
    std::set<Node> stageOnes;
    for (const Node node : query.circuit.cone({&goal.condition, 1})) {
      if (query.circuit[node].gate == Gate::atom && !query.circuit[node].is(Atom::column))
        stageOnes.insert(query.circuit[node].args[0]);
    }
    byRuns[stageOnes].push_back(goal);
  }
  return solveGroups<PathEncoding>(query, byRuns);
}

}  // namespace advocate::smt
