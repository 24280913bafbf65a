// Integers of any size. Past 64 bits, a value's `number` is the nearest that fits, and its parts
// are GMP's limbs. So what only copies a value or tests it for equality need not know of them.
#pragma once

#include <gmpxx.h>

#include "checker/language/value.hpp"

namespace advocate::language {

using Big = mpz_class;
static_assert(sizeof(long) == sizeof(Int) && sizeof(mp_limb_t) == sizeof(Int));

inline constexpr std::size_t mostBits = 65'536;

/// From a `Value` or the like, whose limbs each have a `number` too.
template <class Limbs>
Big bigOf(Int number, const Limbs& limbs) {
  if (limbs.empty()) return static_cast<long>(number);
  Big big;
  mp_limb_t* next = mpz_limbs_write(big.get_mpz_t(), std::ssize(limbs));
  for (const auto& limb : limbs) *next++ = static_cast<mp_limb_t>(limb.number);
  mpz_limbs_finish(big.get_mpz_t(), number < 0 ? -std::ssize(limbs) : std::ssize(limbs));
  return big;
}
inline Big bigOf(const Value& value) { return bigOf(value.number, value.parts); }

inline std::size_t bitsOf(const Big& big) { return mpz_sizeinbase(big.get_mpz_t(), 2); }
inline std::span<const mp_limb_t> limbsOf(const Big& big) {
  return {mpz_limbs_read(big.get_mpz_t()), big.fits_slong_p() ? 0 : mpz_size(big.get_mpz_t())};
}
inline Int nearestTo(const Big& big) {
  using Limits = std::numeric_limits<Int>;
  return big.fits_slong_p() ? big.get_si() : big < 0 ? Limits::min() : Limits::max();
}

inline Value bigValue(const Big& big) {
  Value value{nearestTo(big)};
  for (const mp_limb_t limb : limbsOf(big)) value.parts.push_back({static_cast<Int>(limb)});
  return value;
}

}  // namespace advocate::language
