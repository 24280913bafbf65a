// What must be true of the invariants before anything is proved from them. The rules of σ in these
// are those of checker/rules/sigma.hpp, by which games are played, run on symbolic numbers.

#include "checker/rules/sigma.hpp"
#include "smt/sigma/induction/summaries.hpp"

namespace advocate::smt {

namespace {

Node allOf(Circuit& c, std::initializer_list<Node> parts) {
  Node all = Node::yes;
  for (const Node part : parts) all = c.both(all, part);
  return all;
}

// Any one deletion of any run: from the moment `now`, the Angel is seen at `x`.
class Deletion {
 public:
  Deletion(Circuit& circuit, Summaries& summaries)
      : c_(circuit),
        s_(summaries),
        zero_(c_.number(0)),
        h_(s_.anyNat()),
        now_(s_.anyMoment(h_, s_.anyNat())),
        x_(s_.anyInt()),
        pick_(s_.pick(now_, x_)),
        then_(s_.next(now_, x_)),
        first_(c_.equal(now_.k, zero_)),
        inStageOne_(c_.less(now_.k, h_)) {}

  // The induction hypothesis, and `Columns`.
  Node given() {
    return allOf(c_, {s_.invariant(now_), within(c_, x_, s_.seen(now_), c_.number(1)),
                      c_.implies(first_, c_.equal(x_, zero_))});
  }

  Node startsEmpty() {
    const Moment start = s_.start(h_);
    return allOf(
        c_, {c_.negation(s_.isDeleted(start, s_.anyInt())), c_.negation(s_.rightIsLight(start)),
             c_.equal(s_.seen(start), zero_), c_.equal(s_.least(start), zero_),
             c_.equal(s_.greatest(start), zero_), c_.equal(s_.total(start), zero_)});
  }

  Node holdsAtTheStart() { return s_.invariant(s_.start(h_)); }
  Node isKept() { return s_.invariant(then_); }

  Node settlesTheLightSide() {
    const Node settled = sigma::rightIsLight(wire(x_), wire(s_.total(now_)), wire(now_.k)).node;
    return c_.equal(s_.rightIsLight(then_),
                    c_.ifThenElse(c_.equal(now_.k, h_), settled, s_.rightIsLight(now_)));
  }

  Node picksAnOpenColumn() { return isOpen(pick_); }

  Node passesNoOpenColumn() {
    const Node distance = c_.max(c_.subtract(pick_, x_), c_.subtract(x_, pick_));
    const Node even = c_.add(distance, distance);
    const Node rank = c_.ifThenElse(c_.equal(preferred(even), pick_), even, c_.add(even, -1));
    const Node better = s_.anyNat();
    return allOf(c_, {c_.lessEqual(zero_, rank), c_.equal(preferred(rank), pick_),
                      c_.implies(c_.less(better, rank), c_.negation(isOpen(preferred(better))))});
  }

  Node recordsThePick() {
    const Node b = s_.anyInt();
    const auto extreme = [&](Node updated) { return c_.ifThenElse(first_, pick_, updated); };
    return allOf(
        c_, {c_.equal(s_.isDeleted(then_, b), c_.either(s_.isDeleted(now_, b), c_.equal(b, pick_))),
             c_.equal(s_.least(then_), extreme(c_.min(s_.least(now_), pick_))),
             c_.equal(s_.greatest(then_), extreme(c_.max(s_.greatest(now_), pick_))),
             c_.equal(s_.seen(then_), x_)});
  }

  Node addsToTheTotal() {
    return c_.implies(inStageOne_, c_.equal(s_.total(then_), c_.add(s_.total(now_), pick_)));
  }

  Node laterStarts() { return c_.implies(s_.invariant(now_), s_.later(now_, now_)); }

  Node laterIsKept() {
    const Moment past = s_.anyMoment(h_, s_.anyNat());
    return c_.implies(
        allOf(c_, {c_.lessEqual(past.k, now_.k), s_.invariant(past), s_.later(past, now_)}),
        s_.later(past, then_));
  }

  // The step of "she is within d columns of where she was d moves ago".
  Node driftsByOne() {
    const Node old = s_.anyInt();
    const Node moves = s_.anyNat();
    return c_.implies(within(c_, s_.seen(now_), old, moves), within(c_, x_, old, c_.add(moves, 1)));
  }

 private:
  Wire wire(Node node) { return {&c_, node}; }

  // The column of this rank in Definition 3's order of preference.
  Node preferred(Node rank) {
    const auto offset = [&](bool right) { return sigma::preferredOffset(wire(rank), right).node; };
    return c_.add(x_, c_.ifThenElse(s_.rightIsLight(then_), offset(true), offset(false)));
  }

  Node isOpen(Node column) {
    const auto clear = [&](Int clearance) {
      Node all = Node::yes;
      for (Int offset = -clearance; offset <= clearance; ++offset) {
        all = c_.both(all, c_.negation(s_.isDeleted(now_, c_.add(column, offset))));
      }
      return all;
    };
    return c_.ifThenElse(inStageOne_, clear(sigma::clearance(true)),
                         clear(sigma::clearance(false)));
  }

  Circuit& c_;
  Summaries& s_;
  Node zero_;
  Node h_;
  Moment now_;
  Node x_;
  Node pick_;
  Moment then_;
  Node first_;
  Node inStageOne_;
};

}  // namespace

std::vector<Obligation> obligationsOf(Circuit& circuit, const Invariants& invariants) {
  Summaries summaries(circuit, invariants);
  Deletion any(circuit, summaries);
  const Node given = any.given();
  const auto always = [&](Node goal) { return circuit.negation(goal); };
  const auto inAStep = [&](Node goal) { return circuit.both(given, circuit.negation(goal)); };
  return {{"start-is-empty", always(any.startsEmpty())},
          {"invariant-at-start", always(any.holdsAtTheStart())},
          {"light-side", inAStep(any.settlesTheLightSide())},
          {"pick-is-open", inAStep(any.picksAnOpenColumn())},
          {"pick-is-nearest", inAStep(any.passesNoOpenColumn())},
          {"pick-is-recorded", inAStep(any.recordsThePick())},
          {"total-is-recorded", inAStep(any.addsToTheTotal())},
          {"invariant-is-kept", inAStep(any.isKept())},
          {"later-at-start", always(any.laterStarts())},
          {"later-is-kept", inAStep(any.laterIsKept())},
          {"drift", inAStep(any.driftsByOne())}};
}

}  // namespace advocate::smt
