// What the parts of the interpreter share. Most of them are free functions over this.
#pragma once

#include "checker/interpreter/guide.hpp"
#include "checker/interpreter/trail.hpp"

namespace advocate::interpreter {

struct State {
  explicit State(Host& host) : host(host), fuel(host) {}
  State(const State&) = delete;
  State& operator=(const State&) = delete;

  /// Gives unknown. Of nested quantifiers that are unknown, the innermost stays the one named.
  Word noteDoubt(Doubt::Cause cause, const Term* at, std::string_view detail = "") {
    if (doubt.at == nullptr) doubt = {cause, at, std::string(detail)};
    return unknown();
  }

  Host& host;
  Fuel fuel;
  Arena arena;
  Trail trail{arena, fuel};
  Scope scope;
  Confinements confinements;
  Guide* guide = nullptr;  ///< If there is one, it stands in for the scope's limits on numbers.
  Doubt doubt;
  Doubt standingDoubt;           ///< About a variable, so that each run begins with it.
  Pass pass = Pass::conclusion;  ///< Of the run that is under way.
  Int lookUps = 0;               ///< In tables.
  /// A table has finitely many keys, so splitting against them takes none of a frame's patience.
  bool isComparingKeys = false;
  /// A hypothesis such as `n = 100` or `v ∈ [a, b]` names its values, so they count even outside
  /// the scope.
  bool ignoresScope = false;
};

}  // namespace advocate::interpreter
