// Lean is the referee for what a formula means.
#include <fmt/format.h>

#include "checker/catalogue/catalogue.hpp"
#include "checker/language/print.hpp"
#include "lean-export/certify/disproof/lemmas.hpp"
#include "tests/deciding.hpp"
#include "tests/lean_support.hpp"
#include "tests/unit/lean/formulas.hpp"

namespace advocate::lean {
namespace {

const std::string formulaHeader = "open AngelDevil\n" + std::string(formulas::helpers);

language::Theorem theoremStating(const std::string& statement) {
  return reader::Reader()
      .readText("made-up.lean", formulaHeader + "example : " + statement + " := sorry")
      .at(0);
}

/// One-line commands, with whether Lean should accept each.
class Hearing {
 public:
  void expect(bool accepted, const std::string& command) {
    commands_.emplace_back(command, accepted);
  }

  void expectTruth(const std::string& formula, const language::Term& term, bool truth,
                   bool accepted = true) {
    lemmas_.cover(term);
    expect(accepted, fmt::format("example : {}({}) := by {} <;> decide +kernel", truth ? "" : "¬ ",
                                 formula, lemmas_.rewriting()));
  }

  void hold() const {
    std::string text = fmt::format(
        "import Definitions.Def_AngelDevil_WallWalk\n{}{}open scoped "
        "Classical\n{}",
        computingOptions, lemmas_.text(), formulaHeader);
    int line = static_cast<int>(std::count(text.begin(), text.end(), '\n'));
    for (const auto& command : commands_) text += command.first + "\n";
    const Answer answer = Workspace({}, Stop()).check(text, {}, Stop());
    REQUIRE(answer.ending == Ending::finished);
    std::map<int, std::string> errors;
    for (const Message& message : answer.messages)
      if (message.severity == Severity::error) errors[message.place.line] = message.text;
    for (const auto& command : commands_) {
      const std::string error = errors[++line];
      CAPTURE(command.first, error);
      CHECK(error.empty() == command.second);
    }
  }

 private:
  Lemmas lemmas_;
  std::vector<std::pair<std::string, bool>> commands_;
};

}  // namespace

TEST_CASE("Lean, the evaluator and Z3 agree on made-up formulas") {
  if (!leanIsHere()) return;
  formulas::Maker maker(1);
  Hearing hearing;
  std::map<std::string, int> counts;
  for (int i = 0; i < 250; ++i) {
    const formulas::Formula formula = maker.next();
    const std::string closed = formula.closed();
    CAPTURE(closed);
    const language::Theorem theorem = theoremStating(closed);
    const auto* statement = std::get_if<language::TermPtr>(&theorem.statement);
    if (statement == nullptr) {
      hearing.expect(false, fmt::format("example : Prop := ({})", closed));
      continue;
    }
    const bool truth = engines::evaluate(**statement, Rules()).number != 0;
    hearing.expectTruth(closed, **statement, truth);
    if (++counts[truth ? "true" : "false"] == 1)
      hearing.expectTruth(closed, **statement, !truth, false);
    hearing.expect(true,
                   fmt::format("example : ({}) ↔ ({}) := Iff.rfl", closed, explain(**statement)));
    for (const std::string& text : {closed, formula.pinned()}) {
      const language::Claim claim =
          language::normalise(std::get<language::TermPtr>(theoremStating(text).statement));
      const std::string verdict(nameOf(tests::decideWith("z3", claim, {}).verdict));
      CAPTURE(text);
      CHECK(verdict == (truth ? "proved" : "refuted"));
    }
  }
  CHECK(counts["true"] > 50);
  CHECK(counts["false"] > 50);
  hearing.hold();
}

TEST_CASE("Lean, the evaluator and Z3 agree on division with every pair of signs") {
  if (!leanIsHere()) return;
  Hearing hearing;
  for (const Int a : {-7, -6, 0, 6, 7}) {
    for (const Int b : {-3, -1, 0, 1, 3}) {
      const language::TermPtr both =
          reader::Reader().readTerm(fmt::format("((({0}) / ({1}), ({0}) % ({1})) : Point)", a, b));
      const formulas::Formula formula{
          {{"a", "Int", a}, {"b", "Int", b}},
          "(a / b, a % b) = " + show(engines::evaluate(*both, Rules()), both->type)};
      hearing.expect(true, fmt::format("example : {} := by decide", formula.closed()));
      CHECK(tests::summaryOf(tests::decideWith("z3", tests::claimStating(": " + formula.pinned()),
                                               {})) == "proved");
    }
  }
  hearing.hold();
}

TEST_CASE("every file of the catalogue elaborates in Lean") {
  if (!leanIsHere()) return;
  Workspace workspace({}, Stop());
  REQUIRE_FALSE(catalogueFiles().empty());
  for (const EmbeddedFile& file : catalogueFiles()) {
    CAPTURE(file.name);
    CHECK(workspace.check(file.text, {}, Stop()).objection().value_or("").empty());
  }
}

}  // namespace advocate::lean
