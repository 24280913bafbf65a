#include "traces/replay.hpp"

#include <nlohmann/json.hpp>

#include "checker/rules/wall_game.hpp"
#include "checker/support/files.hpp"
#include "tests/catch.hpp"
#include "traces/read/read.hpp"
#include "traces/words.hpp"
#include "traces/write.hpp"

using namespace advocate;

namespace {

Recorded ledge() {
  return readTraceFile(ADVOCATE_SOURCE_DIR "/traces/corpus/wall-around-a-ledge.json").at(0);
}

std::string differenceIn(const Recorded& recorded) {
  const std::optional<Difference> found = firstDifference(recorded, complete(recorded));
  return found ? found->path + " " + found->recorded + " " + found->computed : "none";
}

}  // namespace

TEST_CASE("each trace of the corpus replays, survives writing, and has its reason") {
  const std::string reasons = readFile(ADVOCATE_SOURCE_DIR "/traces/corpus/README.md", 100'000);
  const std::vector<Recorded> corpus = loadCorpus();
  CHECK(corpus.size() == traceFiles({ADVOCATE_SOURCE_DIR "/traces/corpus"}).files.size());
  for (const Recorded& recorded : corpus) {
    CAPTURE(recorded.place.file);
    CHECK(differenceIn(recorded) == "none");
    CHECK(reasons.find(recorded.place.file.substr(std::size("corpus"))) != std::string::npos);
    const Trace trace = complete(recorded);
    const Recorded again = readTraces(traceLine(trace), "again").at(0);
    CHECK(complete(again) == trace);
    CHECK(differenceIn(again) == "none");
    CHECK(nlohmann::json::parse(traceDocument(trace)) == nlohmann::json::parse(traceLine(trace)));
  }
}

TEST_CASE("replay names the difference that comes first in the game") {
  Recorded recorded = ledge();
  recorded.firstNotNice.emplace(2);
  CHECK(differenceIn(recorded) == "outcome.first_not_nice 2 null");
  recorded.move = 4;
  CHECK(differenceIn(recorded) == "outcome.move 4 3");
  recorded.result = Result::trapped;
  CHECK(differenceIn(recorded) == R"(outcome.result "trapped" "open")");
  recorded.walls->push_back(initialWall);
  CHECK(differenceIn(recorded) == R"(walls[7] [-1,0,"east"] nothing)");
  recorded.angel->resize(2);
  CHECK(differenceIn(recorded) == "angel[2] nothing [1,2]");
  recorded.walls->at(4).side = Side::north;
  CHECK(differenceIn(recorded) == R"(walls[4] [1,3,"north"] [1,3,"south"])");
}

TEST_CASE("walking backwards catches a wrong wall, and skips a wall that is no boundary") {
  Trace trace = complete(ledge());
  CHECK(walkBackwards(trace).undone == 6);
  trace.walls[4].side = Side::north;
  CHECK(walkBackwards(trace).failure == 3);
  const BackwardWalk burnedUnderHer = walkBackwards(playWall({}, std::vector<Burn>{origin}));
  CHECK(burnedUnderHer.undone == 1);
  CHECK_FALSE(burnedUnderHer.failure);
}

TEST_CASE("in ITF every state sets every variable, and every integer is a bigint") {
  using nlohmann::json;
  for (const Recorded& recorded : loadCorpus()) {
    const json itf = json::parse(traceItf(complete(recorded)));
    REQUIRE(itf["states"].size() == recorded.angel->size());
    CHECK(itf["#meta"]["varTypes"].size() == itf["vars"].size());
    for (json state : itf["states"]) {
      state.erase("#meta");
      REQUIRE(state.size() == itf["vars"].size());
      for (const json& name : itf["vars"]) REQUIRE(state.contains(name.get<std::string>()));
    }
    json last = itf["states"].back();
    last.erase("#meta");
    for (const json& leaf : last.flatten()) REQUIRE_FALSE(leaf.is_number());
  }
  const Trace far =
      playWall({}, std::vector<Burn>{Point{9007199254740993, -12}, Point{9007199254740993, -12}});
  CHECK(json::parse(traceItf(far))["states"][2] == json::parse(R"({
    "#meta": {"index": 2}, "round": {"#bigint": "2"}, "result": "open",
    "angel": {"#tup": [{"#bigint": "0"}, {"#bigint": "4"}]},
    "burned": {"#set": [{"#tup": [{"#bigint": "9007199254740993"}, {"#bigint": "-12"}]}]},
    "wall": {"#tup": [{"#tup": [{"#bigint": "-1"}, {"#bigint": "4"}]}, "east"]}})"));
}

TEST_CASE("a game that is open at the limit of a trace says that this is the limit") {
  Trace trace{.game = Game::free};
  trace.angel.resize(20'000'001);
  trace.outcome = {.result = Result::open, .move = 20'000'000};
  CHECK(outcomeInWords(trace) ==
        "open at (0, 0) after 20000000 moves, which is the limit of a trace");
  trace.outcome.result = Result::trapped;
  CHECK(outcomeInWords(trace) == "trapped at (0, 0) after 20000000 moves");
  trace.outcome = {.result = Result::open, .move = 19'999'999};
  CHECK(outcomeInWords(trace) == "open at (0, 0) after 19999999 moves");
}
