// Machines on which the right Lean is not simply the first on PATH, or the cache is not sound.
#include <fmt/format.h>
#include <sys/resource.h>

#include <csignal>

#include "lean-export/run/module_cache.hpp"
#include "tests/unit/lean/edited_modules.hpp"

namespace advocate::lean {
namespace {

// A PATH and a cache of its own, for as long as it lives.
class Machine {
 public:
  Machine() {
    for (const char* name :
         {"PATH", "XDG_CACHE_HOME", "ADVOCATE_MATHLIB", "ADVOCATE_CACHE_MB", "ELAN_HOME"}) {
      saved_[name] = environmentVariable(name);
    }
    setenv("PATH", (at("bin") + ":" + at("later")).c_str(), 1);
    setenv("XDG_CACHE_HOME", at("cache").c_str(), 1);
    setenv("ELAN_HOME", at("elan").c_str(), 1);
    unsetenv("ADVOCATE_MATHLIB");
    unsetenv("ADVOCATE_CACHE_MB");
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

std::string objectionIn(const std::string& folder) {
  return Workspace(folder, Stop())
      .check(fmt::format("import {}\ntheorem t : 1 = 1 := rfl", sigmaModule),
             std::array{std::string("t")}, Stop())
      .objection()
      .value_or("");
}

}  // namespace

TEST_CASE("elan is never run, and the toolchains that it has installed are chosen from") {
  if (!leanIsHere()) return;
  const Machine machine;
  const std::string work = machine.at("work");
  machine.install("bin", fmt::format("echo > '{}'", machine.at("fetched")));
  std::filesystem::create_hard_link(machine.at("bin/lean"), machine.at("bin/elan"));
  writeFile(work + "/lean-toolchain", "leanprover/lean4:v4.33.7\n");
  CHECK_THROWS_AS(leanForProject(work, Stop()), Unavailable);
  for (const std::string version : {"4.30.0", "4.33.2", "4.34.0"})
    machine.install("elan/toolchains/leanprover--lean4---v" + version + "/bin",
                    Machine::posingAs(version));
  CHECK(leanForProject(work, Stop()).version == "4.33.2");
  machine.install("elan/toolchains/leanprover--lean4---v4.33.7/bin", Machine::posingAs("4.33.7"));
  CHECK(leanForProject(work, Stop()).version == "4.33.7");
  writeFile(work + "/lean-toolchain", "leanprover/lean4:v4.30.0\n");
  CHECK(leanForProject(work, Stop()).version == "4.30.0");
  CHECK(leanForFiles(work, Stop()).version == "4.33.2");
  CHECK(!std::filesystem::exists(machine.at("fetched")));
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

TEST_CASE("a module that was cut short is told from a whole one, and is never kept") {
  if (!leanIsHere()) return;
  const Machine machine;
  const std::string whole =
      readFile(machine.real.programs / "../lib/lean/Init/Core.olean", maxModuleBytes);
  const std::string olean = machine.at("work/A.olean");
  const std::string restored = machine.at("restored/A.olean");
  writeFile(olean, whole);
  CHECK(!partCutShort(olean));
  keepInCache("A", olean);
  for (const std::size_t size :
       {std::size_t{0}, std::size_t{90}, std::size_t{102'400}, whole.size() - 16}) {
    writeFile(olean, whole.substr(0, size));
    CHECK(partCutShort(olean) == "A.olean");
    keepInCache("A", olean);
    REQUIRE(restoreFromCache("A", restored));
    CHECK((readFile(restored, maxModuleBytes) == whole));
  }
  writeFile(olean, whole);
  writeFile(machine.at("work/A.reading"), R"({"theorems": [)");
  CHECK(partCutShort(olean) == "A.reading");
}

TEST_CASE("a limit on the size of files is an error, and the next run does without it") {
  if (!leanIsHere()) return;
  const Machine machine;
  machine.install("bin");
  const auto objection = [] {
    Workspace workspace({}, Stop());
    workspace.provide("Long", "def long : String := \"" + std::string(60'000, 'a') + "\"");
    return workspace.check("import Long", {}, Stop()).objection().value_or("");
  };
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit small{61'000, usual.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &small);
  const std::string limited = objection();
  setrlimit(RLIMIT_FSIZE, &usual);
  std::signal(SIGXFSZ, handler);
  CHECK_THAT(limited, Catch::Matchers::EndsWith("it is larger than `ulimit -f` allows"));
  CHECK(objection().empty());
}

TEST_CASE("the cache drops what has gone unused the longest") {
  if (!leanIsHere()) return;
  const Machine machine;
  setenv("ADVOCATE_CACHE_MB", "1", 1);
  const std::string file = machine.at("work/entry.bytes");
  writeFile(file, std::string(400'000, 'a'));
  const auto age = [&] {
    for (const auto& entry :
         std::filesystem::directory_iterator(machine.at("cache/advocate/modules")))
      std::filesystem::last_write_time(entry, entry.last_write_time() - std::chrono::hours(1));
  };
  for (const char* name : {"first", "second"}) {
    keepInCache(name, file);
    age();
  }
  const std::string notes = machine.at("cache/advocate/modules/notes.txt");
  writeFile(notes, "mine");
  std::filesystem::last_write_time(notes,
                                   std::filesystem::last_write_time(notes) - std::chrono::hours(9));
  REQUIRE(restoreFromCache("first", file));
  keepInCache("third", file);
  CHECK(std::filesystem::exists(notes));
  CHECK(restoreFromCache("first", file));
  CHECK(!restoreFromCache("second", file));
  CHECK(restoreFromCache("third", file));
}

}  // namespace advocate::lean
