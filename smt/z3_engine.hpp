// The `z3` engine.
#pragma once

#include "checker/engines/bounded.hpp"

namespace advocate::smt {

/// One formula for all the plays and all the values within a bound.
class Z3Engine : public engines::BoundedEngine {
 public:
  [[nodiscard]] std::string_view name() const override { return "z3"; }
  [[nodiscard]] bool isExplicit() const override { return false; }
  std::optional<language::Assignment> find(const engines::Query& query) override;
};

}  // namespace advocate::smt
