#include "checker/interpreter/exact.hpp"

namespace advocate::interpreter {
namespace {

using language::bitsOf, language::mostBits;

[[noreturn]] void refuseNumber() {
  throw TooLarge({}, fmt::format("a number is past the limit of {} bits", mostBits));
}

Big remainderOf(const Big& a, const Big& b) {
  Big rest = a;
  if (b != 0) mpz_mod(rest.get_mpz_t(), a.get_mpz_t(), b.get_mpz_t());
  return rest;
}

Big powerOf(const Big& base, const Big& exponent) {
  if (abs(base) <= 1) return exponent == 0 ? Big(1) : exponent % 2 == 0 ? Big(abs(base)) : base;
  if (exponent * (bitsOf(base) - 1) > mostBits) refuseNumber();
  Big result;
  mpz_pow_ui(result.get_mpz_t(), base.get_mpz_t(), exponent.get_ui());
  return result;
}

}  // namespace

Big bigOf(Wide number) {
  return (Big(static_cast<long>(number >> 64)) << 64) + static_cast<unsigned long>(number);
}

Word wordOf(State& state, const Big& number) {
  if (bitsOf(number) > mostBits) refuseNumber();
  const std::span<const mp_limb_t> limbs = language::limbsOf(number);
  const auto size = std::ssize(limbs);
  state.fuel.spend(16 + size + size * size / 64);
  if (limbs.empty()) return {number.get_si(), nullptr};
  const Word made = state.arena.cell(Tag::big, language::nearestTo(number), limbs.size());
  for (std::size_t i = 0; i < limbs.size(); ++i) made[i] = {static_cast<Int>(limbs[i]), nullptr};
  return finished(made);
}

Wide clamped(const Big& number) {
  const auto limb = [&](int i) { return Wide{mpz_getlimbn(number.get_mpz_t(), i)}; };
  return sgn(number) * (bitsOf(number) > 126 ? Wide{1} << 126 : (limb(1) << 64) + limb(0));
}

Word calculateExactly(State& state, Op op, Word left, Word right) {
  const Big a = bigOf(left);
  const Big b = bigOf(right);
  state.fuel.spend(std::ssize(left.fields()) * (1 + std::ssize(right.fields()) / 16));
  if (op == Op::add) return wordOf(state, a + b);
  if (op == Op::subtract) return wordOf(state, a - b);
  if (op == Op::multiply) return wordOf(state, a * b);
  if (op == Op::divide) return b == 0 ? no : wordOf(state, (a - remainderOf(a, b)) / b);
  return wordOf(state, op == Op::modulo ? remainderOf(a, b) : powerOf(a, b));
}

}  // namespace advocate::interpreter
