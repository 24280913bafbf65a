#include <fmt/format.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <future>

#include "checker/support/files.hpp"
#include "lean-export/certify/proof/library.hpp"
#include "lean-export/library/modules.hpp"
#include "tests/lean_support.hpp"

namespace advocate::lean {
namespace fs = std::filesystem;
using Names = std::vector<std::string>;

TEST_CASE("imports are read past comments and modifiers, and no further than the header") {
  CHECK(importsOf("/- import A /- import B -/ -/ module -- import C\r\npublic meta import D.E--x\n"
                  "import all «F g».H\ndef x := 1\nimport I") == Names{"D.E", "F g.H"});
}

TEST_CASE("imports are read from a text that has no other tokens to give") {
  CHECK(importsOf("-- caf\xE9\nimport A\nimport B\n\"never closed") == Names{"A", "B"});
  CHECK(importsOf("import A /- never closed") == Names{"A"});
}

TEST_CASE("a proof gets the laws that it names or triggers, and none for a comment") {
  CHECK(libraryFor({.tactics = "-- Proof.origin_eq\nrfl"}).empty());
  const std::string text =
      libraryFor({.tactics = "exact Proof.jump_wider", .triggered = {"Proof.next_cases"}});
  for (const char* part : {"theorem Proof.jump_wider", "theorem Proof.jump_iff",
                           "def Proof.Follows", "grind_pattern Proof.next_cases"})
    CHECK(text.find(part) != std::string::npos);
  CHECK(text.find("Proof.previous_cases") == std::string::npos);
}

TEST_CASE("only a theorem with a real proof counts as proved") {
  if (!leanIsHere()) return;
  const Names theorems{"good", "wrong", "unfinished", "native", "assumed", "absent"};
  const Answer answer = Workspace({}, Stop())
                            .check(R"(import Mathlib.Data.Fintype.Prod
import Definitions.Def_AngelDevil_WallWalk
import Definitions.Def_SneakyAngel_Sigma
theorem wrong : 1 = 2 := by decide
lemma good (B : Set (ℤ × ℕ)) : B ⊆ B ∧ |(-2 : ℤ)| = 2 ∧ Monotone (id : ℕ → ℕ) :=
  ⟨fun _ h => h, rfl, fun _ _ h => h⟩
theorem unfinished : True := sorry
theorem native : 2 < 3 := by native_decide
axiom wish : False
theorem assumed : False := wish)",
                                   theorems, Stop());
  for (const std::string& theorem : theorems) CHECK(answer.proves(theorem) == (theorem == "good"));
  CHECK(answer.ending == Ending::finished);
  CHECK(answer.objection().value_or("").starts_with("line 4: "));
}

TEST_CASE("a crash, a time-out and a broken import are told apart") {
  if (!leanIsHere()) return;
  const ScratchFolder folder;
  fs::create_directory(folder.path() / "Definitions");
  writeFile(folder.path() / pathOf(sigmaModule), "\ndef sigma : Nat := nonsense\n");
  writeFile(folder.path() / "Loop.lean", "import Loop\n");
  Workspace workspace(folder.path(), Stop());
  CHECK(workspace.check("#eval (IO.Process.exit 7 : IO Unit)", {}, Stop()).cause ==
        "Lean crashed with exit code 7");
  CHECK(workspace.check("#eval IO.sleep 100000", {}, Stop().within(0.3)).ending ==
        Ending::timedOut);
  CHECK(workspace.check("import Loop", {}, Stop()).cause == "circular imports: Loop → Loop");
  CHECK(workspace.check("import Nowhere", {}, Stop()).ending == Ending::brokenImport);
  const Answer broken = workspace.check("import Definitions.Def_SneakyAngel_Sigma", {}, Stop());
  CHECK(broken.ending == Ending::brokenImport);
  CHECK(broken.cause.find("Def_SneakyAngel_Sigma.lean:2:20: ") != std::string::npos);
}

TEST_CASE("autoImplicit is off in the user's modules") {
  if (!leanIsHere()) return;
  const ScratchFolder folder;
  writeFile(folder.path() / "Loose.lean", "theorem same : v = v := rfl\n");
  const Answer answer =
      Workspace("", toolchainFor(folder.path(), Stop())).check("import Loose", {}, Stop());
  CHECK(answer.ending == Ending::brokenImport);
  CHECK(answer.cause.find("Loose.lean:1:16: ") != std::string::npos);
}

TEST_CASE("a chain of imports shares one allowance of time") {
  if (!leanIsHere()) return;
  const ScratchFolder folder;
  for (int link = 1; link <= 8; ++link) {
    writeFile(folder.path() / fmt::format("M{}.lean", link),
              fmt::format("import {}\n#eval IO.sleep 400\n",
                          link == 1 ? "Init" : fmt::format("M{}", link - 1)));
  }
  Workspace workspace("", toolchainFor(folder.path(), Stop()));
  workspace.allow(3);
  CHECK(workspace.check("import M8", {}, Stop()).ending == Ending::timedOut);
}

TEST_CASE(
    "what a program starts counts towards the limit, and one that was crowded out runs again") {
  const ScratchFolder folder;
  const auto taking = [&](int megabytes) {
    const std::string script =
        fmt::format("dd if=/dev/zero bs={}M count=1 2> /dev/null | sleep 2; true", megabytes);
    return runProgram({{"/bin/sh", "-c", script}, folder.path()}, Stop()).stopped;
  };
  const Int usual = memoryLimit();
  releaseFreedMemory();
  setMemoryLimit(heldMemory() + 100 * megabyte);
  CHECK(taking(150) == StopCause::memory);
  auto other = std::async(std::launch::async, taking, 70);
  CHECK(!taking(70));
  CHECK(!other.get());
  setMemoryLimit(usual);
}

TEST_CASE("a program's own children end when we are killed") {
  std::array<int, 2> ends{};
  REQUIRE(pipe(ends.data()) == 0);
  const ScratchFolder folder;
  const pid_t parent = fork();
  if (parent == 0) {
    dup2(ends[1], 9);
    runProgram({{"/bin/sh", "-c", "sleep 600 & echo >&9; wait"}, folder.path()}, Stop());
    _exit(0);
  }
  close(ends[1]);
  char started = 0;
  REQUIRE(read(ends[0], &started, 1) == 1);
  kill(parent, SIGKILL);
  waitpid(parent, nullptr, 0);
  alarm(60);
  CHECK(read(ends[0], &started, 1) == 0);  // The pipe ends once no process holds it.
  alarm(0);
  close(ends[0]);
}

}  // namespace advocate::lean
