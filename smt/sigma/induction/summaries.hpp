// A *summary* is a few numbers that describe all of σ's deletions so far. These are its definitions
// in invariants.lean, as functions on the nodes of a circuit.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "smt/vocabulary.hpp"

namespace advocate::smt {

/// The text of invariants.lean, as it is built into the program.
std::string_view builtInInvariants();

/// What a text such as invariants.lean defines. None of it is known to be true.
using Invariants = std::map<std::string, std::shared_ptr<const Helper>>;

/// Throws `InputError` or `Unsupported` if a definition is missing or has the wrong type.
Invariants readInvariants(std::string_view text);

/// A run of σ whose stage one has `h` deletions, after `k` deletions. The invariants hold for any
/// `h`, so they serve both readings of `stages`.
struct Moment {
  Node h;
  Node k;
  Symbolic summary;
};

class Summaries {
 public:
  Summaries(Circuit& circuit, const Invariants& invariants)
      : c_(circuit), invariants_(invariants), lowering_(circuit, {}) {}

  /// New variables, which differ from all that a `Lowering` makes.
  Symbolic anyValue(const Type& type);
  Node anyInt() { return anyValue({Kind::integer}).node; }
  Node anyNat() { return anyValue({Kind::nat}).node; }
  Moment anyMoment(Node h, Node k) { return {h, k, anyValue(summaryType())}; }

  Moment start(Node h);
  /// After the deletion that sees the Angel at `x`.
  Moment next(const Moment& at, Node x);
  Node pick(const Moment& at, Node x) { return about(at, "pick", {scalar(x)}).node; }
  Node isDeleted(const Moment& at, Node b) { return about(at, "IsDeleted", {scalar(b)}).node; }
  Node least(const Moment& at) { return about(at, "least").node; }
  Node greatest(const Moment& at) { return about(at, "greatest").node; }
  Node total(const Moment& at) { return about(at, "total").node; }
  Node seen(const Moment& at) { return call("seen", {at.summary}).node; }
  Node rightIsLight(const Moment& at) { return call("rightIsLight", {at.summary}).node; }
  Node invariant(const Moment& at) { return about(at, "Invariant").node; }
  Node later(const Moment& first, const Moment& second) {
    return about(first, "Later", {scalar(second.k), second.summary}).node;
  }
  Node sameSummary(const Moment& a, const Moment& b) {
    return equalValues(c_, a.summary, b.summary, summaryType());
  }

 private:
  using Args = std::vector<Symbolic>;

  [[nodiscard]] const Type& summaryType() const { return invariants_.at("start")->body->type; }
  Symbolic call(std::string_view name, const Args& args);
  Symbolic about(const Moment& at, std::string_view name, Args rest = {});

  Circuit& c_;
  const Invariants& invariants_;
  Lowering lowering_;
  Int variables_ = 0;
};

/// |a - b| ≤ limit.
Node within(Circuit& circuit, Node a, Node b, Node limit);

// obligations.cpp
struct Obligation {
  std::string_view name;
  Node violated;  ///< Must be false whatever its variables are.
};

/// Together they show, by induction on k, that for every length of stage one and every column path
/// the summary describes σ's first k deletions and meets the invariants.
std::vector<Obligation> obligationsOf(Circuit& circuit, const Invariants& invariants);

}  // namespace advocate::smt
