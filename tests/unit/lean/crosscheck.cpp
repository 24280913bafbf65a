// Mutants share a workspace only where none of them rests on another.
#include "lean-export/crosscheck/crosscheck.hpp"

#include <algorithm>

#include "lean-export/crosscheck/parts.hpp"
#include "tests/unit/lean/edited_modules.hpp"
#include "traces/read/read.hpp"

namespace advocate::lean {
namespace {

// The findings of the edited definitions, and of `others`.
std::map<std::string, Compared> findingsAfter(const std::vector<Edit>& edits,
                                              std::vector<std::string> others = {}) {
  const ScratchFolder folder;
  writeEdited(folder.path(), edits);
  for (const Edit& edit : edits) others.push_back(edit.name);
  Workspace workspace(folder.path(), Stop());
  std::map<std::string, Compared> byName;
  for (const Compared& finding : crosscheck(workspace, others, {}, Stop()).definitions) {
    byName[finding.name] = finding;
  }
  return byName;
}

void checkAllDiffer(const std::vector<Edit>& mutants,
                    const std::map<std::string, Compared>& found) {
  for (const Edit& mutant : mutants) {
    const Compared& finding = found.at(mutant.name);
    INFO(mutant.name << " " << describe(finding));
    CHECK(finding.result == Comparison::differs);
    CHECK(finding.input.find(mutant.name) != std::string::npos);
    CHECK(finding.theirs != finding.ours);
  }
}

}  // namespace

TEST_CASE("mutants of the outer definitions differ, and leave the rest equal") {
  if (!leanIsHere()) return;
  const std::vector<Edit> mutants{
      {"InBox", gameModule, "Jump N origin v", "v.1.natAbs ≤ N ∧ v.2.natAbs < N"},
      {"Nice", gameModule, "v ∈ h.dropLast", "v ∈ h"},
      {"Survives", gameModule, "∉ after.burned", "∉ (play A D n).burned"},
      {"SquareAdjacent", boundaryModule, "natAbs = 1", "natAbs ≤ 1"},
      {"IsBoundaryWall", wallModule, "w.1 ∈ B ∧ sideNeighbor", "w.1 ∈ B ∨ sideNeighbor"},
      {"previousWall", wallModule, "if behind ∈ B", "if behind ∈ B ∧ w.1.2 ≠ 10 ^ 6"},
      {"traceObstacles", wallModule, "i / 2 + 1", "(i + 1) / 2 + 1"},
      {"Columns", sigmaModule, "x k).natAbs ≤ 1", "x k).natAbs ≤ 2"},
      {"Deleted", sigmaModule, "b ∈ picks n x k", "b ∈ picks n x (k + 1)"},
      {"rowMin", sigmaModule, "min?.getD 0", "head?.getD 0"},
      {"rowMax", sigmaModule, "max?.getD 0", "max?.getD 1"}};
  const auto found = findingsAfter(mutants, {"nextWall", "wallHistory", "Escapes", "wallTrace"});
  checkAllDiffer(mutants, found);
  CHECK(describe(found.at("previousWall")) ==
        "differs\n"
        "input:    previousWall {v | v ∈ [(0, 999999)]} ((0, 1000000), (false, false))\n"
        "Lean:     ((0, 1000000), true, true)\n"
        "advocate: ((0, 999999), (false, false))");
  CHECK(found.at("nextWall").result == Comparison::equal);
  CHECK(found.at("wallHistory").result == Comparison::equal);
  CHECK(found.at("wallTrace").result == Comparison::differs);
  CHECK(found.at("Escapes").result == Comparison::undecided);
}

TEST_CASE("mutants of the inner definitions differ") {
  if (!leanIsHere()) return;
  const std::vector<Edit> mutants{
      {"Journey", gameModule, "h[0]? = some origin ∧ ", ""},
      {"current", gameModule, "getLast?", "head?"},
      {"step", gameModule, "A s.visited (s.burned ++ [D s.visited])", "A s.visited s.burned"},
      {"nextWall", wallModule, "if ahead ∈ B", "if ahead ∈ B ∨ diagonal ∈ B"},
      {"initialWall", wallModule, "⟨-1, 0⟩", "⟨-1, 1⟩"},
      {"wallObstacles", wallModule, "square.1 < 0", "square.1 ≤ 0"},
      {"sigma", sigmaModule, "sum < h * x h", "sum ≤ h * x h"}};
  const auto found = findingsAfter(mutants);
  checkAllDiffer(mutants, found);
  CHECK(found.at("nextWall").input == "nextWall {v | v ∈ [(1, 1)]} ((0, 0), (false, false))");
}

TEST_CASE("a walk that sees each burn a round late differs, and a sorry is no proof") {
  if (!leanIsHere()) return;
  const Edit late{"wallHistory", wallModule, "nextWall (wallObstacles burned)",
                  "nextWall (wallObstacles burned.dropLast)"};
  const Edit fresh{"bigSigma", freeModule, "if reentry = .fresh then", "if reentry = .resume then"};
  const auto found = findingsAfter(
      {late,
       fresh,
       {"SquareAdjacent", boundaryModule, "natAbs = 1", "natAbs = (⟨1, sorry⟩ : Fin 2).val"}});
  checkAllDiffer({late, fresh}, found);
  CHECK(found.at("wallHistory").input == "wallHistory [some (0, 1)]");
  CHECK(found.at("SquareAdjacent").result == Comparison::undecided);
}

TEST_CASE("harmless rewrites are equal on all inputs, and traces are confirmed over them") {
  if (!leanIsHere()) return;
  const ScratchFolder folder;
  writeEdited(
      folder.path(),
      {{"Jump", gameModule, "(v.1 - u.1).natAbs ≤ p ∧ (v.2 - u.2).natAbs ≤ p",
        "max (u.1 - v.1).natAbs (u.2 - v.2).natAbs ≤ p"},
       {"Nice", gameModule, "¬ (z = origin ∨ ∃ v ∈ h.dropLast, Jump p v z)",
        "(∀ v ∈ h.dropLast, ¬ Jump p v z) ∧ origin ≠ z"},
       {"sideNeighbor", boundaryModule, "(v.1 - 1, v.2)", "(-1 + v.1, 0 + v.2)"},
       {"oppositeSide", boundaryModule, "!negative", "negative == false"},
       {"nextWall", wallModule, "sideNeighbor ahead w.2",
        "sideNeighbor (wallOutside w) (tangentSide w.2)"},
       {"wallObstacles", wallModule, "square.1 < 0", "square.1 ≤ -1"},
       {"wallHistory", wallModule, "/-- The wall after these burns",
        "def twice (f : Wall → Wall) (w : Wall) := f (f w)\n/-- The wall after these burns"},
       {"wallHistory", wallModule, "advance (advance (wallHistory", "twice advance ((wallHistory"},
       {"traceObstacles", wallModule, "i / 2 + 1", "(i + 2) / 2"}});
  Workspace workspace(folder.path(), Stop());
  const std::vector<Recorded> traces = readTraces("[some (0, 3), some (1, 3), none]", "ledge");
  const Crosschecked findings = crosscheck(workspace, namesAffectedBy(workspace), traces, Stop());
  CHECK(findings.definitions.size() == namesOf(Game::wall).size());
  for (const Compared& finding : findings.definitions) {
    INFO(finding.name << " " << describe(finding));
    CHECK(finding.result == Comparison::equal);
  }
  CHECK(findings.traces.at(0).result == Comparison::agrees);
}

TEST_CASE("definitions that are written with Mathlib's absolute value are equal, and can differ") {
  if (!leanIsHere()) return;
  const std::string imports = "import Mathlib.Algebra.Order.Ring.Int\n/-!";
  const auto found =
      findingsAfter({{"Jump", gameModule, "/-!", imports},
                     {"Jump", gameModule, "(v.1 - u.1).natAbs ≤ p ∧ (v.2 - u.2).natAbs ≤ p",
                      "max |u.1 - v.1| |u.2 - v.2| ≤ p"},
                     {"InBox", gameModule, "Jump N origin v", "v.1.natAbs ≤ N ∧ |v.2| < N"},
                     {"SquareAdjacent", boundaryModule, "(v.1 - u.1).natAbs + (v.2 - u.2).natAbs",
                      "|v.1 - u.1| + (v.2 - u.2).natAbs"},
                     {"Columns", sigmaModule, "/-!", imports},
                     {"Columns", sigmaModule, "(x (k + 1) - x k).natAbs", "|x (k + 1) - x k|"}});
  for (const auto& [name, finding] : found) {
    INFO(name << " " << describe(finding));
    CHECK(finding.result == (name == "InBox" ? Comparison::differs : Comparison::equal));
  }
}

TEST_CASE("a file beside the walk is not equal merely because the walk has a right copy of it") {
  if (!leanIsHere()) return;
  const std::string copy(builtInModule(boundaryModule).value());
  const auto found =
      findingsAfter({{"nextWall", wallModule, "import " + std::string(boundaryModule), copy},
                     {"sideNeighbor", boundaryModule, "+ 1", "+ 7"}});
  CHECK_FALSE(found.at("sideNeighbor").passes());
}

TEST_CASE("no theorem at all is no pass") {
  CHECK(findingFrom("trace", Comparison::agrees, {}, {}, {}).result == Comparison::undecided);
}

// These laws are written in Lean, and not tabulated from the C++.
TEST_CASE("the definitions that obey the written laws have the C++ values") {
  if (!leanIsHere()) return;
  std::map<std::string, std::vector<Probe>> probes;
  for (const char* name : {"Jump", "InBox", "Journey", "Nice", "Survives", "SquareAdjacent", "play",
                           "IsBoundaryWall", "wallObstacles", "wallAngel", "traceObstacles"}) {
    const std::vector<Probe> all = probesOf(name, {});
    for (std::size_t i = 0; i < all.size(); i += 1 + all.size() / 8) probes[name].push_back(all[i]);
  }
  Workspace workspace({}, Stop());
  provideReference(workspace);
  auto results = runProbes(workspace, wallModule, probes, Stop());
  for (const auto& [name, list] : probes) {
    INFO(name);
    CHECK(results[name].agreed == list.size());
  }
}

TEST_CASE("a Lake project is checked over its own Mathlib, and its sources stay as they are") {
  if (!leanIsHere()) return;
  const ScratchFolder folder;
  writeProjectWithMathlib(folder.path());
  writeBelow(folder.path(), {{"src/" + pathOf(sigmaModule).string(),
                              "import Mathlib.Special\ndef own := special\n"}});
  const auto sources = [&] {
    std::vector<std::filesystem::path> paths;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder.path())) {
      if (entry.path().string().find("/.lake") == std::string::npos) paths.push_back(entry);
    }
    std::ranges::sort(paths);
    return paths;
  };
  const auto before = sources();
  Workspace workspace(folder.path(), Stop());
  const Answer answer = workspace.check(
      "import Definitions.Def_SneakyAngel_Sigma\nexample : own = 1 := rfl", {}, Stop());
  CHECK(answer.objection().value_or("").empty());
  CHECK(workspace.usesLake());
  CHECK_FALSE(workspace.stoodInForMathlib());
  CHECK(sources() == before);
}

}  // namespace advocate::lean
