// A claim's finset and function variables as unknowns of a circuit.
#pragma once

#include "checker/circuit/lowering.hpp"
#include "checker/language/claim.hpp"

namespace advocate::engines {

/// Throws `Unsupported` unless the circuits have unknowns for the variable.
void requireUnknowns(const language::Variable& variable);

/// Terms for sets that the hypotheses put around this finset variable, or inside it.
struct Enclosure {
  Enclosure(const language::Claim& claim, std::size_t variable);

  std::vector<language::TermPtr> around;  ///< Each is a `collect`.
  std::vector<language::TermPtr> inside;  ///< Each is a list or a finset.
};

struct UnknownFinset {
  circuit::Symbolic value;
  bool isCapped;
};

/// A Boolean for each member of a set around it. Failing that, the members of those inside, and up
/// to `most` more, anywhere. The earlier variables and the numbers must be bound.
UnknownFinset anyFinset(circuit::Lowering& lowering, const language::Type& element,
                        const Enclosure& enclosure, Int most, const circuit::MakeVariable& make);

}  // namespace advocate::engines
