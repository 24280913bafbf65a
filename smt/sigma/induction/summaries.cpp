#include "smt/sigma/induction/summaries.hpp"

#include "checker/language/build.hpp"
#include "checker/reader/reader.hpp"
#include "checker/support/embedded.hpp"

namespace advocate {

std::span<const EmbeddedFile> inductionFiles();

namespace smt {

std::string_view builtInInvariants() { return inductionFiles().front().text; }

Invariants readInvariants(std::string_view text) {
  // The reader hands out statements only. This one uses each definition at the type that it needs.
  constexpr std::string_view uses = R"(
example (h k x : Int) (s : Summary) :
    Invariant h k s ∧ Later h k s k s ∧ IsDeleted h k s x ∧ [s, start, next h k s x] = [] ∧
    [x, seen s, least h k s, greatest h k s, total h k s, pick h k s x] = [] ∧
    rightIsLight s = true := by sorry
)";
  const language::Theorem example =
      reader::Reader().readText("invariants.lean", std::string(text) += uses).back();
  if (const auto* refusal = std::get_if<Unsupported>(&example.statement)) throw *refusal;
  Invariants invariants;
  anySubterm(*std::get<TermPtr>(example.statement), [&](const Term& term) {
    if (term.op == Op::call) invariants[term.helper->name] = term.helper;
    return false;
  });
  return invariants;
}

Symbolic Summaries::anyValue(const Type& type) {
  return circuit::arbitrary(type, [this](bool boolean, Interval range) {
    return c_.leaf(Gate::variable, variables_++, boolean, range, circuit::onPlay);
  });
}

Moment Summaries::start(Node h) { return {h, c_.number(0), call("start", {})}; }

Moment Summaries::next(const Moment& at, Node x) {
  return {at.h, c_.add(at.k, 1), about(at, "next", {scalar(x)})};
}

Symbolic Summaries::call(std::string_view name, const Args& args) {
  const Helper& helper = *invariants_.at(std::string(name));
  for (std::size_t i = 0; i < args.size(); ++i) lowering_.bind(*helper.parameters.at(i), args[i]);
  return lowering_.lowerIn(&helper, *helper.body);
}

Symbolic Summaries::about(const Moment& at, std::string_view name, Args rest) {
  rest.insert(rest.begin(), {scalar(at.h), scalar(at.k), at.summary});
  return call(name, rest);
}

Node within(Circuit& circuit, Node a, Node b, Node limit) {
  return circuit.both(circuit.lessEqual(circuit.subtract(a, b), limit),
                      circuit.lessEqual(circuit.subtract(b, a), limit));
}

}  // namespace smt
}  // namespace advocate
