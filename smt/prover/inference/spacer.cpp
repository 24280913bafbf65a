// Z3's Spacer on the Horn clauses. It finds other factors and case distinctions than the templates
// have, and is weak on residues, which they supply.
#include "smt/prover/inference/inference.hpp"
#include "smt/prover/sums.hpp"

namespace advocate::smt {
namespace {

// Spacer has no functions, so each unknown is a free choice. So is what is not linear.
class FreeChoices : public Atoms {
 public:
  explicit FreeChoices(Session& session) : s_(session) {}

  Translated atom(Translator&, const Cell& cell) override {
    if (cell.boolean) return {s_.newTruth("choice"), {}};
    const z3::expr value = s_.newNumber("choice");
    if (cell.range.low == 0) s_.require(value >= s_.number(0));
    return {value, {}};
  }

 private:
  Session& s_;
};

// The factors are read off at the unit vectors. For anything but a linear literal that is a wrong
// guess, which does no harm.
Condition conditionOf(const z3::expr& literal, bool truth, const z3::expr_vector& state) {
  if (literal.is_not()) return conditionOf(literal.arg(0), !truth, state);
  for (unsigned i = 0; i < state.size(); ++i)
    if (z3::eq(literal, state[static_cast<int>(i)])) return Condition::thatIs(i, truth ? 1 : 0);
  if (!literal.is_app() || literal.num_args() != 2 || !literal.arg(0).is_int()) return {};
  const Z3_decl_kind kind = literal.decl().decl_kind();
  const bool isUpper = kind == Z3_OP_LE || kind == Z3_OP_GT;
  const z3::expr sum = literal.arg(isUpper ? 0 : 1) - literal.arg(isUpper ? 1 : 0);
  const auto valueAt = [&](std::size_t unit) {
    z3::model point(state.ctx());
    for (std::size_t i = 0; const z3::expr& quantity : state) {
      z3::func_decl name = quantity.decl();
      z3::expr value = state.ctx().int_val(i++ == unit ? 1 : 0);
      if (quantity.is_int()) point.add_const_interp(name, value);
    }
    return Translator::read(point, sum);
  };
  const Int offset = valueAt(state.size());
  Condition made{.constant = checked::subtract(0, offset)};
  for (std::size_t i = 0; i < state.size(); ++i)
    made.factors.push_back(checked::subtract(valueAt(i), offset));
  if (kind == Z3_OP_EQ) made.is = Condition::Is::equal;
  return truth == (kind != Z3_OP_LT && kind != Z3_OP_GT) ? made : made.negated();
}

using Literals = std::vector<std::pair<z3::expr, bool>>;

// The parts of a conjunction, or of a disjunction, with negations pushed in.
void flatten(const z3::expr& formula, bool truth, bool isConjunction, Literals& parts) {
  if (formula.is_not()) return flatten(formula.arg(0), !truth, isConjunction, parts);
  if (!(truth == isConjunction ? formula.is_and() : formula.is_or()))
    return static_cast<void>(parts.emplace_back(formula, truth));
  for (unsigned i = 0; i < formula.num_args(); ++i)
    flatten(formula.arg(i), truth, isConjunction, parts);
}

std::vector<Guess> guessesOf(const z3::expr& invariant, const z3::expr_vector& state) {
  std::vector<Guess> guesses;
  Literals clauses;
  flatten(invariant, true, true, clauses);
  for (const auto& [clause, sign] : clauses) {
    Literals ways;
    flatten(clause, sign, false, ways);
    std::ranges::partition(ways, [](auto& way) { return way.first.is_const(); });
    Guess guess{.conclusion = conditionOf(ways.back().first, ways.back().second, state)};
    for (const auto& [way, truth] : std::span(ways).first(ways.size() - 1))
      guess.premises.push_back(conditionOf(way, !truth, state));
    if (!clause.is_true()) guesses.push_back(std::move(guess));
  }
  return guesses;
}

}  // namespace

std::vector<Guess> spacerInvariants(Circuit& circuit, const HornProblem& problem,
                                    std::span<const Guess> known) {
  constexpr unsigned mostSteps = 600'000;
  Session session("", circuit.stop());
  session.limitSteps(mostSteps);
  z3::expr_vector state(session.context());
  z3::sort_vector sorts(session.context());
  for (const TermPtr& quantity : problem.watch.quantities) {
    state.push_back(isTruth(quantity->type) ? session.newTruth("part") : session.newNumber("part"));
    sorts.push_back(state.back().get_sort());
  }
  const z3::func_decl invariant =
      session.context().function("invariant", sorts, session.context().bool_sort());
  Formulas rules;
  for (const HornClause& clause : problem.clauses) {
    Node facts = circuit.both(problem.assumed, holdIn(circuit, known, clause.given));
    for (const Fact& fact : clause.question->facts())
      facts = circuit.both(facts, circuit.implies(fact.condition, fact.formula));
    std::vector<Node> roots{facts};
    for (const auto* states : {&clause.given, &clause.next})
      for (const State& each : *states) roots.insert(roots.end(), each.begin(), each.end());
    FreeChoices choices(session);
    Translator translator(session, circuit, choices);
    translator.leaveOpen(nonlinearAmong(circuit, circuit.cone(roots)));
    const auto holdsIn = [&](const State& nodes) {
      z3::expr_vector args(session.context());
      for (const Node node : nodes) args.push_back(translator.integer(node));
      return invariant(args);
    };
    session.require(translator.formula(facts));
    for (const State& given : clause.given) session.require(holdsIn(given));
    rules.push_back(
        session.ruleFor(clause.next.empty() ? session.truth(false) : holdsIn(clause.next[0])));
  }
  const std::optional<z3::model> model = session.solveHorn(rules);
  return model ? guessesOf(model->eval(invariant(state), false), state) : std::vector<Guess>();
}

}  // namespace advocate::smt
