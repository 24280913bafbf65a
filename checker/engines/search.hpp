// The `search` engine: every play, explicitly.
#pragma once

#include "checker/games/sigma/search.hpp"

namespace advocate::engines {

class SearchEngine : public Engine {
 public:
  [[nodiscard]] std::string_view name() const override { return "search"; }
  [[nodiscard]] bool suits(const Query& query) const override;
  std::optional<Assignment> find(const Query& query) override;

 private:
  PathSearch paths_;
};

}  // namespace advocate::engines
