// Disproofs are scanned where they are made, in disproofs.cpp.
#include "lean-export/publish/prove2me.hpp"

#include <nlohmann/json.hpp>
#include <regex>

#include "lean-export/library/text.hpp"
#include "lean-export/publish/mission/mission.hpp"
#include "tests/catch.hpp"
#include "tests/unit/lean/exports.hpp"
#include "traces/read/read.hpp"
#include "traces/replay.hpp"

namespace advocate::lean {
namespace {

using Reasons = std::vector<std::string>;
using MissionFiles = std::map<std::string, std::string>;

Reasons refusalsOfProblem(const nlohmann::json& problem) {
  const std::string name = problem.at("theorem_name");
  const std::string statement = problem.at("formal_statement");
  const std::string preamble = problem.at("preamble");
  Reasons reasons = refusalsOf(preamble, Submission::preamble);
  if (!std::regex_match(name, std::regex(R"([A-Za-z_][\w.]*)"))) reasons.emplace_back("name");
  if (!isTitle(problem.at("theorem_title").get<std::string>())) reasons.emplace_back("title");
  if (!statement.starts_with("theorem " + name + " ") || !statement.ends_with(":= by sorry") ||
      refusalsOf(statement, Submission::preamble).size() != 1) {
    reasons.emplace_back("statement");
  }
  if (problem.value("natural_language_statement", "").empty()) reasons.emplace_back("words");
  return reasons;
}

Reasons refusalsOfDefinition(const nlohmann::json& body) {
  const std::string name = body.at("definition_name");
  Reasons reasons = refusalsOf(body.at("definition").get<std::string>(), Submission::lemmas);
  if (!std::regex_match(name, std::regex(R"([A-Za-z_]\w*)"))) reasons.emplace_back("name");
  if (!isTitle(body.at("definition_title").get<std::string>())) reasons.emplace_back("title");
  return reasons;
}

Reasons refusalsOfMission(const MissionFiles& files) {
  Reasons all;
  const auto add = [&](const Reasons& more) { all.insert(all.end(), more.begin(), more.end()); };
  for (const auto& [path, text] : files) {
    if (path.starts_with("submit-definition/"))
      add(refusalsOfDefinition(nlohmann::json::parse(text)));
    if (path.starts_with("Definitions/")) add(refusalsOf(text, Submission::lemmas));
    if (path.starts_with("Solutions/")) {
      add(refusalsOf(text, Submission::proof, textAfter(path, "Sol_", ".")));
    }
  }
  const nlohmann::json body = nlohmann::json::parse(files.at("submit-problem.json"));
  for (const nlohmann::json& problem : body.at("problems")) add(refusalsOfProblem(problem));
  return all;
}

}  // namespace

TEST_CASE("no mission holds anything that Prove2Me refuses") {
  CHECK_THAT(refusalsOfMission(missionFiles(Mission::sneaky)), Catch::Matchers::Equals(Reasons()));
  CHECK_THAT(refusalsOfMission(missionFiles(Mission::wall)), Catch::Matchers::Equals(Reasons()));
}

TEST_CASE(
    "every body names its environment, has its formulas in KaTeX, and cites authors and a URL") {
  const std::regex formula(R"(\$[^$]+\$|`[^`]+`)");
  for (const auto& [mission, author] :
       {std::pair(Mission::sneaky, "Logan Crone"), {Mission::wall, "Máthé"}}) {
    for (const auto& [path, text] : missionFiles(mission, {.isPrivate = true})) {
      if (!path.ends_with(".json")) continue;
      const nlohmann::json body = nlohmann::json::parse(text);
      CHECK(body.at("env") == "0df444a360eaa60ab8c11dca51a86af692955474");
      CHECK(body.at("private") == true);
      for (const nlohmann::json& item : body.value("problems", nlohmann::json::array({body}))) {
        const std::string source = item.at("source");
        const std::string words =
            item.value("theorem_title", "") + " " + item.value("natural_language_statement", "");
        const std::string prose = std::regex_replace(words, formula, "");
        CAPTURE(source, words);
        CHECK(source.find(author) != std::string::npos);
        CHECK(source.find("https://") != std::string::npos);
        CHECK(std::ranges::all_of(words, [](unsigned char c) { return c < 128; }));
        CHECK(prose.find_first_of("$_=<>+|/[") == std::string::npos);
      }
    }
  }
}

TEST_CASE("no export and no vector holds anything that Prove2Me refuses") {
  CHECK_THAT(refusalsOf(exportOfEveryGame().text, Submission::lemmas),
             Catch::Matchers::Equals(Reasons()));
  Document document;
  for (const Recorded& recorded : loadCorpus()) document.addNumbered("", complete(recorded), {});
  for (const Game game : allGames) {
    for (const Trace& trace : coveringVectors({game}, 3)) document.addNumbered("", trace, {});
  }
  document.addNumbered("", playWall({.steps = 1}, std::vector<Burn>(2)),
                       coveringSteps(Corner::sideFirst));
  CHECK_THAT(refusalsOf(document.text(), Submission::lemmas), Catch::Matchers::Equals(Reasons()));
}

TEST_CASE("a fault planted in a mission is found") {
  const std::string solution = "Solutions/Sol_SneakyAngel_upward_vector_1.lean";
  const std::string problems = "submit-problem.json";
  const std::string definition = "submit-definition/1-SneakyAngel_Sigma.json";
  const std::string lone = "it needs one `theorem solution` outside any namespace";
  const std::vector<std::array<std::string, 4>> faults{
      {solution, "\nopen ", "\nlocal macro \"x\" : term => `(1)\nopen ",
       "`macro` is metaprogramming"},
      {solution, "\nopen ", "\nrun_cmd pure ()\nopen ", "`run_cmd` is metaprogramming"},
      {solution, "import ", "prelude import ", "`prelude` is metaprogramming"},
      {solution, "decide +kernel", "native_decide", "`native_decide` brings an axiom"},
      {solution, "decide +kernel", "decide +native", "`native_decide` brings an axiom"},
      {solution, "by decide +kernel", "sorry", "`sorry` brings an axiom"},
      {solution, "\nopen ", "\naxiom wish : False\nopen ", "`axiom` brings an axiom"},
      {solution, "\nopen ", "\nnamespace A.B\nend B\nopen ", lone},
      {solution, "theorem solution", "theorem answer", lone},
      {solution, "import ", "import Theorems.Thm_SneakyAngel_upward_vector_1\nimport ",
       "it imports its target, Theorems.Thm_SneakyAngel_upward_vector_1"},
      {solution, "import ", "import Advocate.Mathlib\nimport ", "it imports Advocate.Mathlib"},
      {problems, "\\nopen ", "\\ndef f := 1\\nopen ", "a preamble defines `f`"},
      {problems, "sigma5_captures", "σ5_captures", "name"},
      {problems, "Test vector 1 ", std::string(200, 'x'), "title"},
      {problems, ":= by sorry", ":= sorry", "statement"},
      {problems, "natural_language_statement", "words", "words"},
      {definition, "\"SneakyAngel_Sigma\"", "\"SneakyAngel.Sigma\"", "name"},
      {definition, "The Devil's strategy $", std::string(200, 'x'), "title"},
      {definition, "(picks n x k).min?.getD 0", "sorry", "`sorry` brings an axiom"}};
  const MissionFiles sound = missionFiles(Mission::sneaky);
  for (const auto& [path, from, to, reason] : faults) {
    CAPTURE(to);
    MissionFiles files{{problems, R"({"problems": []})"}};
    files[path] = replaced(sound.at(path), from, to);
    CHECK_THAT(refusalsOfMission(files), Catch::Matchers::VectorContains(reason));
  }
}

TEST_CASE(
    "a proof may import other theorems and speak of anything in comments; a disproof may import "
    "none") {
  const std::string text =
      "import Theorems.Thm_other\n/-- No macro. -/\ntheorem solution (h' : True) : True := h' -- "
      "sorry";
  CHECK_THAT(refusalsOf(text, Submission::proof, "target"), Catch::Matchers::Equals(Reasons()));
  CHECK(refusalsOf(text, Submission::disproof) == Reasons{"it imports Theorems.Thm_other"});
}

TEST_CASE("a helper may have any name") {
  CHECK(refusalsOf("def φ := 1\ndef norm' := 2\ntheorem a₁ : φ = 1 := rfl", Submission::lemmas)
            .empty());
}

TEST_CASE("a copy of a published module may differ in comments, spacing and theorems alone") {
  const std::string text = "import A\nnamespace N\ndef f (n : Nat) := n + 1\nend N\n";
  for (const auto& [from, to] : {std::pair("import", "-- A heading\nimport"),
                                 {"\n", "\r\n\r\n"},
                                 {"def", "/-- Adds one. -/\ndef"},
                                 {" + ", "+"},
                                 {"end", "@[simp] theorem t : f 0 = 1 := rfl\nend"}}) {
    CHECK(definingWords(replaced(text, from, to)) == definingWords(text));
  }
  for (const auto& [from, to] : {std::pair("+ 1", "+ 2"),
                                 {"import A", "import B"},
                                 {"def", "private def"},
                                 {"def", "@[irreducible] def"},
                                 {"def", "local notation \"Nat\" => Int\ndef"},
                                 {"end", "def g := 0\nend"}}) {
    CHECK(definingWords(replaced(text, from, to)) != definingWords(text));
  }
}

}  // namespace advocate::lean
