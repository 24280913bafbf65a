// The leaves of a proof. `simp` cannot evaluate the walk, so where it or `omega` has to see the
// value of a closed subterm, the kernel first proves that value as a fact.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "checker/games/wall/names.hpp"
#include "checker/language/build.hpp"
#include "checker/language/print.hpp"
#include "lean-export/certify/disproof/writer.hpp"
#include "lean-export/library/text.hpp"

namespace advocate::lean {

using namespace language;

namespace {

bool hidesQuantifier(const Term& term) {
  return relatesSets(term) || isQuantifier(term) || isAssumption(term) || isNamed(term, "Survives");
}

bool callsRecursion(const Term& term) { return term.op == Op::call && term.helper->recursive; }
bool matchesToProp(const Term& term) {
  return term.op == Op::match && term.type.kind == Kind::prop;
}

// The values of a table `Nat → Int`, up to the first default after its last entry.
std::optional<Value> columnsOf(const Value& table) {
  constexpr Int longestPath = 10'000;
  const auto entries = std::span(table.parts).subspan(1);
  Int last = -1;
  for (const Value& entry : entries) last = std::max(last, entry.parts[0].number);
  if (last >= longestPath) return std::nullopt;
  Value columns{0, std::vector(static_cast<std::size_t>(last + 2), table.parts[0]), {}};
  for (const Value& entry : entries)
    columns.parts[static_cast<std::size_t>(entry.parts[0].number)] = entry.parts[1];
  return columns;
}

}  // namespace

bool ScriptWriter::isPlain(const Term& term) const {
  return evaluates() && !anyUnfolded(term, hidesQuantifier);
}

bool ScriptWriter::isUniform(const Term& term) {
  return !anyUnfolded(term, callsRecursion) && !anyUnfolded(term, matchesToProp);
}

std::string ScriptWriter::literal(const Value& value, const Type& type) const {
  if (isPlayer(type))
    return fmt::format("(Disproof.{} {})", type == wall::devilType() ? "devil" : "path",
                       show(value, type));
  if (lemmas_.hasColumns() && type == functionType({Kind::nat}, {Kind::integer})) {
    if (const std::optional<Value> columns = columnsOf(value))
      return fmt::format("(Disproof.path {})", show(*columns, {Kind::list, {type.parts[1]}}));
  }
  if (type.kind != Kind::set) {
    // We can name only the types of a verbatim term.
    return fmt::format("({}{})", show(value, type), evaluates() ? " : " + restate(type) : "");
  }
  const Squares& squares = *value.squares;
  std::array<Value, 2> removedAndAdded;
  for (const Point v : squares.exceptions)
    removedAndAdded[squares(v) ? 1 : 0].parts.push_back(language::valueOf(v));
  const Type points{Kind::list, type.parts};
  return fmt::format("(Disproof.asSet ⟨{}, {}, {}, {}⟩)", squares.inBase({-1, 0}),
                     squares.inBase({0, 0}), show(removedAndAdded[1], points),
                     show(removedAndAdded[0], points));
}

std::string ScriptWriter::restated(const Term& term, const Knowns& knowns) {
  std::map<const Variable*, std::string> texts;
  for (const Known& known : knowns) texts[known.variable] = known.text;
  return restate(term, std::move(texts));
}

Evaluator ScriptWriter::evaluatorOf(const Knowns& knowns) {
  Evaluator evaluator = engines::evaluatorOn(*play_, evidence_.claim, {}, {});
  for (const Known& known : knowns) evaluator.bind(*known.variable, known.value);
  return evaluator;
}

// Nothing, if the term is open or beyond the evaluator: another way to the proof may not need it.
std::optional<Value> ScriptWriter::valueOf(const Term& term, const Knowns& knowns) {
  return evaluates() ? evaluatorOf(knowns).valueIfAny(term) : std::nullopt;
}

std::pair<const Term*, ScriptWriter::Knowns> ScriptWriter::inside(const Term& term,
                                                                  const Knowns& knowns) {
  Knowns seen = term.op == Op::call ? Knowns() : knowns;
  const auto learn = [&](const VariablePtr& variable, const Term& meaning) {
    if (const auto value = valueOf(meaning, knowns))
      seen.push_back({variable.get(), *value, restated(meaning, knowns)});
  };
  if (term.op == Op::let) {
    learn(term.variable, *term.args[0]);
    return {term.args[1].get(), seen};
  }
  if (term.op == Op::call && !term.helper->recursive) {
    // The circuits do not open a name that they have a rule for, so its quantifiers got no values.
    const Builtin* rule = term.helper->builtin;
    if (!evidence_.claim.isPeeled && rule != nullptr && rule->value != nullptr) return {};
    for (std::size_t i = 0; i < term.args.size(); ++i)
      learn(term.helper->parameters[i], *term.args[i]);
    return {term.helper->body.get(), seen};
  }
  if (!matchesToProp(term) || !valueOf(*term.args[0], knowns)) return {};
  Evaluator evaluator = evaluatorOf(knowns);
  const Term& branch = evaluator.enterMatch(term);
  std::size_t taken = 0;
  while (term.args[taken + 1].get() != &branch) ++taken;
  std::vector<VariablePtr> binders;
  collectBinders(term.patterns[taken], binders);
  for (const VariablePtr& binder : binders) {
    const Value value = evaluator.evaluate(*mentionOf(binder, term.place));
    seen.push_back({binder.get(), value, literal(value, binder->type)});
  }
  return {&branch, seen};
}

void ScriptWriter::addFact(const Term& term, const Knowns& knowns,
                           std::vector<std::string>& facts) {
  if (term.op == Op::pair) {  // Several subjects of a `match` are a tuple here, and apart in Lean.
    for (const TermPtr& half : term.args) addFact(*half, knowns, facts);
    return;
  }
  // `simp` unfolds a recursion on `e + 1` before it looks for a fact about the whole.
  if (term.op == Op::add && term.args[1]->op == Op::literal) addFact(*term.args[0], knowns, facts);
  const std::optional<Value> value = valueOf(term, knowns);
  const std::string stated = restated(term, knowns);
  if (!value || term.op == Op::literal || stated == literal(*value, term.type)) return;
  Proof proof;
  if (term.type.kind == Kind::prop) {
    proof = prove(term, value->number != 0, knowns);
    if (proof)
      proof = fmt::format("refine {} ?_\n{}", value->number != 0 ? "eq_true" : "eq_false", *proof);
  } else {
    proof = term.type.kind == Kind::set
                ? rewritten(term, knowns) + " <;> exact Disproof.asSet_eq (by decide +kernel)"
                : computed(term, knowns);
  }
  if (!proof) return;
  // The fact is rewritten as the goal will be, so that the two still match.
  const std::string fact =
      fmt::format("have fact : {} = {} := by\n{}\n{} at fact\n", stated, literal(*value, term.type),
                  indented(*proof, "  "), lemmas_.rewriting({"*"}));
  if (std::find(facts.begin(), facts.end(), fact) == facts.end()) facts.push_back(fact);
}

void ScriptWriter::collectFacts(const Term& term, const Knowns& knowns, bool everything,
                                std::vector<std::string>& facts) {
  const bool wanted = everything ? term.type.kind != Kind::opaque : hidesQuantifier(term);
  if (wanted && valueOf(term, knowns)) return addFact(term, knowns, facts);
  collectFactsWithin(term, knowns, everything, facts);
}

void ScriptWriter::collectFactsWithin(const Term& term, const Knowns& knowns, bool everything,
                                      std::vector<std::string>& facts) {
  const auto [body, seen] = inside(term, knowns);
  for (const TermPtr& arg : term.args) {
    const bool steers = callsRecursion(term) ? arg->type.kind == Kind::nat
                                             : matchesToProp(term) && arg == term.args[0];
    if (steers) addFact(*arg, knowns, facts);
    if (body == nullptr || term.op == Op::call || arg == term.args[0])
      collectFacts(*arg, knowns, everything, facts);
  }
  if (body != nullptr) collectFacts(*body, seen, everything, facts);
}

std::string ScriptWriter::rewritten(const Term& term, const Knowns& knowns) {
  std::vector<std::string> facts;
  collectFactsWithin(term, knowns, false, facts);
  return fmt::format("{}{}", fmt::join(facts, ""),
                     facts.empty() ? lemmas_.rewriting() : lemmas_.rewriting({"*"}));
}

std::string ScriptWriter::branchTaken(const Term& match, const Knowns& knowns) {
  std::vector<std::string> facts;
  addFact(*match.args[0], knowns, facts);
  return fmt::format("{}{}", fmt::join(facts, ""), lemmas_.rewriting({"*"}));
}

std::string ScriptWriter::computed(const Term& term, const Knowns& knowns) {
  return guess_ ? *guess_ : rewritten(term, knowns) + " <;> decide +kernel";
}

std::string ScriptWriter::argued(const Term& quantifier, const Knowns& knowns,
                                 std::vector<std::string> alsoBy) {
  std::vector<std::string> facts;
  collectFactsWithin(quantifier, knowns, true, facts);
  alsoBy.emplace_back("*");
  return fmt::format("{}{} <;> first\n  | intros; omega\n  | {}", fmt::join(facts, ""),
                     lemmas_.rewriting(alsoBy), lemmas_.grind());
}

}  // namespace advocate::lean
