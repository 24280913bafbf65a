#include "smt/prover/sums.hpp"

namespace advocate::smt {

Sum Sum::plus(const Sum& other, Int factor) const {
  Sum sum{terms, checked::add(constant, checked::multiply(factor, other.constant))};
  for (const auto& [term, times] : other.terms) {
    sum.terms[term] = checked::add(sum.terms[term], checked::multiply(factor, times));
    if (sum.terms[term] == 0) sum.terms.erase(term);
  }
  return sum;
}

std::optional<Sum> Sum::over(Int divisor) const {
  Sum quotient{terms, checked::divide(constant, divisor)};
  for (auto& [term, times] : quotient.terms) {
    if (checked::modulo(times, divisor) != 0) return std::nullopt;
    times = checked::divide(times, divisor);
  }
  return quotient;
}

// What is taken away comes last, so that Lean's subtraction on `Nat` gives the same.
Node Sum::node(Circuit& circuit) const {
  Node sum = circuit.number(0);
  const auto multiple = [&](Node term, Int times) {
    return circuit.multiply(term, circuit.number(checked::abs(times)));
  };
  for (const auto& [term, times] : terms)
    if (times > 0) sum = circuit.add(sum, multiple(term, times));
  if (constant > 0) sum = circuit.add(sum, constant);
  for (const auto& [term, times] : terms)
    if (times < 0) sum = circuit.subtract(sum, multiple(term, times));
  return constant < 0 ? circuit.add(sum, constant) : sum;
}

Sum sumOf(Circuit& circuit, Node node, int depth) {
  constexpr int deepest = 8;
  const Cell cell = circuit[node];
  if (cell.gate == Gate::constant) return {{}, cell.value};
  const auto arg = [&](std::size_t i) { return sumOf(circuit, cell.args[i], depth + 1); };
  if (cell.arity == 2 && !cell.boolean && depth < deepest) {
    const Int number = circuit.constant(cell.args[1]).value_or(0);
    if (cell.gate == Gate::add || cell.gate == Gate::subtract)
      return arg(0).plus(arg(1), cell.gate == Gate::add ? 1 : -1);
    if (cell.gate == Gate::multiply && number != 0) return Sum().plus(arg(0), number);
    if (cell.gate == Gate::divide && number > 0) {
      const Sum whole = arg(0);
      if (const std::optional<Sum> quotient = whole.over(number)) return *quotient;
      node = circuit.divide(whole.node(circuit), cell.args[1]);
    }
  }
  return {{{node, 1}}, 0};
}

std::vector<Node> nonlinearAmong(const Circuit& circuit, std::vector<Node> nodes) {
  std::erase_if(nodes, [&](Node node) {
    const Cell& cell = circuit[node];
    const bool scales =
        cell.gate == Gate::multiply || cell.gate == Gate::divide || cell.gate == Gate::modulo;
    return !scales || circuit.constant(cell.args[1]);
  });
  return nodes;
}

}  // namespace advocate::smt
