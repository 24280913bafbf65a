// Machines on which the right Lean is not simply the first on PATH, or the cache is not sound.
#include <fmt/format.h>

#include "tests/unit/lean/edited_modules.hpp"

namespace advocate::lean {
namespace {

// A PATH and a cache of its own, for as long as it lives.
class Machine {
 public:
  Machine() {
    for (const char* name : {"PATH", "XDG_CACHE_HOME", "ADVOCATE_MATHLIB"}) {
      saved_[name] = environmentVariable(name);
    }
    setenv("PATH", (at("bin") + ":" + at("later")).c_str(), 1);
    setenv("XDG_CACHE_HOME", at("cache").c_str(), 1);
    unsetenv("ADVOCATE_MATHLIB");
    writeBelow(at("work"), {{pathOf(sigmaModule), "def own := 1"}});
  }
  ~Machine() {
    for (const auto& [name, value] : saved_) setenv(name.c_str(), value.c_str(), 1);
  }
  Machine(const Machine&) = delete;
  Machine& operator=(const Machine&) = delete;

  [[nodiscard]] std::string at(const std::string& path) const { return home_.path() / path; }

  /// A `lean` in this folder that runs `first`, and then the real one.
  void install(const std::string& folder, const std::string& first = "") const {
    writeBelow(at(folder), {{"lean", fmt::format("#!/bin/sh\n{}\nexec '{}' \"$@\"\n", first,
                                                 (real.programs / "lean").string())}});
    std::filesystem::permissions(at(folder + "/lean"), std::filesystem::perms::owner_all);
  }

  /// Makes a `lean` give another version as its own.
  static std::string posingAs(const std::string& version) {
    return fmt::format("[ $1 = --version ] && echo 'Lean (version {}, Release)' && exit", version);
  }

  const Installation real = leanForFiles({}, Stop());

 private:
  ScratchFolder home_;
  std::map<std::string, std::string> saved_;
};

constexpr const char* cachedLean = "cache/advocate/lean-4.33/bin";
constexpr const char* likeElan = "[ -f lean-toolchain ] || { echo no default toolchain; exit 1; }";

std::string objectionIn(const std::string& folder) {
  return Workspace(folder, Stop())
      .check(fmt::format("import {}\ntheorem t : 1 = 1 := rfl", sigmaModule),
             std::array{std::string("t")}, Stop())
      .objection()
      .value_or("");
}

}  // namespace

TEST_CASE("a Lean that runs only beside a lean-toolchain is found through the workspace") {
  if (!leanIsHere()) return;
  const Machine machine;
  machine.install("bin", likeElan);
  CHECK_THROWS_WITH(objectionIn(machine.at("work")),
                    Catch::Matchers::StartsWith("Lean did not run: "));
  writeFile(machine.at("work/lean-toolchain"), "leanprover/lean4:v4.33.1\n");
  CHECK(objectionIn(machine.at("work")).empty());
  writeFile(machine.at("work/lakefile.toml"),
            "name = \"a\"\n[[lean_lib]]\nname = \"Definitions\"\n");
  CHECK(objectionIn(machine.at("work")).empty());
  machine.install(cachedLean);
  CHECK(objectionIn("").empty());
}

TEST_CASE("an old Lean is the last resort, unless a Lake project names it") {
  if (!leanIsHere()) return;
  const Machine machine;
  const std::string work = machine.at("work");
  machine.install("bin", Machine::posingAs("4.9.0"));
  machine.install("later", Machine::posingAs("4.30.0"));
  CHECK(leanForFiles(work, Stop()).version == "4.30.0");
  machine.install(cachedLean);
  CHECK(leanForFiles(work, Stop()).version == machine.real.version);
  CHECK(leanForProject(work, Stop()).version == machine.real.version);
  writeFile(work + "/lean-toolchain", "leanprover/lean4:v4.30.0\n");
  CHECK(leanForFiles(work, Stop()).version == machine.real.version);
  CHECK(leanForProject(work, Stop()).version == "4.30.0");
}

TEST_CASE("a program that only claims to be Lean proves nothing") {
  if (!leanIsHere()) return;
  const Machine machine;
  machine.install("bin", Machine::posingAs("4.33.0") + "; exit 0");
  CHECK_THROWS_AS(objectionIn(""), Unavailable);
  machine.install(
      "bin", fmt::format("{}; echo '{}'; exit 0", Machine::posingAs("4.33.0"), machine.at("")));
  CHECK(objectionIn("") == "line 3: t was not audited");
}

TEST_CASE("ADVOCATE_MATHLIB lends a project's Mathlib, and is never passed over") {
  if (!leanIsHere()) return;
  const Machine machine;
  machine.install("bin");
  setenv("ADVOCATE_MATHLIB", machine.at("lender").c_str(), 1);
  CHECK_THROWS_AS(objectionIn(""), Unavailable);
  writeProjectWithMathlib(machine.at("lender"));
  Workspace workspace({}, Stop());
  CHECK_THAT(workspace.check("import Mathlib.Special\nexample : special = 1 := rfl", {}, Stop())
                 .objection()
                 .value_or(""),
             Catch::Matchers::Equals(""));
  CHECK(workspace.check("import Mathlib.Absent", {}, Stop()).ending == Ending::brokenImport);
}

TEST_CASE("a damaged module in the cache is compiled again") {
  if (!leanIsHere()) return;
  const Machine machine;
  machine.install("bin");
  REQUIRE(objectionIn("").empty());
  std::map<std::string, std::string> sound;
  for (const auto& entry :
       std::filesystem::directory_iterator(machine.at("cache/advocate/modules"))) {
    sound[entry.path().extension()] = entry.path();
  }
  for (const auto& [ending, damage] : std::vector<std::pair<std::string, std::string>>{
           {".olean", "cut"}, {".private", "overwritten"}, {".server", "lost"}, {".seal", "cut"}}) {
    CAPTURE(ending);
    const std::string& file = sound.at(ending);
    const std::string bytes = readFile(file, maxModuleBytes);
    const std::string half = bytes.substr(0, bytes.size() / 2);
    writeFile(file,
              damage == "cut" ? half : half + std::string(bytes.size() - half.size(), '\xff'));
    if (damage == "lost") std::filesystem::remove(file);
    CHECK(objectionIn("").empty());
    CHECK((readFile(file, maxModuleBytes) == bytes));
  }
  const auto written = std::filesystem::last_write_time(sound.at(".olean"));
  CHECK(objectionIn("").empty());
  CHECK((std::filesystem::last_write_time(sound.at(".olean")) == written));
}

}  // namespace advocate::lean
