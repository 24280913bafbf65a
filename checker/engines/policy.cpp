#include "checker/engines/policy.hpp"

namespace advocate::engines {

Finding decide(const Claim& claim, const Request& request, const Engines& engines,
               const Stop& stop) {
  const auto ask = [&](Engine& engine, const Turn& turn) {
    return engine.decide(claim, request, turn);
  };
  const Turn last{false, stop};
  std::optional<Finding> finding;
  if (request.prove)
    finding =
        ask(engines.induction, {true, request.timeout ? stop.within(*request.timeout / 2) : stop});
  if (finding) return *finding;
  for (Engine* engine : {&engines.search, &engines.z3, &engines.random}) {
    if (engine->name() == request.engine) return *ask(*engine, last);
  }
  if (claim.player()) finding = ask(engines.search, {true, stop});
  if (!finding) finding = ask(engines.z3, last);

  // Where the user has set no bound, a few long random plays look past the one that was reached.
  constexpr double samplingSeconds = 0.5;
  const Verdict& verdict = finding->verdict;
  const bool isOpen = std::holds_alternative<Holds>(verdict) ||
                      std::holds_alternative<Vacuous>(verdict) ||
                      std::holds_alternative<Undecided>(verdict);
  if (!isOpen || request.rounds || !claim.player()) return *finding;
  const Finding deeper = *ask(engines.random, {false, stop, stop.within(samplingSeconds)});
  return deeper.example() != nullptr ? deeper : *finding;
}

}  // namespace advocate::engines
