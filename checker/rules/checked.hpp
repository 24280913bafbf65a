// 64-bit arithmetic that throws where it would wrap.
#pragma once

#include <cstdint>
#include <stdexcept>

namespace advocate {

using Int = std::int64_t;

struct Overflow : std::overflow_error {
  Overflow() : std::overflow_error("a number does not fit in 64 bits") {}
};

namespace checked {

inline Int add(Int a, Int b) {
  Int sum = 0;
  if (__builtin_add_overflow(a, b, &sum)) throw Overflow();
  return sum;
}

inline Int subtract(Int a, Int b) {
  Int difference = 0;
  if (__builtin_sub_overflow(a, b, &difference)) throw Overflow();
  return difference;
}

inline Int multiply(Int a, Int b) {
  Int product = 0;
  if (__builtin_mul_overflow(a, b, &product)) throw Overflow();
  return product;
}

inline Int abs(Int a) { return a < 0 ? subtract(0, a) : a; }

/// Lean's `%`: never negative, except that `a % 0 = a`.
inline Int modulo(Int a, Int b) {
  if (b == 0) return a;
  if (b == -1) return 0;
  const Int rest = a % b;
  if (rest >= 0) return rest;
  return b > 0 ? rest + b : rest - b;
}

/// Lean's `/`: Euclidean, and `a / 0 = 0`.
inline Int divide(Int a, Int b) {
  if (b == 0) return 0;
  if (b == -1) return subtract(0, a);
  if (a % b >= 0) return a / b;
  return b > 0 ? a / b - 1 : a / b + 1;
}

}  // namespace checked
}  // namespace advocate
