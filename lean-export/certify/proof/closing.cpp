#include "lean-export/certify/proof/closing.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "checker/language/build.hpp"
#include "lean-export/library/modules.hpp"
#include "lean-export/library/text.hpp"

namespace advocate::lean {

using namespace language;

namespace {

enum class Use {
  rewriting,  ///< It gives the form in which the prover has the name.
  meaning,    ///< It says what the name means, in terms of others.
  geometry,   ///< It goes through the four sides, which is slow.
};

struct Law {
  std::string_view name;
  Use use;
  std::string_view lemmas;
  std::vector<std::string_view> brings;  ///< The names that it writes this one with.
};

const std::vector<Law> laws{
    {"Survives", Use::rewriting, "AngelDevil.Survives", {"current", "Jump"}},
    {"current", Use::rewriting, "Proof.current_at", {"wallOutside"}},
    {"traceObstacles", Use::rewriting, "Proof.obstacles_at, Proof.halves", {"wallObstacles"}},
    {"wallHistory",
     Use::rewriting,
     "Proof.history_at, Proof.history_nil, Proof.history_append",
     {"initialWall"}},
    {"initial", Use::rewriting, "AngelDevil.initial", {"origin"}},
    {"InBox", Use::rewriting, "Proof.box_iff", {"Jump", "origin"}},
    {"origin", Use::rewriting, "Proof.origin_eq"},
    {"initialWall", Use::rewriting, "Proof.start_eq"},
    {"boundaryWalls", Use::rewriting, "Proof.outline_iff", {"sideNeighbor"}},
    {"exposedSides", Use::rewriting, "Proof.exposed_iff", {"sideNeighbor"}},
    {"nextWall",
     Use::geometry,
     "Proof.Follows",
     {"sideNeighbor", "tangentSide", "oppositeSide", "Jump", "wallOutside", "IsBoundaryWall"}},
    {"previousWall",
     Use::geometry,
     "Proof.Follows",
     {"sideNeighbor", "tangentSide", "oppositeSide"}},
    {"wallObstacles", Use::meaning, "Proof.obstacles_iff"},
    {"Jump", Use::meaning, "Proof.jump_iff"},
    {"SquareAdjacent", Use::meaning, "Proof.adjacent_iff"},
    {"IsBoundaryWall", Use::meaning, "Proof.boundary_iff", {"sideNeighbor"}},
    {"wallOutside", Use::meaning, "Proof.outside_eq", {"sideNeighbor"}},
    {"sideNeighbor", Use::geometry, "Proof.neighbor_eq"},
    {"tangentSide", Use::geometry, "Proof.tangent_eq"},
    {"oppositeSide", Use::geometry, "Proof.opposite_eq"}};

using Names = std::vector<std::string>;

Names operator+(Names first, const Names& second) {
  for (const std::string& name : second)
    if (std::ranges::count(first, name) == 0) first.push_back(name);
  return first;
}

// Over several lines if it is long.
std::string listed(const Names& names) {
  constexpr std::size_t width = 80;
  std::string text;
  std::size_t lineStart = 0;
  for (const std::string& name : names) {
    const bool breaks = text.size() - lineStart + name.size() > width;
    if (!text.empty()) text += breaks ? ",\n      " : ", ";
    if (breaks) lineStart = text.size();
    text += name;
  }
  return "[" + text + "]";
}

}  // namespace

void Closing::cover(const Term& term) {
  const Builtin* builtin = term.op == Op::call      ? term.helper->builtin
                           : term.op == Op::builtin ? term.builtin
                                                    : nullptr;
  const auto law = std::ranges::find(laws, builtin != nullptr ? builtin->name : "", &Law::name);
  if (builtin != nullptr) names_.insert(builtin->name);
  if (term.op == Op::call && law == laws.end() && (builtin == nullptr || !builtin->isCovered()))
    coverHelper(*term.helper);
  relatesSets_ = relatesSets_ || relatesSets(term);
  hasFinsets_ = hasFinsets_ || term.type.kind == Kind::finset;
  for (const TermPtr& arg : term.args) cover(*arg);
}

void Closing::coverHelper(const Helper& helper) {
  if (!seen_.insert(&helper).second) return;
  const bool isOfLists = helper.name.starts_with("List.");
  if (!isOfLists) (helper.recursive ? recursive_ : unfolded_).insert("_root_." + helper.name);
  cover(*helper.body);
}

// The translator unfolds `Monotone` and its like, so only the restatement still has their names.
void Closing::cover(const Restatement& source) {
  for (const Restatement::Constant& constant : source.constants) {
    const bool isOfLibrary = constant.module == standInModule || comesWithLean(constant.module) ||
                             isBelow(constant.module, "Mathlib");
    relatesSets_ = relatesSets_ || constant.name == "Set";
    if (isOfLibrary && constant.isStuck && constant.name != "Set")
      unfolded_.insert("_root_." + constant.name);
  }
}

std::string Closing::tactics(std::set<std::string>& triggered) const {
  std::set<std::string_view> names = names_;
  std::map<Use, Names> by;
  for (const Law& law : laws) {
    if (!names.contains(law.name)) continue;
    names.insert(law.brings.begin(), law.brings.end());
    by[law.use] = by[law.use] + Names{std::string(law.lemmas)};
  }
  Names rewriting = by[Use::rewriting];
  for (const std::string& name : unfolded_) rewriting.push_back(name + ".eq_def");
  if (relatesSets_) rewriting.emplace_back("Proof.subset_iff, Proof.same_iff");
  if (hasFinsets_) rewriting.emplace_back("Finset.subset_iff");
  // The helpers that a recursion uses come to light only as `grind` unfolds it.
  Names meaning = by[Use::meaning] + Names(recursive_.begin(), recursive_.end());
  if (!recursive_.empty()) meaning = meaning + Names(unfolded_.begin(), unfolded_.end());
  Names steps;
  if (has("nextWall")) steps.emplace_back("Proof.next_cases");
  if (has("previousWall")) steps.emplace_back("Proof.previous_cases");
  triggered.insert(steps.begin(), steps.end());

  std::vector<std::string> ways;
  const auto grind = [](const Names& hints) {
    return "grind (splits := 64) (ematch := 20) (gen := 20)" +
           (hints.empty() ? "" : "\n      " + listed(hints));
  };
  if (has("nextWall")) {
    triggered.emplace("Proof.next_summary");
    Names without = meaning;
    for (const std::string& step : steps) without.push_back("-" + step);
    ways.push_back("-- By Proof.next_summary.\n    " + grind(without));
  }
  const std::string cases =
      steps.empty() ? "" : fmt::format("-- By {}.\n    ", fmt::join(steps, " and "));
  ways.push_back(cases + grind(meaning + by[Use::geometry]));
  // The library's own `simp` lemmas say what its finsets and lists hold.
  Names all = rewriting + meaning + by[Use::geometry] + Names{"Prod.ext_iff"};
  std::erase(all, "Proof.Follows");
  if (has("nextWall")) all.emplace_back("Proof.next_eq");
  if (hasFinsets_) all.emplace_back("Proof.cast_eq");
  ways.push_back(
      fmt::format("simp -failIfUnchanged {} at * <;>\n      {}", listed(all), grind({})));
  const std::string first =
      rewriting.empty() ? "" : fmt::format("try simp only {} at *\nall_goals ", listed(rewriting));
  std::string opened = fmt::format("{}first\n  | {}", first, fmt::join(ways, "\n  | "));
  if (!staysFolded_ || rewriting.empty()) return opened;
  return "first\n| grind\n" + indented(opened, "| ");
}

}  // namespace advocate::lean
