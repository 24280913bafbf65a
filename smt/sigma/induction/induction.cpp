#include "smt/sigma/induction/induction.hpp"

#include "smt/encoding.hpp"
#include "smt/sigma/induction/consequence.hpp"

namespace advocate::smt {
namespace {

bool canBeTrue(const Circuit& circuit, Node condition, const std::string& label,
               const std::string& savePrefix, const Stop& stop) {
  bool possible = true;
  guarded(stop, [&] {
    Session session(savePrefix, stop);
    Encoding noPlay;
    Translator translator(session, circuit, noPlay);
    session.require(translator.formula(condition));
    possible = session.solve(label).has_value();
  });
  return possible;
}

bool follows(const Claim& claim, const Invariants& invariants, const Rules& rules,
             const std::string& savePrefix, const Stop& stop) {
  Circuit circuit(stop);
  const std::optional<Consequence> question = consequenceOf(circuit, invariants, claim, rules);
  if (!question) return false;
  const Node broken = circuit.both(question->premises, circuit.negation(question->conclusion));
  return !canBeTrue(circuit, broken, "consequence", savePrefix, stop) &&
         canBeTrue(circuit, question->premises, "", savePrefix, stop);
}

}  // namespace

engines::Proof checkObligations(const Invariants& invariants, const std::string& savePrefix,
                                const Stop& stop) {
  Circuit circuit(stop);
  engines::Proof proof;
  for (const Obligation& obligation : obligationsOf(circuit, invariants)) {
    const std::string& name = proof.obligations.emplace_back(obligation.name);
    if (canBeTrue(circuit, obligation.violated, "obligation-" + name, savePrefix, stop))
      throw GaveUp(Reason::solver, name);
  }
  return proof;
}

std::optional<engines::Finding> Induction::decide(const Claim& claim, const Request& request,
                                                  const Stop& stop) {
  const std::string& savePrefix = request.effort.savePrefix;
  std::optional<engines::Finding> finding;
  if (!isForInduction(claim)) return finding;
  attempt([&] {
    if (!proof_) proof_ = checkObligations(invariants_ = readInvariants(text_), savePrefix, stop);
    if (follows(claim, invariants_, request.rules, savePrefix, stop.within(request.proofSeconds)))
      finding = {engines::Proved{.proof = proof_}, "induction"};
  });
  return finding;
}

}  // namespace advocate::smt
