// The names of the checker that this folder uses throughout.
#pragma once

#include "checker/circuit/lowering.hpp"
#include "checker/engines/bounded.hpp"

namespace advocate::smt {

using circuit::Cell, circuit::Circuit, circuit::Gate, circuit::Interval, circuit::isFlat,
    circuit::Lowering, circuit::Node, circuit::onBound, circuit::onUnknown, circuit::scalar,
    circuit::Support, circuit::Symbolic, circuit::tuple, circuit::Wire;
using engines::attempt, engines::GaveUp, engines::Goal, engines::Query, engines::Reason,
    engines::Request, engines::Shard;
using language::Assignment, language::Builtin, language::Claim, language::General, language::Helper,
    language::Kind, language::Link, language::Op, language::Pattern, language::Squares,
    language::Term, language::TermPtr, language::TooLarge, language::Type, language::Unsupported,
    language::Value, language::valueOf, language::Variable, language::VariablePtr;

}  // namespace advocate::smt
