// The normal form for `enumerate`. It shares no rewriting with that for the circuits, on which it
// gives a second opinion.
#include "checker/language/build.hpp"
#include "checker/language/claim.hpp"
#include "checker/language/endless.hpp"
#include "checker/language/rewrite.hpp"

namespace advocate::language {
namespace {

class Peeler {
 public:
  explicit Peeler(Claim& claim) : claim_(claim) {}

  void conclude(TermPtr term) {
    for (;;) {
      if (term->op == Op::forall) {
        term = pull(*term);
      } else if (term->op == Op::implies) {
        if (isLiteral(*term->args[1], 0)) {
          term = negationOf(term->args[0]);
          break;
        }
        assume(term->args[0]);
        term = term->args[1];
      } else if (term->op == Op::negation && leadsTo(*term->args[0], Op::exists)) {
        term = negationOf(pull(*exposed(term->args[0])));
      } else if (leadsTo(*term, Op::forall) || leadsTo(*term, Op::implies)) {
        isInDefinition_ = isInDefinition_ || term->op == Op::call;
        term = exposed(term);
      } else {
        break;
      }
    }
    claim_.conclusion = withoutEndless(term);
  }

 private:
  // Whether unfolding its head gives this operation.
  static bool leadsTo(const Term& term, Op op) {
    if (term.op == Op::let) return leadsTo(*term.args[1], op);
    if (term.op == Op::call) return !term.helper->recursive && leadsTo(*term.helper->body, op);
    return term.op == op || (op == Op::forall && isSpelled(term));
  }

  TermPtr exposed(TermPtr term) {
    while (const TermPtr unfolded = unfoldOnce(*term)) {
      if (isLargerThan(*unfolded, maxClaimSize))
        throw Unsupported(claim_.place, "unfolded, the statement is past the limit on its size");
      term = unfolded;
    }
    return isSpelled(*term) ? spelledOut(*term) : term;
  }

  TermPtr pull(const Term& binder) {
    claim_.add(*binder.variable);
    return instantiate(binder, mentionOf(claim_.variables.back(), binder.place));
  }

  void assume(const TermPtr& term) {
    if (term->op == Op::conjunction) {
      for (const TermPtr& arg : term->args) assume(arg);
    } else if (term->op == Op::exists ||
               (leadsTo(*term, Op::exists) && findEndless(*term) != nullptr)) {
      assume(pull(*exposed(term)));
    } else {
      claim_.hypotheses.push_back(term);
      claim_.unfolded += isInDefinition_ ? 1 : 0;
    }
  }

  // A ∀ over all rounds is settled only as an outermost variable, which it can become from any
  // place where it stands as a conclusion.
  TermPtr withoutEndless(const TermPtr& written) {
    if (findEndless(*written) == nullptr) return written;
    const TermPtr term = exposed(written);
    if (term->op == Op::forall) return withoutEndless(pull(*term));
    if (term->op != Op::conjunction && term->op != Op::disjunction && term->op != Op::implies)
      return written;
    const TermPtr first = term->op == Op::implies ? term->args[0] : withoutEndless(term->args[0]);
    return propositionOf(term->op, {first, withoutEndless(term->args[1])});
  }

  Claim& claim_;
  bool isInDefinition_ = false;
};

}  // namespace

Claim peel(const TermPtr& statement) {
  Claim claim{.negated = asksForWitness(*statement), .place = statement->place, .isPeeled = true};
  TermPtr head = statement;
  while (claim.negated && head->op != Op::exists && head->op != Op::negation)
    head = unfoldOnce(*head);
  Peeler(claim).conclude(claim.negated ? negationOf(head) : head);
  return claim;
}

}  // namespace advocate::language
