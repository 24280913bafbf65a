#include "pipeline/obligations.hpp"

#include "pipeline/inquiry.hpp"

namespace advocate::pipeline {

using namespace engines;
using language::Prepared, language::Theorem;

std::optional<Verdict> refusalOf(const Theorem& theorem, Engines& all, const Stop& stop) {
  if (const auto* unread = std::get_if<Unsupported>(&theorem.statement)) {
    if (theorem.stoppedBy) return Undecided{reasonFor(*theorem.stoppedBy), unread->what()};
    return *unread;
  }
  constexpr double mostSeconds = 2;
  const Request shallow{.rounds = 2};
  for (const auto& [description, statement] : theorem.obligations) {
    const Stop brief = stop.within(mostSeconds);
    Prepared prepared(statement);
    bool isFalse = isSoonRefuted(prepared, shallow.rules, brief);
    // The circuits find the large numbers that running does not come by.
    attempt([&] {
      isFalse =
          isFalse ||
          BoundedCheck(all, prepared.forCircuits(), shallow, brief).until(brief).is<Refuted>();
    });
    if (isFalse) return Unsupported(theorem.place, description + ", which can be false");
  }
  return std::nullopt;
}

}  // namespace advocate::pipeline
