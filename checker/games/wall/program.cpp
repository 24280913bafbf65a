#include "checker/games/wall/program.hpp"

#include <set>

namespace advocate::wall {

namespace {

constexpr int deepestLogic = 200;

// Makes one equation of those that a conjunction has between small numbers, with the numbers as
// digits. Two walls are then compared in one test, by a key that is computed once for each.
class EquationPacker {
 public:
  explicit EquationPacker(Circuit& circuit) : c_(circuit) {}

  Node pack(Node node, int depth = 0) {
    const Cell cell = c_[node];
    if (cell.gate == Gate::negation) return c_.negation(pack(cell.args[0], depth));
    if (cell.gate != Gate::conjunction || depth > deepestLogic) return node;
    if (!packed_.contains(node)) packed_.emplace(node, packConjunction(node, depth));
    return packed_.at(node);
  }

 private:
  static constexpr Int radix = 1 << 13;
  static constexpr int mostDigits = 4;

  [[nodiscard]] bool isDigit(Node node) const {
    return -radix / 2 < c_.range(node).low && c_.range(node).high < radix / 2;
  }

  Node packConjunction(Node node, int depth) {
    Node rest = Node::yes;
    Node left = c_.number(0);
    Node right = left;
    int digits = 0;
    for (std::set<Node> waiting{node}; !waiting.empty();) {
      const Node part = waiting.extract(std::prev(waiting.end())).value();
      const Cell cell = c_[part];
      if (cell.gate == Gate::conjunction) {
        waiting.insert({cell.args[0], cell.args[1]});
      } else if (cell.gate == Gate::equal && digits < mostDigits &&
                 std::ranges::all_of(cell.inputs(), [&](Node side) {
                   return isDigit(side) && !c_.constant(side);
                 })) {
        ++digits;
        left = c_.add(c_.multiply(left, c_.number(radix)), cell.args[0]);
        right = c_.add(c_.multiply(right, c_.number(radix)), cell.args[1]);
      } else {
        rest = c_.both(rest, pack(part, depth + 1));
      }
    }
    return c_.both(rest, c_.equal(left, right));
  }

  Circuit& c_;
  std::map<Node, Node> packed_;
};

}  // namespace

class WallProgram::Compiler {
 public:
  Compiler(const Query& query, WallProgram& program) : circuit_(query.circuit), program_(program) {
    EquationPacker packer(circuit_);
    const std::vector<Int> judgedAt = stepsNeeded(circuit_, query.rules);
    std::multimap<Int, Node> goals;  // By step, so that the tests of one step lie in a row.
    std::vector<Node> roots;
    for (const Goal& goal : query.goals) {
      if (!program.covers(goal.condition)) continue;
      roots.push_back(packer.pack(goal.condition));
      goals.emplace(judgedAt[indexOf(goal.condition)], roots.back());
    }
    steps_ = stepsNeeded(circuit_, query.rules);
    uses_.resize(circuit_.size());
    registers_.resize(circuit_.size());
    registerOf(Node::yes);
    for (const Node node : circuit_.cone(roots)) {
      for (const Node arg : circuit_[node].inputs()) ++uses_[indexOf(arg)];
    }
    for (const auto& [step, root] : goals) {
      Stage& stage = program.stages_[static_cast<std::size_t>(step)];
      stage.entry = compile(root, step, accept, stage.entry, 0);
    }
  }

 private:
  Stage& stageOf(Node node) {
    return program_.stages_[static_cast<std::size_t>(steps_[indexOf(node)])];
  }

  // The entry to tests that go on to one target or the other. A node that others share, or that an
  // earlier step decides, is computed once and only looked up.
  Target compile(Node node, Int step, Target ifTrue, Target ifFalse, int depth) {
    const Cell& cell = circuit_[node];
    const auto into = [&](std::size_t arg, Target yes, Target no) {
      return compile(cell.args[arg], step, yes, no, depth + 1);
    };
    const auto test = [&](Node a, Node b, std::uint64_t slack) {
      const bool falls = ifFalse >= 0 && ifFalse + 1 == std::ssize(program_.tests_);
      program_.tests_.push_back({registerOf(a), registerOf(b), ifTrue, ifFalse, slack,
                                 falls ? program_.tests_.back().fallsThrough + 1 : 0});
      return static_cast<Target>(program_.tests_.size() - 1);
    };
    if (cell.gate == Gate::negation) return into(0, ifFalse, ifTrue);
    if (cell.gate == Gate::conjunction && uses_[indexOf(node)] <= 1 &&
        steps_[indexOf(node)] == step && depth < deepestLogic)
      return into(0, into(1, ifTrue, ifFalse), ifFalse);
    if (cell.gate == Gate::equal) {
      const auto [earlier, later] = std::ranges::minmax(
          {cell.args[0], cell.args[1]}, {}, [&](Node side) { return steps_[indexOf(side)]; });
      const Target made = test(earlier, later, 0);
      if (steps_[indexOf(earlier)] < step && !circuit_.constant(earlier)) watchLastTest(earlier);
      return made;
    }
    if (cell.gate == Gate::lessEqual) {
      return test(cell.args[0], cell.args[1], std::numeric_limits<Int>::max());
    }
    return test(node, Node::yes, 0);
  }

  void watchLastTest(Node earlier) {
    Test& test = program_.tests_.back();
    if (!bits_.contains(earlier)) {
      if (bits_.size() == std::numeric_limits<std::uint64_t>::digits) return;
      const std::uint64_t bit = std::uint64_t{1} << bits_.size();
      bits_.emplace(earlier, bit);
      stageOf(earlier).watches.push_back({test.a, bit});
    }
    test.among = bits_.at(earlier);
    test.ifNone = test.ifFalse;
    if (test.ifFalse < 0) return;
    const Test& next = program_.tests_[static_cast<std::size_t>(test.ifFalse)];
    if (next.among == 0 || next.b != test.b) return;
    test.among |= next.among;
    test.ifNone = next.ifNone;
  }

  // An `add` takes a product among its arguments with it.
  Operation operationOf(const Cell& cell, Register result) {
    const auto of = [&](Node node) { return registers_[indexOf(node)].value_or(0); };
    const auto [a, b, c] = cell.args;
    if (cell.gate != Gate::add) return {cell.gate, result, of(a), of(b), of(c)};
    for (const auto& [product, other] : {std::pair(a, b), std::pair(b, a)}) {
      const Cell& factors = circuit_[product];
      std::vector<Operation>& earlier = stageOf(product).operations;
      if (factors.gate != Gate::multiply || uses_[indexOf(product)] != 1 || earlier.empty() ||
          earlier.back().result != of(product))
        continue;
      earlier.pop_back();
      return {Gate::add, result, of(factors.args[0]), of(other), of(factors.args[1])};
    }
    return {Gate::add, result, of(a), of(b), of(Node::yes)};
  }

  Register registerOf(Node root) {
    if (registers_[indexOf(root)]) return *registers_[indexOf(root)];
    for (const Node node : circuit_.cone({&root, 1})) {
      circuit_.step(1);
      std::optional<Register>& result = registers_[indexOf(node)];
      const Cell& cell = circuit_[node];
      if (result) continue;
      if (isWallAtom(cell)) {
        result = firstRegisterOf(cell.value) + static_cast<Register>(placeOf(cell));
        continue;
      }
      result = static_cast<Register>(program_.registers_.size());
      program_.registers_.push_back(cell.value);
      if (cell.gate == Gate::constant) continue;
      const Operation operation = operationOf(cell, *result);
      stageOf(node).operations.push_back(operation);
    }
    return *registers_[indexOf(root)];
  }

  Circuit circuit_;
  WallProgram& program_;
  std::vector<Int> steps_;
  std::vector<int> uses_;
  std::map<Node, std::uint64_t> bits_;
  std::vector<std::optional<Register>> registers_;
};

WallProgram::WallProgram(const Query& query)
    : covered_(query.circuit.size()),
      stages_(static_cast<std::size_t>(query.rounds * query.rules.steps) + 1) {
  constexpr Interval safe{-(Int{1} << 61), Int{1} << 61};
  for (std::size_t i = 0; i < covered_.size(); ++i) {
    const Cell& cell = query.circuit[static_cast<Node>(i)];
    const bool computable =
        cell.gate == Gate::atom
            ? isWallAtom(cell)
            : !isVariable(cell.gate) && cell.gate != Gate::forall && cell.gate != Gate::inSet;
    covered_[i] = computable && hull(cell.range, safe) == safe &&
                  std::ranges::all_of(cell.inputs(), [&](Node arg) { return covers(arg); });
  }
  registers_.resize(firstRegisterOf(std::ssize(stages_)));
  const Compiler compiler(query, *this);
}

}  // namespace advocate::wall
