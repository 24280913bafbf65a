#include "checker/engines/obligations.hpp"

#include "checker/engines/enumerate/enumerate.hpp"
#include "checker/language/narrow.hpp"

namespace advocate::engines {
namespace {

// The circuits find the large numbers that running does not come by.
bool isSoonRefuted(const TermPtr& statement, const Examiner& examiner, const Stop& stop) {
  constexpr Int longest = 12;
  constexpr Int rounds = 2;
  bool isFalse = false;
  attempt([&] { isFalse = findQuickly(peel(statement), Rules(), longest, stop).has_value(); });
  if (isFalse || !examiner.decideAgain) return isFalse;
  attempt([&] {
    const Claim claim = normalise(narrow(statement, false));
    const Finding finding = examiner.decideAgain(claim, {.rounds = rounds}, stop);
    isFalse = std::holds_alternative<Refuted>(finding.verdict);
  });
  return isFalse;
}

}  // namespace

std::optional<Unsupported> falseObligation(const Theorem& theorem, const Examiner& examiner,
                                           const Stop& stop) {
  constexpr double mostSeconds = 2;
  for (const auto& [description, statement] : theorem.obligations) {
    if (isSoonRefuted(statement, examiner, stop.within(mostSeconds)))
      return Unsupported(theorem.place, description + ", which can be false");
  }
  return std::nullopt;
}

}  // namespace advocate::engines
