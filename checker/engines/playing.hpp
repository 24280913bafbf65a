// The two engines that try a claim on explicit plays.
#pragma once

#include "checker/engines/game.hpp"

namespace advocate::engines {

/// Every play, in the way of the claim's game.
class SearchEngine : public BoundedEngine {
 public:
  [[nodiscard]] std::string_view name() const override { return "search"; }
  [[nodiscard]] bool suits(const Query& query) const override;
  std::optional<Assignment> find(const Query& query) override;

 private:
  std::map<const ClaimGame*, ClaimGame::Search> searches_;
};

/// Long seeded plays by adversaries, for failures too deep to reach otherwise.
class RandomEngine : public BoundedEngine {
 public:
  /// It tries at most so many plays of each length.
  explicit RandomEngine(Int plays = 2'000) : plays_(plays) {}

  [[nodiscard]] std::string_view name() const override { return "random"; }
  [[nodiscard]] bool isExhaustive() const override { return false; }
  std::optional<Assignment> find(const Query& query) override;

 private:
  Int plays_;
};

}  // namespace advocate::engines
