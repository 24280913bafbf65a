// The `search` engine: every play, explicitly, in the way of the claim's game.
#pragma once

#include "checker/engines/game.hpp"

namespace advocate::engines {

class SearchEngine : public BoundedEngine {
 public:
  [[nodiscard]] std::string_view name() const override { return "search"; }
  [[nodiscard]] bool suits(const Query& query) const override;
  std::optional<Assignment> find(const Query& query) override;

 private:
  std::map<const ClaimGame*, ClaimGame::Search> searches_;
};

}  // namespace advocate::engines
