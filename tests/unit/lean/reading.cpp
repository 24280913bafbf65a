#include "checker/language/build.hpp"
#include "lean-export/read/lean_reader.hpp"
#include "lean-export/read/project.hpp"
#include "tests/unit/lean/edited_modules.hpp"

namespace advocate::lean {
namespace fs = std::filesystem;
namespace {

// With no time at all for Lean, a file can be read only from the cache.
std::vector<LeanTheorem> readBelow(const fs::path& file, std::optional<double> seconds) {
  LeanReader reader("", Toolchains(Stop()).of(projectOf(file, "")), seconds, Stop());
  return reader.readText(file, readFile(file, maxModuleBytes));
}

bool runsOutOfTime(const fs::path& file) {
  try {
    readBelow(file, 0);
  } catch (const Unread& failure) {
    return failure.cutShort;
  }
  return false;
}

}  // namespace

TEST_CASE("Lean reads each content once, and a time-out is not remembered") {
  if (!leanIsHere()) return;
  const ScratchFolder folder;
  const fs::path low = folder.path() / "Lib/Low.lean";
  const fs::path high = folder.path() / "Lib/High.lean";
  const std::string unique = "import Init -- " + folder.path().string() + "\n";
  writeBelow(folder.path(),
             {{"Definitions/README", ""},
              {"Lib/Low.lean", unique + "def AngelDevil.origin : Int × Int := (1, 1)\n"},
              {"Lib/High.lean",
               "import Lib.Low\nnamespace A\n/-- Its words. -/\n@[simp]\nprivate theorem b.c :\n"
               "  AngelDevil.origin = (1, 1) := by\n  unknown (\n  tactic\n\n-- Not its line.\n"}});
  CHECK(runsOutOfTime(high));
  readBelow(high, std::nullopt);
  CHECK(!runsOutOfTime(low));

  const LeanTheorem read = readBelow(high, 0).at(0);
  CHECK(read.theorem.name == "b.c");
  CHECK(read.theorem.fullName == "A.b.c");
  CHECK(read.theorem.docstring == "Its words.");
  CHECK(describe(read.theorem.place) == high.string() + ":5:9");
  CHECK(std::pair(read.theorem.firstLine, read.theorem.lastLine) == std::pair(3, 8));
  // This `origin` has only the name of the game's.
  CHECK(!anyUnfolded(*read.decode([](const auto&) { return true; }),
                     [](const language::Term& part) { return part.builtin != nullptr; }));

  writeFile(low, unique + "def AngelDevil.origin : Int × Int := (2, 2)\n");
  CHECK(runsOutOfTime(high));
}

TEST_CASE("a Lake project that is not set up is read over the stand-in, and left as it is") {
  if (!leanIsHere() || !environmentVariable("ADVOCATE_MATHLIB").empty()) return;
  const ScratchFolder folder;
  writeBelow(folder.path(),
             {{"lakefile.toml", "name = \"user\"\n[[require]]\nname = \"mathlib\"\n"}});
  Toolchains toolchains{Stop()};
  const Toolchain toolchain = toolchains.of(projectOf(folder.path() / "A/B.lean", ""));
  CHECK(toolchain.mathlibProject.empty());
  CHECK(toolchain.sources.at(0) == folder.path());
  CHECK(toolchains.warnings().at(0).message.find("lake update") != std::string::npos);
  CHECK(!fs::exists(folder.path() / ".lake"));
}

}  // namespace advocate::lean
