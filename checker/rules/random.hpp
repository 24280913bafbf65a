// Seeded choices that are the same under every standard library.
#pragma once

#include <cstdint>
#include <random>

#include "checker/rules/checked.hpp"

namespace advocate {

class Random {
 public:
  explicit Random(std::uint64_t seed) : bits_(seed) {}

  /// A number from `low` to `high`, both included.
  Int between(Int low, Int high) {
    return low + static_cast<Int>(bits_() % static_cast<std::uint64_t>(high - low + 1));
  }

  bool chance(Int percent) { return between(1, 100) <= percent; }

  template <class Items>
  const auto& among(const Items& items) {
    return items[static_cast<std::size_t>(between(0, std::ssize(items) - 1))];
  }

 private:
  std::mt19937_64 bits_;
};

}  // namespace advocate
