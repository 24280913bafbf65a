// Lean is the referee for the translator and the interpreter, and the built-in reader for Lean's.
#include <fmt/format.h>

#include "checker/engines/enumerate/enumerate.hpp"
#include "checker/language/prepared.hpp"
#include "checker/language/recognise.hpp"
#include "checker/support/files.hpp"
#include "checker/support/folders.hpp"
#include "lean-export/library/modules.hpp"
#include "lean-export/read/readers.hpp"
#include "tests/deciding.hpp"
#include "tests/lean_support.hpp"
#include "tests/unit/lean/general_terms.hpp"

namespace advocate::lean {
namespace {

using language::ReadBy;
using language::TermPtr;
using language::Theorem;

bool all(const Theorem& /*theorem*/) { return true; }

TermPtr statementIn(const Theorem& theorem) {
  if (const auto* refusal = std::get_if<language::Unsupported>(&theorem.statement))
    FAIL(refusal->what());
  return std::get<TermPtr>(theorem.statement);
}

}  // namespace

TEST_CASE("Lean computes what the interpreter does on made-up terms, and so do the circuits") {
  if (!leanIsHere()) return;
  const char* seed = std::getenv("ADVOCATE_FIRST_SEED");
  general_terms::Maker maker(seed != nullptr ? std::stoull(seed) : 0);
  const std::string head = fmt::format("import {}\n{}", standInModule, general_terms::helpers);
  std::vector<std::string> terms;
  std::string file = head;
  for (std::size_t i = 0; i < 220; ++i) {
    const char sort = i >= 160 ? 'B' : std::string_view("PPPDZZNLS")[i % 9];
    terms.push_back(maker.term(sort, 3));
    const std::string ours = general_terms::spelled(terms.back(), false);
    file += fmt::format(
        "theorem t{} : ({}) = {} := sorry\n", i,
        sort == 'P' || sort == 'D' ? "@decide " + ours + " (Classical.propDecidable _)" : ours,
        sort == 'P' || sort == 'D' ? "true"
        : sort == 'L'              ? "[]"
        : sort == 'S'              ? "∅"
                                   : "0");
  }
  const ScratchFolder folder;
  writeFile(folder.path() / "Terms.lean", file);
  const std::vector<Theorem> theorems =
      Readers({ReadBy::lean}, Stop()).readFile(folder.path() / "Terms.lean", all);
  REQUIRE(theorems.size() == terms.size());
  std::vector<std::string> guards;
  int alsoLowered = 0;
  for (const Theorem& theorem : theorems) {
    const std::string& text = terms[guards.size()];
    CAPTURE(text);
    const TermPtr term = statementIn(theorem)->args[0];
    const language::Value value = engines::interpret(term, Stop());
    const std::string leans = general_terms::spelled(text, true);
    // A tactic looks for the instance only once all the numerals have their types.
    const std::string decided = "@decide " + leans + " (by (try dsimp only); infer_instance)";
    guards.push_back(fmt::format("#guard ({}) = {}\n", isTruth(term->type) ? decided : leans,
                                 show(value, term->type)));
    const std::optional<engines::Failure> refusal = engines::attempt([&] {
      circuit::Circuit gates;
      circuit::Lowering lowering(gates, {.isGeneral = true});
      const TermPtr named = recognise(term, {});
      const circuit::Symbolic lowered = lowering.lower(*named);
      const auto read = [&](circuit::Node node) {
        if (!gates.constant(node)) throw language::Unsupported({}, "it is not constant");
        return *gates.constant(node);
      };
      const language::Value again = readValue(lowered, term->type, read);
      CHECK(again == value);
      ++alsoLowered;
    });
    CHECK((!refusal || refusal->cause == engines::Failure::Cause::unsupported ||
           refusal->detail == Overflow().what()));
  }
  CHECK(alsoLowered > std::ssize(terms) / 2);
  const std::string planted = "#guard (∑ x ∈ ({1, 2} : Finset Int), x) = 4\n";
  const Answer answer =
      Workspace({}, Stop())
          .check(fmt::format("{}{}{}", head, planted, fmt::join(guards, "")), {}, Stop());
  REQUIRE(answer.ending == Ending::finished);
  std::vector<std::string> errors;
  for (const Message& message : answer.messages)
    if (message.severity == Severity::error) errors.push_back(describe(message));
  CAPTURE(errors);
  REQUIRE(errors.size() == 1);
  CHECK(errors[0].starts_with(fmt::format("line {}:", std::ranges::count(head, '\n') + 1)));
}

TEST_CASE("both readers give the same verdict on every claim that we have") {
  if (!leanIsHere()) return;
  const auto claimsBy = [](ReadBy reader) {
    Readers readers({reader}, Stop());
    std::vector<Theorem> theorems = readers.readCatalogue(all);
    for (const char* file : {"claims/wall.lean", "claims/sneaky.lean", "claims/subtle.lean",
                             "unit/lean/false_claims.lean", "bench/Conjectures.lean"})
      std::ranges::move(readers.readFile(std::string(ADVOCATE_SOURCE_DIR "/tests/") + file, all),
                        std::back_inserter(theorems));
    return theorems;
  };
  const std::vector<Theorem> ours = claimsBy(ReadBy::builtin);
  const std::vector<Theorem> leans = claimsBy(ReadBy::lean);
  REQUIRE(ours.size() == leans.size());
  pipeline::Engines engines;
  for (const Rules& rules : {Rules(), Rules{.burns = 2, .stages = Stages::literal}}) {
    const engines::Request request{rules, rules == Rules() ? 4 : 2};
    const auto byCircuits = [&](const Theorem& theorem) -> engines::Finding {
      try {
        if (const auto* unread = std::get_if<language::Unsupported>(&theorem.statement))
          throw *unread;
        language::Prepared prepared(std::get<language::TermPtr>(theorem.statement),
                                    rules != Rules());
        return pipeline::BoundedCheck(engines, prepared.forCircuits(), request, {}).until({});
      } catch (const language::Unsupported& refusal) {
        return {refusal};
      }
    };
    std::size_t compared = 0;
    for (std::size_t i = 0; i < ours.size(); ++i) {
      CAPTURE(ours[i].place.file, ours[i].name, rules.burns);
      const engines::Finding expected = byCircuits(ours[i]);
      const engines::Finding found = byCircuits(leans[i]);
      if (std::holds_alternative<language::Unsupported>(expected.verdict)) continue;
      const auto* refusal = std::get_if<language::Unsupported>(&found.verdict);
      CHECK((refusal != nullptr ? refusal->what() : tests::summaryOf(found)) ==
            tests::summaryOf(expected));
      CHECK(found.engine == expected.engine);
      ++compared;
    }
    CHECK(compared >= ours.size() * 3 / 4);
  }
}

}  // namespace advocate::lean
