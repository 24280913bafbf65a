// The `random` engine: long seeded plays by adversaries, for failures too deep to reach otherwise.
#pragma once

#include "checker/engines/bounded.hpp"

namespace advocate::engines {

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
