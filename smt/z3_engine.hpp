// The `z3` engine: one formula for all the plays and all the values within a bound.
#pragma once

#include <utility>

#include "checker/engines/engine.hpp"
#include "smt/settings.hpp"

namespace advocate::smt {

class Z3Engine : public engines::Engine {
 public:
  explicit Z3Engine(Settings settings = {}) : settings_(std::move(settings)) {}

  [[nodiscard]] std::string_view name() const override { return "z3"; }
  [[nodiscard]] bool isExplicit() const override { return false; }
  std::optional<claims::Assignment> find(const engines::Query& query) override;

 private:
  Settings settings_;
};

}  // namespace advocate::smt
