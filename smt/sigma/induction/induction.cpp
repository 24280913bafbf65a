#include "smt/sigma/induction/induction.hpp"

#include "smt/encoding.hpp"
#include "smt/sigma/induction/consequence.hpp"
#include "smt/sigma/induction/obligations.hpp"

namespace advocate::smt {
namespace {

bool canBeTrue(const claims::Circuit& circuit, claims::Node condition, const std::string& label,
               const Settings& settings, const Stop& stop) {
  bool possible = true;
  guarded(stop, [&] {
    Session session(settings, stop);
    Encoding noPlay;
    Translator translator(session, circuit, noPlay);
    session.require(translator.formula(condition));
    possible = session.solve(label).has_value();
  });
  return possible;
}

bool follows(const claims::Claim& claim, const Invariants& invariants, const Rules& rules,
             const Settings& settings, const Stop& stop) {
  claims::Circuit circuit(stop);
  const std::optional<Consequence> question = consequenceOf(circuit, invariants, claim, rules);
  if (!question) return false;
  const claims::Node broken =
      circuit.both(question->premises, circuit.negation(question->conclusion));
  return !canBeTrue(circuit, broken, "consequence", settings, stop) &&
         canBeTrue(circuit, question->premises, "", settings, stop);
}

}  // namespace

std::optional<std::string_view> failedObligation(const Invariants& invariants,
                                                 const Settings& settings, const Stop& stop) {
  claims::Circuit circuit(stop);
  for (const Obligation& obligation : obligationsOf(circuit, invariants)) {
    const std::string label = "obligation-" + std::string(obligation.name);
    if (canBeTrue(circuit, obligation.violated, label, settings, stop)) return obligation.name;
  }
  return std::nullopt;
}

bool Induction::proves(const claims::Claim& claim, const Rules& rules, const Settings& settings,
                       const Stop& stop) {
  if (!isForInduction(claim)) return false;
  try {
    const Invariants* invariants = checkedInvariants(settings, stop);
    return invariants != nullptr &&
           follows(claim, *invariants, rules, settings, stop.within(proofSeconds));
  } catch (const InputError&) {
    throw;
  } catch (const std::runtime_error&) {  // Z3 gave up, or the claim cannot be lowered unbounded.
    return false;
  } catch (const Stopped&) {
    return false;
  }
}

const Invariants* Induction::checkedInvariants(const Settings& settings, const Stop& stop) {
  if (!checked_) {
    Invariants invariants = readInvariants(text_);
    if (!failedObligation(invariants, settings, stop)) sound_ = std::move(invariants);
    checked_ = true;
  }
  return sound_ ? &*sound_ : nullptr;
}

}  // namespace advocate::smt
