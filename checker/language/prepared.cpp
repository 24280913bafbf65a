#include "checker/language/prepared.hpp"

#include "checker/language/narrow.hpp"
#include "checker/language/spine.hpp"

namespace advocate::language {

template <class Form>
template <class Make>
const Form& Prepared::Once<Form>::get(const Make& make) {
  try {
    if (std::holds_alternative<std::monostate>(made_)) made_ = make();
  } catch (const Unsupported& refusal) {
    made_ = refusal;
  }
  if (const auto* refusal = std::get_if<Unsupported>(&made_)) throw *refusal;
  return std::get<Form>(made_);
}

Prepared::Prepared(const Claim& claim) : statement_(statementOf(claim)) {
  (claim.isPeeled ? forRunning_ : forCircuits_).get([&] { return claim; });
}

const TermPtr& Prepared::fragment() {
  return fragment_.get([&] { return narrow(statement_, isWhatIf_); });
}

const Claim& Prepared::forCircuits() {
  return forCircuits_.get([&] { return normalise(fragment()); });
}

const Claim& Prepared::forRunning() {
  return forRunning_.get([&] { return peel(statement_); });
}

const Claim& Prepared::fragmentForRunning() {
  if (fragment() == statement_) return forRunning();
  return fragmentForRunning_.get([&] { return peel(fragment()); });
}

}  // namespace advocate::language
