// The `z3` engine, and with it a whole set of engines.
#pragma once

#include "checker/engines/examine.hpp"
#include "checker/engines/policy.hpp"
#include "checker/engines/random.hpp"
#include "checker/engines/search.hpp"
#include "checker/games/sigma/escapes.hpp"
#include "smt/prover/prover.hpp"
#include "smt/sigma/induction/induction.hpp"

namespace advocate::smt {

/// One formula for all the plays and all the values within a bound.
class Z3Engine : public engines::BoundedEngine {
 public:
  [[nodiscard]] std::string_view name() const override { return "z3"; }
  [[nodiscard]] bool isExplicit() const override { return false; }
  std::optional<Assignment> find(const engines::Query& query) override;
};

struct AllEngines {
  Prover prover;
  Induction induction;
  engines::SearchEngine search;
  Z3Engine z3;
  engines::RandomEngine random;

  engines::Finding decide(const Claim& claim, const engines::Request& request, const Stop& stop) {
    return engines::decide(claim, request, {induction, search, z3, random}, stop);
  }

  /// Drops what `search` keeps from earlier claims, if that may leave too little for other work.
  void makeRoom() {
    if (heldMemory() > memoryLimit() / 4) search = {};
  }

  /// One that decides every claim by the request, which must outlive it.
  engines::Examiner examiner(const engines::Request& request, std::function<Stop()> start) {
    return {
        .rules = request.rules,
        .start =
            [this, start = std::move(start)] {
              makeRoom();
              return start();
            },
        .decide = [this, &request](const Claim& claim, const Stop& stop,
                                   std::size_t) { return decide(claim, request, stop); },
        .request = &request,
        .decideAgain = std::bind_front(&AllEngines::decide, this),
        .prove = [this, &request](const TermPtr& statement, const Stop& stop,
                                  std::size_t) { return prover.prove(statement, request, stop); },
        .learn = std::bind_front(&Prover::learn, &prover),
        .tryLongGames = sigma::refuteByEscape};
  }
};

}  // namespace advocate::smt
