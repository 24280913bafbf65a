#include "traces/read/read.hpp"

#include <limits>

#include "tests/catch.hpp"
#include "traces/read/lists.hpp"
#include "traces/read/scan.hpp"

using namespace advocate;

namespace {

const std::string wallStart = R"({"format":"advocate-trace","version":1,"game":"wall",)";

std::string refusalOf(const std::string& text) {
  try {
    readTraces(text, "f");
  } catch (const InputError& error) {
    return describe(error.place) + ": " + error.what();
  }
  return "accepted";
}

}  // namespace

TEST_CASE("numerals are read exactly, in every spelling of a whole number") {
  CHECK(wholeNumber("3.0") == 3);
  CHECK(wholeNumber("-0.30e1") == -3);
  CHECK(wholeNumber("1200E-2") == 12);
  CHECK(wholeNumber("0e99999999999") == 0);
  CHECK(wholeNumber("9007199254740993.0") == 9007199254740993);
  CHECK(wholeNumber("-9223372036854775808") == std::numeric_limits<Int>::min());
  CHECK(wholeNumber("9.223372036854775807e+18") == std::numeric_limits<Int>::max());
  for (const char* refused :
       {"3.5", "9007199254740993.5", "9223372036854775808", "1e19", "1e-1", "-9223372036854775809",
        "1e99999999999", "1e-99999999999", "1-2", "."}) {
    CAPTURE(refused);
    CHECK_THROWS_AS(wholeNumber(refused), std::invalid_argument);
  }
}

TEST_CASE("a trace as people save it reads as the clean one") {
  const Recorded trace =
      readTraces(
          "\uFEFF// saved on Windows\r\n{\t\"walls\": [[-1.0, 0, \"East\"]], /* first */\r\n"
          "\"burns\": [[0, 3.0], null], \"rules\": {\"steps\": 1.0, \"corner\": "
          "\"Diagonal-First\"},\r\n"
          "\"game\": \"Wall\", \"version\": 1.0, \"format\": \"advocate-trace\"} // done",
          "f")
          .at(0);
  CHECK(trace.rules == Rules{.steps = 1, .corner = Corner::diagonalFirst});
  CHECK(trace.burns == std::vector<Burn>{Point{0, 3}, std::nullopt});
  CHECK(trace.walls == std::vector{initialWall});
  CHECK_FALSE(trace.angel);
}

TEST_CASE("a burn list reads the same in each spelling") {
  const std::vector<Burn> burns{Point{0, 3}, std::nullopt, Point{-1, 4}};
  for (const char* text :
       {"[some (0, 3), none, some (-1, 4)]", "[.some ⟨0, 3⟩, Option.none, Option.some ((-1), 4),]",
        "[[0,3], null, [-1,4]]", "(0,3) none (−1,4.0)",
        "\uFEFF-- from Lean\r\n[some (0,\u00A03), /- a pass -/ none,\r\n\tsome (-1, 4)]\r\n"}) {
    CAPTURE(text);
    CHECK(readTraces(text, "f").at(0).burns == burns);
  }
  CHECK(readColumnList("[0, -1,-2]", "f") == std::vector<Int>{0, -1, -2});
  CHECK(readColumnList("0 1 2", "f") == std::vector<Int>{0, 1, 2});
}

TEST_CASE("each trace of JSON Lines knows its line") {
  const std::string line = wallStart + "\"burns\":[]}\n";
  const std::vector<Recorded> traces = readTraces(line + "\n" + line, "f");
  REQUIRE(traces.size() == 2);
  CHECK(describe(traces[1].place) == "f:3");
  CHECK(refusalOf(line + wallStart + "\"burns\":[7]}").starts_with("f:2:63: burns[0]:"));
}

TEST_CASE("a bad field is refused with its place and its cause") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"("burns":[[0,3.5]]})", "2:13: burns[0]: `3.5` is not a whole number"},
      {R"("burns":[null, [9223372036854775808,0]]})",
       "2:17: burns[1]: `9223372036854775808` does not fit in 64 bits"},
      {R"("burns":[[0,"3"]]})", "2:13: burns[0]: expected a whole number, not the string `3`"},
      {R"("burns":[[0,3,1]]})",
       "2:10: burns[0]: expected a square [x, y] or null, not a list of 3"},
      {R"("burns":[], "burns":[]})", "2:13: duplicate key `burns`"},
      {R"("burns":[], "rules":{"steps":1,"steps":1}})", "2:32: duplicate key `steps`"},
      {R"("burns":{}})", "2:1: burns: expected a list, not an object"},
      {R"("burns":[], "wall":[]})", "2:13: unknown field `wall`; expected one of"},
      {R"("burns":[], "rules":{"n":1}})",
       "2:22: rules: unknown rule `n`; the wall game has burns,"},
      {R"("burns":[], "rules":{"burns":5}})",
       "2:22: rules: rule `burns` must be a whole number from 1 to 4"},
      {R"("burns":[], "walls":[[0,0,"up"]]})", "2:27: walls[0]: unknown side `up`"},
      {R"("burns":[], "outcome":{"result":"won"}})", "2:24: outcome.result: unknown result `won`"},
      {R"("angel":[]})", "1:1: missing field `burns`"},
      {R"("burns":[[0,3],]})", "2:15: broken JSON: a comma with nothing after it"},
      {R"("burns":[[NaN,3]]})", "2:11: broken JSON: invalid literal, at `NaN`"},
      {R"("burns":[], "rules":{"steps":null}})",
       "2:22: rules.steps: expected a whole number, not null"},
      {R"("burns":[[0,3])", "2:15: broken JSON: unexpected end of input"},
      {R"("burns":[[0,1e999]]})", "2:18: broken JSON: number overflow"},
      {R"("burns":[]}})", "2:12: expected another trace or the end of the file"},
      {"\"burns\":" + std::string(100, '['), "2:72: nested deeper than the limit of 64"}};
  for (const auto& refused : cases) {
    const std::string expected = "f:" + refused.second;
    CHECK(refusalOf(wallStart + "\n" + refused.first).substr(0, expected.size()) == expected);
  }
}

TEST_CASE("what is no trace is called what it is") {
  CHECK(refusalOf(" // nothing\n") == "f: there is no trace in it");
  CHECK(refusalOf({"\xFF\xFE{\0", 4}) ==
        "f: this is UTF-16 or binary data; save the trace as UTF-8");
  CHECK(refusalOf(R"({"format":"advocate-trace","version":2})") ==
        "f:1:28: version: unknown version 2; this program reads version 1");
  CHECK(refusalOf("[some ⟨0, 3⟩, nil]") ==
        "f:1:15: expected a burn such as `some (0, 3)` or `none`, not `nil]`");
  CHECK(refusalOf("[some (0, 3)") == "f:1:13: expected `]`, not the end");
}

TEST_CASE("a report gives its counterexamples, with their names and marks") {
  const std::vector<Recorded> traces = readTraces(
      R"({"format":"advocate-report","version":1,"claims":[{"name":"fine","seconds":0.5},)"
      R"({"name":"wrong","counterexample":{"marks":{"walls":[2]},"trace":)" +
          wallStart + R"("burns":[[1,4]]}}}]})",
      "f");
  REQUIRE(traces.size() == 1);
  CHECK(traces[0].burns == std::vector<Burn>{Point{1, 4}});
  CHECK(traces[0].marks.title == "wrong");
  CHECK(traces[0].marks.walls == std::vector<Int>{2});
}
