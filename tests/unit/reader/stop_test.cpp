#include "checker/reader/commands.hpp"
#include "checker/reader/elaborate/elaborator.hpp"
#include "checker/support/files.hpp"
#include "lean-export/run/process.hpp"
#include "tests/unit/reader/reading.hpp"

namespace advocate::reader {

TEST_CASE("each stage of reading ends on a stop that is already due") {
  const std::atomic<bool> interrupted = true;
  const Stop due(interrupted);
  CHECK_THROWS_AS(Reader({}, due).readText("test.lean", "example : True := trivial"), Stopped);
  CHECK_THROWS_AS(Reader({}, Stop().within(0)).readTerm("1"), Stopped);
  CHECK_THROWS_AS(tokenize("test.lean", "1 < 2", due), Stopped);

  TokenFile file = tokenize("test.lean", "1 < 2", Stop());
  Cursor in(file, 0, file.tokens.size() - 1);
  Cursor again = in;
  const SyntaxPtr syntax = parseTerm(in);
  file.poller = Poller(due);
  CHECK_THROWS_AS(parseTerm(again), Stopped);
  CHECK_THROWS_AS(splitCommands(file), Stopped);

  const NameTable library;
  CHECK_THROWS_AS(Elaborator(Names(library, builtinModules), {}, {}, {}, due).closedTerm(*syntax),
                  Stopped);
}

TEST_CASE("a stop that falls due in an import ends the reading, and spoils no later one") {
  const lean::ScratchFolder folder;
  writeFile(folder.path() / "Long.lean", "/-" + repeated("long ", 50'000) + "-/ def two := 2");
  int pollsLeft = 50;  // More than the importing text takes, and fewer than the comment does.
  const std::function<bool()> wanted = [&] { return --pollsLeft != 0; };
  Reader reader({folder.path()}, Stop().unless(wanted));
  const std::string text = "import Long example : two = 2 := rfl";
  CHECK_THROWS_AS(reader.readText("test.lean", text), Stopped);
  CHECK(summary(reader.readText("test.lean", text).at(0)) == "two = 2");
}

}  // namespace advocate::reader
