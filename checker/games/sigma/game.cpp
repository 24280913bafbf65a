#include "checker/games/sigma/game.hpp"

#include <fmt/ranges.h>

#include "checker/language/build.hpp"
#include "checker/rules/sigma.hpp"
#include "checker/rules/sneaky_game.hpp"

namespace advocate::sigma {
namespace {

// An Angel who runs, stands and zigzags for stretches, which is what gets her past σ.
std::vector<Int> feintingColumns(const Query& query, Random& random) {
  const Int stride = query.claim.assumed().contains("Columns") ? 1 : 3;
  const Int longest = random.between(1, std::max<Int>(query.rounds, 1));
  std::vector<Int> columns{stride == 1 ? 0 : random.between(-stride, stride)};
  while (std::ssize(columns) <= query.rounds) {
    Int step = random.between(-stride, stride);
    const Int turn = random.chance(25) ? -1 : 1;
    for (Int left = random.between(1, longest); left > 0; --left, step *= turn) {
      columns.push_back(columns.back() + step);
    }
  }
  columns.resize(static_cast<std::size_t>(query.rounds) + 1);
  return columns;
}

class PathGame : public ClaimGame {
  [[nodiscard]] std::unique_ptr<GamePlay> play(const Rules& rules,
                                               const Value& moves) const override {
    return std::make_unique<PathPlay>(rules, moves);
  }
  [[nodiscard]] std::optional<Value> movesOf(const Trace& trace) const override {
    Value columns;
    for (const Point square : trace.angel) columns.parts.push_back(numberValue(square.x));
    return trace.game != Game::wall ? std::optional(columns) : std::nullopt;
  }
  [[nodiscard]] Value resized(const Rules& /*rules*/, Value moves, Int rounds) const override {
    moves.parts.resize(static_cast<std::size_t>(rounds) + 1, Value(moves.parts.back()));
    return moves;
  }
  [[nodiscard]] Int activityOf(const Value& moves) const override {
    Int sideways = 0;
    for (std::size_t i = 1; i < moves.parts.size(); ++i)
      sideways += moves.parts[i] != moves.parts[i - 1] ? 1 : 0;
    return sideways;
  }
  [[nodiscard]] Search search() const override { return pathSearch(); }
  // It tries each choice of the columns that a goal reads, and a player of one's own reads them
  // all.
  [[nodiscard]] bool suitsSearch(const Query& query) const override {
    constexpr Int fewRounds = 6;
    return !query.claim.isPeeled || query.rounds <= fewRounds;
  }
  [[nodiscard]] std::function<Value()> adversary(const Query& query,
                                                 Random& random) const override {
    return [&] { return valueOf(feintingColumns(query, random)); };
  }
};

}  // namespace

const ClaimGame& game() {
  static const PathGame only;
  return only;
}

PathPlay::PathPlay(const Rules& rules, const Value& moves) : GamePlay(rules) {
  for (const Value& column : moves.parts) columns.push_back(column.number);
  if (columns.empty()) columns.push_back(0);  // `enumerate` lists none if it looked at none but 0.
}

bool PathPlay::meetsColumns() const {
  const auto leaps = [](Int a, Int b) { return !jump(1, {a, 0}, {b, 0}); };
  return columns[0] == 0 && std::ranges::adjacent_find(columns, leaps) == columns.end();
}

std::span<const Int> PathPlay::picks(Int n, Stages stages, Int count) {
  const auto [entry, added] = picks_.try_emplace({n, stages});
  if (added) entry->second = sigmaPicks(n, stages, std::span(columns).first(columns.size() - 1));
  return std::span(entry->second).first(static_cast<std::size_t>(count));
}

Interval PathPlay::atom(const Cell& cell, Interval a, Interval b, Interval c) {
  const Interval stageOne = apply(Gate::min, a, Interval::of(b.value() + 1), {});
  if (!cell.is(Atom::column) && !stageOne.isPoint()) return cell.range;
  const auto row = [&](Int more) {
    return picks(2 * stageOne.value(), Stages::prose, b.value() + more);
  };
  switch (static_cast<Atom>(cell.atom)) {
    case Atom::column: return Interval::of(columns[static_cast<std::size_t>(a.value())]);
    case Atom::pick: return Interval::of(row(1).back());
    case Atom::rowMin: return Interval::of(std::ranges::min(row(0)));
    case Atom::rowMax: return Interval::of(std::ranges::max(row(0)));
    case Atom::deleted: break;
  }
  const Int inside = std::ranges::count_if(row(0), [&](Int pick) { return c.contains(pick); });
  return Interval::truth(inside <= c.high - c.low, inside > 0);
}

// A move may go, or become a straight one.
bool PathPlay::offerSimpler(const Offer& offer) const {
  for (const bool remove : {true, false}) {
    for (std::size_t i = columns.size(); i-- > 1;) {
      std::vector<Int> simpler = columns;
      const Int step = checked::subtract(simpler[i], simpler[i - 1]);
      for (Int& later : std::span(simpler).subspan(i)) later = checked::subtract(later, step);
      if (remove) {
        simpler.erase(simpler.begin() + static_cast<std::ptrdiff_t>(i));
        simpler.push_back(simpler.back());
      }
      if (offer(valueOf(simpler))) return true;
    }
  }
  return false;
}

// The game is against the first σ_n that the claim mentions. Its sneakiness is t - k for the first
// `Deleted n x k (x t)`, where she lands after k deletions, and otherwise 0.
void PathPlay::illustrate(const Claim& claim, Evaluator& evaluator, Illustration& out) {
  std::optional<Value> n;
  std::optional<Int> s;
  const auto look = [&](const Term& term) {
    const bool isOfSigma =
        term.args.size() > 2 && term.op == Op::builtin && term.args[1]->type == pathType();
    if (!n && isOfSigma) n = evaluator.valueIfAny(*term.args[0]);
    if (s || !isNamed(term, "Deleted") || !isNamed(*term.args[3], "")) return false;
    const std::optional<Value> k = evaluator.valueIfAny(*term.args[2]);
    const std::optional<Value> t = evaluator.valueIfAny(*term.args[3]->args[1]);
    if (k && t && k->number <= t->number) s = t->number - k->number;
    return false;
  };
  anySubterm(*claim.conclusion, look);
  for (const TermPtr& hypothesis : claim.hypotheses) anySubterm(*hypothesis, look);
  if (!n) return;
  const Rules game{.n = n->number, .s = s.value_or(0), .stages = rules.stages};
  if (rounds() > 0)
    out.caption = fmt::format("σ_{} deletes [{}]", game.n,
                              fmt::join(picks(game.n, rules.stages, rounds()), ", "));
  if (!meetsColumns() || game.n < 1 || std::max(game.n, game.s) > maxRuleValue) return;
  try {
    out.trace = playSneaky(Game::upward, game, risingThrough(columns));
  } catch (const IllegalMove&) {
    out.trace.reset();  // The path goes on after the game's end.
  }
}

void PathPlay::mark(const Term& term, const Values& args, Illustration& out) const {
  if (isNamed(term, "")) out.moves.push_back(args[1].number);
  if (isNamed(term, "Deleted")) out.squares.push_back({args[3].number, args[0].number});
}

}  // namespace advocate::sigma
