#include "smt/sigma/induction/consequence.hpp"

#include <array>

#include "checker/games/sigma/game.hpp"

namespace advocate::smt {

namespace {

using sigma::Atom;

// The most values of k, and of column indices, that one claim may speak of. Each two are related.
constexpr std::size_t maxMoments = 24;

// Replaces a path's atoms by unknown columns and summaries, and says what is known of those.
class PathAbstraction {
 public:
  PathAbstraction(Circuit& circuit, Summaries& summaries) : c_(circuit), s_(summaries) {
    columns_[c_.number(0)] = c_.number(0);
  }

  // None if an index depends on an inner quantifier: it then stands for no one moment.
  std::optional<Node> of(Node root) {
    const std::vector<Node> cone = c_.cone(std::array{root});
    if (!std::ranges::all_of(cone, [&](Node node) { return isExpressible(c_[node]); })) return {};
    std::map<Node, Node> replaced;
    for (const Node node : cone) {
      Cell cell = c_[node];
      for (std::size_t i = 0; i < cell.arity; ++i) cell.args[i] = replaced.at(cell.args[i]);
      if (cell.gate == Gate::atom) {
        replaced[node] = meaningOf(cell);
      } else {
        replaced[node] = cell.arity == 0 ? node : c_.copyOf(cell);
      }
    }
    return replaced.at(root);
  }

  [[nodiscard]] bool isSmall() const {
    return moments_.size() <= maxMoments && columns_.size() <= maxMoments;
  }

  Node facts() {
    Node all = aboutPicks_;
    for (const auto& [key, moment] : moments_) {
      all = c_.both(all, factsOf(moment));
      for (const auto& [otherKey, other] : moments_) {
        if (key != otherKey) all = c_.both(all, factsOf(moment, other));
      }
    }
    for (const auto& [i, x] : columns_) {
      for (const auto& [j, y] : columns_) {
        all = c_.both(all, c_.implies(c_.lessEqual(i, j), within(c_, x, y, c_.subtract(j, i))));
      }
    }
    return all;
  }

 private:
  [[nodiscard]] bool isExpressible(const Cell& cell) const {
    if ((cell.support & onUnknown) != 0) return false;
    if (cell.gate != Gate::atom) return cell.gate != Gate::inSet;
    const auto indices = cell.inputs().first(cell.is(Atom::column) ? 1 : 2);
    return std::ranges::none_of(indices, [&](Node i) { return (c_[i].support & onBound) != 0; });
  }

  Node meaningOf(const Cell& atom) {
    const auto at = [&]() -> const Moment& { return moment(atom.args[0], atom.args[1]); };
    switch (static_cast<Atom>(atom.atom)) {
      case Atom::column: return column(atom.args[0]);
      case Atom::deleted: return s_.isDeleted(at(), atom.args[2]);
      case Atom::rowMin: return s_.least(at());
      case Atom::rowMax: return s_.greatest(at());
      case Atom::pick: break;
    }
    return pick(at());
  }

  // Z3 could derive these two facts from the invariants again, but slowly.
  Node pick(const Moment& at) {
    const Node picked = s_.pick(at, column(at.k));
    const Node isNew = c_.negation(s_.isDeleted(at, picked));
    const Node isRecorded = s_.isDeleted(moment(at.h, c_.add(at.k, 1)), picked);
    aboutPicks_ = c_.both(aboutPicks_, c_.both(isNew, isRecorded));
    return picked;
  }

  Node column(Node k) {
    if (!columns_.contains(k)) columns_[k] = s_.anyInt();
    return columns_.at(k);
  }

  const Moment& moment(Node h, Node k) {
    if (!moments_.contains({h, k})) moments_.emplace(std::pair(h, k), s_.anyMoment(h, k));
    return moments_.at({h, k});
  }

  Node factsOf(const Moment& at) {
    const Node zero = c_.number(0);
    const Node sawHer = c_.equal(s_.seen(at), column(c_.max(c_.add(at.k, -1), zero)));
    const Node starts = c_.implies(c_.equal(at.k, zero), s_.sameSummary(at, s_.start(at.h)));
    return c_.both(s_.invariant(at), c_.both(sawHer, starts));
  }

  Node factsOf(const Moment& a, const Moment& b) {
    const Moment next = s_.next(a, s_.seen(b));
    const Node same = c_.implies(c_.equal(a.k, b.k), s_.sameSummary(a, b));
    const Node follows = c_.implies(c_.equal(next.k, b.k), s_.sameSummary(next, b));
    const Node later = c_.implies(c_.lessEqual(a.k, b.k), s_.later(a, b));
    return c_.implies(c_.equal(a.h, b.h), c_.both(same, c_.both(follows, later)));
  }

  Circuit& c_;
  Summaries& s_;
  Node aboutPicks_ = Node::yes;
  std::map<Node, Node> columns_;
  std::map<std::pair<Node, Node>, Moment> moments_;
};

}  // namespace

bool isForInduction(const Claim& claim) {
  return !claim.negated && claim.assumed().contains("Columns") &&
         std::ranges::all_of(claim.variables, [](const VariablePtr& variable) {
           return isPlayer(variable->type) || isFlat(variable->type);
         });
}

std::optional<Consequence> consequenceOf(Circuit& circuit, const Invariants& invariants,
                                         const Claim& claim, const Rules& rules) {
  Summaries summaries(circuit, invariants);
  Lowering lowering(circuit, {.rules = rules, .assumed = claim.assumed()});
  for (const VariablePtr& variable : claim.variables) {
    lowering.bind(*variable, summaries.anyValue(variable->type));
  }

  PathAbstraction abstraction(circuit, summaries);
  const std::optional<Node> conclusion = abstraction.of(lowering.lower(*claim.conclusion).node);
  if (!conclusion) return std::nullopt;
  Node hypotheses = Node::yes;
  for (const TermPtr& hypothesis : claim.hypotheses) {
    if (isAssumption(*hypothesis)) continue;
    const std::optional<Node> known = abstraction.of(lowering.lower(*hypothesis).node);
    hypotheses = circuit.both(hypotheses, known.value_or(Node::yes));
  }
  if (!abstraction.isSmall()) return std::nullopt;
  return Consequence{circuit.both(hypotheses, abstraction.facts()), *conclusion};
}

}  // namespace advocate::smt
