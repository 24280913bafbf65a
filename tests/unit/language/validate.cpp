#include "checker/language/validate.hpp"

#include "checker/language/build.hpp"
#include "tests/catch.hpp"
#include "tests/deciding.hpp"

using namespace advocate;
using namespace advocate::language;
using namespace advocate::tests;

namespace {

const std::string helpers = "def double : Nat → Nat | 0 => 0 | n + 1 => double n + 2";
const std::string everything =
    "(n : Nat) (l : List Int) (B : Set Point) (b : Bool) (h : n < 3 ∧ b) : "
    "let k := double n; (match (k :: [n]).take 1 ++ [] with | [] => none | a :: _ => some (a, -1)) "
    "= none ↔ "
    "∃ z ∈ l.dropLast, (if z.natAbs ≤ l.length then origin else (|z|, ↑n)) ∈ B ∨ Jump 1 origin (z, "
    "origin.2)";

using Fault = std::function<bool(Term&)>;

// The term with the fault planted at one node, for each node at which it can be.
std::vector<TermPtr> planted(const TermPtr& term, const Fault& fault) {
  std::vector<TermPtr> all;
  if (const auto copy = std::make_shared<Term>(*term); fault(*copy)) all.push_back(copy);
  for (std::size_t i = 0; i < term->args.size(); ++i) {
    for (const TermPtr& arg : planted(term->args[i], fault)) {
      const auto copy = std::make_shared<Term>(*term);
      copy->args[i] = arg;
      all.push_back(copy);
    }
  }
  if (term->op != Op::call) return all;
  for (const TermPtr& body : planted(term->helper->body, fault)) {
    const auto helper = std::make_shared<Helper>(*term->helper);
    const auto copy = std::make_shared<Term>(*term);
    helper->body = body;
    copy->helper = helper;
    all.push_back(copy);
  }
  return all;
}

}  // namespace

TEST_CASE("a term that no reader would make is refused before any engine sees it") {
  const std::map<std::string, Fault> faults{
      {"another type",
       [](Term& term) {
         term.type = {term.type.kind == Kind::boolean ? Kind::nat : Kind::boolean};
         return true;
       }},
      {"an argument less",
       [](Term& term) {
         if (term.args.empty() || term.op == Op::list) return false;
         term.args.pop_back();
         return true;
       }},
      {"an unbound variable",
       [](Term& term) {
         if (term.op == Op::variable) term.variable = std::make_shared<Variable>(*term.variable);
         return term.op == Op::variable;
       }},
      {"a case less",
       [](Term& term) {
         if (term.op != Op::match) return false;
         term.args.pop_back();
         term.patterns.pop_back();
         return true;
       }},
      {"a pattern of another type",
       [](Term& term) {
         if (term.op == Op::match) term.patterns.front() = {Pattern::Shape::none};
         return term.op == Op::match;
       }},
      {"a recursion without end",
       [](Term& term) {
         if (term.op == Op::recurse) term.args[0] = literalOf(Kind::nat, 1, {});
         return term.op == Op::recurse;
       }},
      {"a negative numeral",
       [](Term& term) { return term.op == Op::literal && (term.value = -1) < 0; }}};
  const TermPtr sound = statementOf(theoremStating(everything, helpers));
  CHECK_NOTHROW(normalise(sound));
  for (const auto& [name, fault] : faults) {
    CAPTURE(name);
    const std::vector<TermPtr> faulty = planted(sound, fault);
    CHECK_FALSE(faulty.empty());
    for (const TermPtr& term : faulty) CHECK_THROWS_AS(normalise(term), Unsupported);
  }
}
