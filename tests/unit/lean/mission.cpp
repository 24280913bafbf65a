#include "lean-export/publish/mission/mission.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "checker/catalogue/catalogue.hpp"
#include "lean-export/publish/mission/katex.hpp"
#include "tests/unit/lean/edited_modules.hpp"

namespace advocate::lean {
namespace {

// The files of a mission are checked as one text, since each start of Lean costs a second.
class MissionText {
 public:
  void addFile(const std::string& text, const std::string& opening, const std::string& closing) {
    std::istringstream lines(text);
    body_ += opening + "\n";
    for (std::string line; std::getline(lines, line);) {
      (line.starts_with("import ") ? imports_ : body_) += line + "\n";
    }
    body_ += closing + "\n";
  }

  [[nodiscard]] std::string text() const { return imports_ + body_; }

 private:
  std::string imports_;
  std::string body_;
};

// Elaborates every problem, and checks these problems' solutions against them.
void checkMission(Mission mission, const std::vector<std::string>& solved) {
  const std::map<std::string, std::string> files = missionFiles(mission);
  const nlohmann::json body = nlohmann::json::parse(files.at("submit-problem.json"));
  MissionText all;
  for (const nlohmann::json& problem : body.at("problems")) {
    const std::string preamble = problem.at("preamble");
    const std::string statement = problem.at("formal_statement");
    const std::string name = problem.at("theorem_name");
    const std::string& file = files.at("Theorems/Thm_" + replaced(name, ".", "_") + ".lean");
    CHECK(file == fmt::format("{}\n\n{}\n", preamble, statement));
    all.addFile(file, "section", "end");
  }
  std::vector<std::string> solutions;
  for (const std::string& name : solved) {
    const std::string space = replaced(name, ".", "_");
    all.addFile(files.at("Solutions/Sol_" + space + ".lean"), "namespace " + space,
                fmt::format("example : type_of% @{} := solution\nend {}", name, space));
    solutions.push_back(space + ".solution");
  }
  const ScratchFolder folder;
  writeBelow(folder.path(), files);
  writeBelow(folder.path(), lakeFiles());
  Workspace workspace(mission == Mission::sneaky ? folder.path() : "", Stop());
  CHECK_THAT(workspace.check(all.text(), solutions, Stop()).objection().value_or(""),
             Catch::Matchers::Equals(""));
}

}  // namespace

TEST_CASE("the paper's mission elaborates, and its solutions prove their problems") {
  if (!leanIsHere()) return;
  checkMission(Mission::sneaky, {"SneakyAngel.upward_vector_1", "SneakyAngel.sideways_vector_1",
                                 "SneakyAngel.free_vector_1"});
}

TEST_CASE("every problem of the paper's mission has a solution") {
  const std::map<std::string, std::string> files = missionFiles(Mission::sneaky);
  for (const auto& [path, text] : files) {
    CAPTURE(path);
    if (path.starts_with("Theorems/"))
      CHECK(files.contains(replaced(path, "Theorems/Thm", "Solutions/Sol")));
  }
}

TEST_CASE("the wall's mission elaborates, and its solutions prove their problems") {
  if (!leanIsHere()) return;
  checkMission(Mission::wall, {"AngelDevil.wall_vector_1", "AngelDevil.wall_vector_steps"});
}

TEST_CASE("every catalogue claim but no-return is a problem of one mission") {
  std::map<std::string, std::string> files = missionFiles(Mission::sneaky);
  files.merge(missionFiles(Mission::wall));
  for (const language::Theorem& theorem : catalogue()) {
    CHECK(files.contains("Theorems/Thm_" + replaced(theorem.fullName, ".", "_") + ".lean") ==
          (theorem.name != "no_return"));
  }
}

TEST_CASE("formulas in prose become KaTeX") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"For 1 ≤ k ≤ ⌈n/2⌉, the first k of σ_n.",
       R"(For $1 \le k \le \lceil n/2\rceil$, the first $k$ of $\sigma_n$.)"},
      {"An s-sneaky Angel is a king at (a, b)", "An $s$-sneaky Angel is a king at $(a, b)$"},
      {"within min(k, h - 1) of x_{h+k} or x_10",
       R"(within $\min(k, h - 1)$ of $x_{h+k}$ or $x_{10}$)"},
      {"the box [-9n, 9n]² (for n > 0)", "the box $[-9n, 9n]^2$ (for $n > 0$)"},
      {"n ≤ 1,000 or x ≤ 1.5", R"($n \le 1{,}000$ or $x \le 1.5$)"},
      {"- x is\n- y", "- $x$ is\n- $y$"}};
  for (const auto& [prose, expected] : cases) CHECK(withKatex(prose) == expected);
}

TEST_CASE("KaTeX, code and plain words are left as they are") {
  for (const std::string prose :
       {"$x + y$ and $$ n ≤ k $$", "`f x y` and\n```\nn + 1\n```",
        "I saw a wall, e.g. on pages 3-5.", "A don't in Lemma 10", "https://a.b/c_d/e", "(a, ) ⌈ +",
        "$ x", "", "J. H. Conway", "w/o (a) [1, 2]", "So:\n\n    f x = x + 1\n    g y"}) {
    CHECK(withKatex(prose) == prose);
  }
}

}  // namespace advocate::lean
