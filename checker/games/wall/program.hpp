// Goals that look at nothing but walls, compiled for the search's inner loop.
//
// The search extends a walk one step at a time, and asks after each whether a goal has come true.
// Most of a goal is about earlier walls, which many walks share. So each gate has a register, and
// is computed once, at the first step that decides it. The logic on top is not computed at all: it
// becomes comparisons with jumps, like the `&&` and `||` of a compiled program, and the first false
// conjunct ends it. A goal such as "this wall is none of the earlier ones" is then a run of tests
// that each fail and lead to the next. A hash table of the earlier values mostly shows at once that
// all of them fail, and otherwise one tight loop goes through them.
#pragma once

#include <vector>

#include "checker/games/wall/game.hpp"

namespace advocate::wall {

class WallProgram {
 public:
  explicit WallProgram(const Query& query);

  /// Whether a goal is compiled. Those whose numbers might overflow are not.
  [[nodiscard]] bool covers(Node goal) const { return covered_[indexOf(goal)]; }

  /// Sets the wall of a step, the earlier ones being set. Returns whether a compiled goal that this
  /// step decides is true.
  [[gnu::always_inline]] bool advance(Int step, Point square, Side side) {
    Stage& stage = stages_[static_cast<std::size_t>(step)];
    Int* const r = registers_.data();
    // One by one, since a copy of the whole would wait for the stores of its parts.
    const auto [x, y, vertical, negative] = numbersOf({square, side});
    Int* const own = r + firstRegisterOf(step);
    own[0] = x;
    own[1] = y;
    own[2] = vertical;
    own[3] = negative;
    for (const Operation& op : stage.operations) {
      r[op.result] = op.gate == Gate::add ? r[op.a] * r[op.c] + r[op.b]
                                          : compute(op.gate, r[op.a], r[op.b], r[op.c]);
    }
    for (Watch& watch : stage.watches) {
      watchers_[watch.bucket] &= ~watch.bit;
      watch.bucket = bucketOf(r[watch.value]);
      watchers_[watch.bucket] |= watch.bit;
    }
    Target next = stage.entry;
    while (next >= 0) {
      const Test* test = &tests_[static_cast<std::size_t>(next)];
      if (test->among != 0 && (watchers_[bucketOf(r[test->b])] & test->among) == 0) {
        next = test->ifNone;
        continue;
      }
      const Test* const last = test - test->fallsThrough;
      const auto passes = [&] {
        return static_cast<std::uint64_t>(r[test->b] - r[test->a]) <= test->slack;
      };
      while (test != last && !passes()) --test;
      next = passes() ? test->ifTrue : test->ifFalse;
    }
    return next == accept;
  }

 private:
  using Register = std::uint32_t;
  using Target = std::int32_t;  ///< The index of a test, `reject` or `accept`.
  static constexpr Target reject = -1;
  static constexpr Target accept = -2;

  /// An `add` is fused with a product: a·c + b.
  struct Operation {
    Gate gate;
    Register result, a, b, c;
  };

  /// Whether 0 ≤ b - a ≤ slack, which is `=` or `≤`.
  struct Test {
    Register a, b;
    Target ifTrue, ifFalse;
    std::uint64_t slack;
    Target fallsThrough;  ///< So many tests in a row, from this one down, go to the next if false.
    std::uint64_t among = 0;  ///< It starts a run that compares b with these watched registers,
    Target ifNone = reject;   ///< and which goes on here.
  };

  /// A register whose bit is set in the bucket of its value.
  struct Watch {
    Register value;
    std::uint64_t bit;
    std::size_t bucket = 0;
  };

  struct Stage {
    std::vector<Operation> operations;
    std::vector<Watch> watches;
    Target entry = reject;
  };

  class Compiler;

  static Register firstRegisterOf(Int step) {
    return static_cast<Register>(std::ssize(wallAtoms) * step);
  }

  static constexpr unsigned bucketBits = 10;
  static std::size_t bucketOf(Int value) {
    return static_cast<std::uint64_t>(value) * 0x9E3779B97F4A7C15U >> (64 - bucketBits);
  }

  static Int compute(Gate gate, Int a, Int b, Int c) {
    switch (gate) {
      case Gate::subtract: return a - b;
      case Gate::multiply: return a * b;
      case Gate::divide: return checked::divide(a, b);
      case Gate::modulo: return checked::modulo(a, b);
      case Gate::min: return std::min(a, b);
      case Gate::max: return std::max(a, b);
      case Gate::ifThenElse: return a != 0 ? b : c;
      case Gate::equal: return a == b ? 1 : 0;
      case Gate::lessEqual: return a <= b ? 1 : 0;
      case Gate::negation: return 1 - a;
      case Gate::conjunction: return a & b;
      case Gate::add: return a * c + b;
      case Gate::constant:
      case Gate::variable:
      case Gate::bound:
      case Gate::forall:
      case Gate::inSet:
      case Gate::atom: break;
    }
    return 0;
  }

  std::vector<bool> covered_;
  std::vector<Int> registers_;
  std::vector<Test> tests_;
  std::vector<Stage> stages_;
  std::array<std::uint64_t, std::size_t{1} << bucketBits> watchers_{};
};

}  // namespace advocate::wall
