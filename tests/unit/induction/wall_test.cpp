#include <fmt/format.h>

#include "checker/rules/wall.hpp"
#include "lean-export/certify/proof/library.hpp"
#include "lean-export/publish/prove2me.hpp"
#include "smt/wall/theory.hpp"
#include "tests/deciding.hpp"
#include "tests/lean_support.hpp"

using namespace advocate;
using namespace advocate::tests;
using engines::Lemma;

namespace {

const std::vector<Rules> ruleSets{
    {}, {.burns = 2}, {.steps = 1}, {.burns = 3, .steps = 1, .corner = Corner::diagonalFirst}};

// So that no result depends on the machine's speed.
constexpr double patience = 300;

// The names of those that a bounded check refutes, or says nothing of.
std::vector<std::string> doubtful(const std::vector<Lemma>& lemmas, const Rules& rules) {
  std::vector<std::string> names;
  for (const Lemma& lemma : lemmas) {
    const engines::Finding finding =
        decideWith("auto", language::normalise(lemma.statement), {rules, 2});
    if (standingOf(finding.verdict) != engines::Standing::clean) names.push_back(lemma.name);
  }
  return names;
}

std::optional<engines::Proof> proofOf(smt::Prover& prover, const std::string& statement,
                                      const Rules& rules = {}) {
  const engines::Request request{.rules = rules, .proofSeconds = patience};
  return prover.prove(statementOf(theoremStating(statement, "")), request, Stop()).proof;
}

}  // namespace

TEST_CASE("the rules that the prover is given are those that the C++ plays by") {
  for (const Rules& rules : ruleSets) CHECK(doubtful(smt::rulesOfPlay(rules), rules).empty());
  CHECK(doubtful(smt::rulesOfPlay({}), {.burns = 2}) ==
        std::vector<std::string>{"one_burn", "one_burn_each_round"});
}

TEST_CASE("the prover's step is that of the C++, in every case") {
  for (const Corner corner : {Corner::sideFirst, Corner::diagonalFirst}) {
    smt::Abstraction a({.corner = corner}, smt::wallMeaning, Stop());
    const auto constant = [&](const auto& thing, const language::Type& type) {
      return circuit::constantOf(a.circuit, wall::valueOf(thing), type);
    };
    for (unsigned bits = 0; bits < 512; ++bits) {
      const auto occupied = [bits](Point v) { return (bits >> (3 * v.x + v.y + 4) & 1U) != 0; };
      const circuit::Symbolic set =
          a.known(std::to_string(bits), {}, wall::setType(), [&](const circuit::Symbolic& v) {
            const Point square{a.circuit.constant(v.parts[0].node).value(),
                               a.circuit.constant(v.parts[1].node).value()};
            return circuit::scalar(circuit::Circuit::truth(occupied(square)));
          });
      for (const Side side : allSides) {
        const Wall from{origin, side};
        const smt::Args args{set, constant(from, wall::wallType())};
        const auto by = [&](const char* name) {
          return smt::wallMeaning(a, wall::named(name), {}, args);
        };
        REQUIRE((by("nextWall") == constant(nextWall(occupied, from, corner), wall::wallType()) &&
                 by("previousWall") ==
                     constant(previousWall(occupied, from, corner), wall::wallType())));
      }
    }
  }
}

TEST_CASE("Z3 proves every invariant of the walk") {
  smt::Prover prover;
  for (const Lemma& invariant : smt::readLemmas(wall::invariantsText(), Lemma::Source::invariant)) {
    CAPTURE(invariant.name);
    CHECK(prover.isSound(invariant.name, {.proofSeconds = patience}, Stop()));
  }
}

TEST_CASE("an invariant that is false is not used, nor one that rests on it") {
  smt::Prover prover(R"(
theorem Proof.low (D : DevilStrategy) (i : Nat) : (wallTrace D i).1.2 < 900 := sorry

theorem Proof.lower (D : DevilStrategy) (i : Nat) : (wallTrace D i).1.2 < 901 := Proof.low

theorem Proof.slow (D : DevilStrategy) (i : Nat) : (wallTrace D i).1.2 ≤ i := sorry
)");
  CHECK(!proofOf(prover, "(D : DevilStrategy) (i : Nat) : (wallTrace D i).1.2 < 950"));
  const auto proof = proofOf(prover, "(D : DevilStrategy) (i : Nat) : (wallTrace D i).1.2 ≤ 2 * i");
  CHECK(lemmasUsed(proof, Lemma::Source::invariant) == std::vector<std::string>{"slow"});
}

TEST_CASE("`Nice p` protects the walk just for p of 2 or more") {
  smt::Prover prover;
  const auto onBoundary = [&](int p) {
    return proofOf(prover, fmt::format("(D : DevilStrategy) (h : Nice {} D) (i : Nat) : "
                                       "IsBoundaryWall (traceObstacles D i) (wallTrace D i)",
                                       p));
  };
  CHECK(onBoundary(3));
  CHECK(!onBoundary(1));
}

TEST_CASE("the prover gives up at once on a stop that is due") {
  const auto statement =
      statementOf(theoremStating("(D : DevilStrategy) (i : Nat) : (wallTrace D i).1.2 ≤ i", ""));
  CHECK(smt::Prover().prove(statement, {}, Stop()).proof);
  CHECK(!smt::Prover().prove(statement, {}, Stop().within(0)).proof);
}

TEST_CASE("Lean proves the rules, the invariants and no-return, in a form that Prove2Me takes") {
  const std::string text =
      fmt::format("import {}\n{}", wall::walkModule.name, lean::wholeLibrary());
  CHECK(lean::refusalsOf(text, lean::Submission::lemmas).empty());
  if (!lean::leanIsHere()) return;
  std::vector<std::string> names{"NoReturn.escapes"};
  for (const std::string_view part :
       {wall::rulesText(), wall::invariantsText(), wall::theoremsText()})
    for (const Lemma& lemma : smt::readLemmas(part, Lemma::Source::rule))
      names.push_back("Proof." + lemma.name);
  CHECK_THAT(lean::objectionTo(text, names), Catch::Matchers::Equals(""));
}
