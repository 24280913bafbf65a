#include "lean-export/certify/disproof/disproof.hpp"

#include <fmt/format.h>

#include "lean-export/certify/disproof/lemmas.hpp"
#include "lean-export/library/modules.hpp"
#include "tests/deciding.hpp"
#include "tests/lean_support.hpp"
#include "tests/made_up_claims.hpp"

namespace advocate::lean {
namespace {

std::optional<std::string> disproofOf(const language::Theorem& theorem, Int rounds) {
  const language::Claim claim = language::normalise(std::get<language::TermPtr>(theorem.statement));
  const engines::Finding finding = tests::decideWith("z3", claim, {Rules(), rounds});
  if (finding.example() == nullptr) return std::nullopt;
  std::string file = disproof(theorem, {claim, finding.example()->values});
  CHECK_THAT(refusalsOf(file, Submission::disproof),
             Catch::Matchers::Equals(std::vector<std::string>()));
  return file;
}

/// Of the last theorem of a file, which must be false at 41.
std::string disproofAt41(const std::string& text) {
  const language::Theorem theorem = reader::Reader().readText("test.lean", text).back();
  return disproof(theorem, {language::normalise(std::get<language::TermPtr>(theorem.statement)),
                            {language::numberValue(41)}});
}

/// Many disproofs as one file, so that Lean checks their lemmas and helpers once.
class DisproofBatch {
 public:
  void add(const language::Theorem& theorem, const std::string& file) {
    lemmas_.cover(*std::get<language::TermPtr>(theorem.statement));
    const std::string_view lemmasEnd = "end Disproof\n\nnoncomputable section\n\n";
    std::size_t begin = file.find(lemmasEnd) + lemmasEnd.size();
    for (std::size_t end = 0; (end = file.find("\n\n", begin)) != std::string::npos;
         begin = end + 2) {
      const std::string helper = file.substr(begin, end + 2 - begin);
      if (text_.find(helper) == std::string::npos) text_ += helper;
    }
    const std::string space = fmt::format("case{}_{}", names_.size(), theorem.name);
    text_ += fmt::format("namespace {0}\n{1}end {0}\n", space, file.substr(begin));
    names_.push_back(space + "." + solutionName);
  }

  [[nodiscard]] std::size_t size() const { return names_.size(); }

  std::string objection() {
    lemmas_.coverCases();
    std::string imports;
    for (const std::string& module : lemmas_.imports()) imports += "import " + module + "\n";
    return objectionTo(imports + computingOptions + lemmas_.text() + text_, names_);
  }

 private:
  Lemmas lemmas_;
  std::string text_;
  std::vector<std::string> names_;
};

}  // namespace

TEST_CASE("Lean accepts the disproof of each kind of false claim") {
  if (!leanIsHere()) return;
  DisproofBatch batch;
  for (const language::Theorem& theorem :
       reader::Reader().readFile(ADVOCATE_SOURCE_DIR "/tests/unit/lean/false_claims.lean")) {
    CAPTURE(theorem.name);
    batch.add(theorem, disproofOf(theorem, 6).value());
  }
  CHECK(batch.size() > 20);
  CHECK_THAT(batch.objection(), Catch::Matchers::Equals(""));
}

TEST_CASE("Lean accepts the disproofs of made-up claims") {
  if (!leanIsHere()) return;
  DisproofBatch batch;
  for (std::uint64_t seed = 0; seed < 24; ++seed) {
    for (const std::string& text :
         {tests::ClaimMaker(seed).wallClaim(), tests::ClaimMaker(seed).pathClaim()}) {
      CAPTURE(text);
      const language::Theorem theorem = reader::Reader().readText("made-up.lean", text).back();
      if (const auto file = disproofOf(theorem, 3)) batch.add(theorem, *file);
    }
  }
  CHECK(batch.size() > 15);
  CHECK_THAT(batch.objection(), Catch::Matchers::Equals(""));
}

TEST_CASE("values that refute nothing give no disproof, and Lean rejects one that is altered") {
  if (!leanIsHere()) return;
  const language::Theorem theorem =
      reader::Reader()
          .readText("test.lean", "import Std theorem t (n : Nat) : n ≠ 41 := sorry")
          .at(0);
  const language::Claim claim = language::normalise(std::get<language::TermPtr>(theorem.statement));
  CHECK_THROWS_AS(disproof(theorem, {claim, {language::numberValue(40)}}), language::Unsupported);
  std::string text = disproof(theorem, {claim, {language::numberValue(41)}});
  CHECK_THAT(objectionTo(text, {solutionName}), Catch::Matchers::Equals(""));
  CHECK_FALSE(objectionTo(text.replace(text.find("(41 : Nat)"), 3, "(40"), {solutionName}).empty());
}

TEST_CASE("a disproof repeats helpers of any name but its own") {
  const std::string text = disproofAt41(R"(import Std
def next' (n : Nat) : Nat := n + 1
def σ : Nat → Nat
  | 0 => 0
  | n + 1 => next' (σ n)
decreasing_by all_goals sorry
theorem t (n' : Nat) : σ 2 + n' ≠ 43 := sorry)");
  CHECK(text.find("may refuse") == std::string::npos);
  CHECK_THROWS_WITH(
      disproofAt41("import Std def solution := 41 theorem t (n) : n ≠ solution := sorry"),
      "a helper has the name `solution`, which the proof must have");
  if (!leanIsHere()) return;
  CHECK_THAT(objectionTo(text, {solutionName}), Catch::Matchers::Equals(""));
}

TEST_CASE("a disproof does without all of Mathlib") {
  const std::string text =
      disproofAt41("import Mathlib theorem t (a : ℤ) : |a| ≠ 41 ∨ ∃ b : ℤ, |b| + a < 0 := sorry");
  CHECK(importsOf(text) ==
        std::vector<std::string>{"Mathlib.Algebra.Order.BigOperators.Group.Finset",
                                 "Mathlib.Data.Fintype.Prod"});
  if (!leanIsHere()) return;
  CHECK_THAT(objectionTo(text, {solutionName}), Catch::Matchers::Equals(""));
}

}  // namespace advocate::lean
