// The instances of a claim that lie within a bound, as circuits.
//
// Each `Nat` variable starts as the interval from 0 up. The claim is lowered over these intervals,
// and where it needs a variable's value, that interval is split. A whole interval is dropped when
// it is past the bound or fails a hypothesis, so that a cap is needed only where neither happens.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "checker/circuit/symbolic.hpp"
#include "checker/language/claim.hpp"
#include "checker/language/workload.hpp"
#include "checker/support/stop.hpp"

namespace advocate::engines {

using circuit::Cell, circuit::Circuit, circuit::Gate, circuit::Interval, circuit::Node,
    circuit::Symbolic;
using language::Assignment, language::Claim, language::General, language::Kind,
    language::numberValue, language::Op, language::Squares, language::Term, language::TermPtr,
    language::TooLarge, language::TooManyParts, language::Type, language::Unsupported,
    language::Value, language::valueOf, language::Variable, language::VariablePtr;

inline constexpr Int maxRounds = 1'000;
/// The most instances that are kept for one bound.
inline constexpr std::size_t maxInstances = 200'000;

/// A hypothesis on the player, such as `Nice 2 D`, with its number if it has one.
struct Assumption {
  std::string_view name;
  Int number = 0;
  friend auto operator<=>(const Assumption&, const Assumption&) = default;
};

struct Instance {
  Node met;     ///< It lies within the bound, and its hypotheses are true.
  Node broken;  ///< It is met, and its conclusion is false.
  Node needs;   ///< The rounds that it needs,
  Int rounds;   ///< which are at least so many.
  std::vector<Assumption> assumptions;
  std::vector<Symbolic> values;  ///< For each of the claim's variables.
  /// A hypothesis about all of a function is there only at some calls, so `met` may allow too much.
  bool isLoose = false;
};

/// For a variable's name, or one such as `l.length`, `s.card`, `l[i]` or `p.1`, the value up to
/// which it was covered.
using Caps = std::map<std::string, Int>;

struct Scope {
  Int after = -1;  ///< Instances that need no more rounds than this are left out.
  Int rounds = 0;
  Int natCap = 0;
  Int listCap = 0;
  bool explicitNats = false;  ///< Leave no `Nat` variable in a circuit.
};

struct Coverage {
  Caps caps;
  bool cut = false;  ///< Some instance may be past the bound.
};

/// Calls `take` with each instance that can be met, until it returns false. `take` may truncate the
/// circuit. Throws `Unsupported`, `Overflow` and `Stopped`.
Coverage forEachInstance(const Claim& claim, const Rules& rules, const Scope& scope,
                         Circuit& circuit, const Stop& stop,
                         const std::function<bool(Instance)>& take);

/// All the instances within a scope, without repeats.
struct Problem {
  Problem(const Claim& claim, const Rules& rules, const Scope& scope, const Stop& stop);

  Circuit circuit;
  std::vector<Instance> instances;  ///< Those that need fewer rounds come first.
  Coverage coverage;
};

/// An instance's values, given those of its nodes and the play. Sets are left empty.
Assignment assignmentOf(const Claim& claim, const Instance& instance,
                        const std::function<Int(Node)>& read, const Value& player);

}  // namespace advocate::engines
