#include "lean-export/certify/disproof/lemmas.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "checker/language/build.hpp"
#include "checker/support/embedded.hpp"
#include "lean-export/library/modules.hpp"
#include "lean-export/library/wall_rules.hpp"

namespace advocate {

std::span<const EmbeddedFile> disproofParts();

namespace lean {

using namespace language;

namespace {

struct Layer {
  std::string_view part;
  std::string_view module;
  std::string_view rules;                ///< Those that put computable twins in place.
  std::vector<std::string> definitions;  ///< Those to unfold where there are variables.
};

// Each builds on those before it.
const std::array<Layer, 5> layers{
    {{"Logic"},
     {"Jumps", gameModule, "Disproof.jumps", {"AngelDevil.origin"}},
     {"Sets",
      boundaryModule,
      "Disproof.sets",
      {"Disproof.Squares.has", "AngelDevil.sideNeighbor", "AngelDevil.oppositeSide"}},
     {"Walls",
      wallModule,
      "Disproof.walls",
      {"Disproof.next", "Disproof.previous", "Disproof.obstacles", "AngelDevil.tangentSide",
       "AngelDevil.wallOutside", "AngelDevil.initialWall"}},
     {"Devil", wallModule, "Disproof.plays"}}};

std::size_t layersFor(const Type& type, std::string_view module) {
  if (type == wall::devilType()) return layers.size();
  if (type.kind == Kind::set && module != wallModule) module = boundaryModule;
  const auto* const layer = std::ranges::find(layers, module, &Layer::module);
  return layer == layers.end() ? 1 : static_cast<std::size_t>(layer - layers.begin()) + 1;
}

// The games' other definitions have computable twins, or hide a quantifier with no bound.
bool isUnfolded(const Restatement::Constant& constant) {
  return constant.name == "AngelDevil.SquaresConnected" || constant.name == "SneakyAngel.Deleted" ||
         !isGameModule(constant.module);
}

}  // namespace

void Lemmas::cover(const Term& term) {
  const Type& type = term.variable ? term.variable->type : term.type;
  const std::string_view module =
      term.op == Op::builtin && !isNamed(term, "") ? term.builtin->module.name : "";
  layers_ = std::max(layers_, layersFor(type, module));
  path_ = path_ || type == sigma::pathType();
  sigma_ = sigma_ || module == sigmaModule;
  if (term.op == Op::abs) definitions_.insert("abs");
  if (term.op == Op::call) {
    // `eq_def` is a rewrite, and only after one does `simp` replace a classical `Decidable`.
    const std::string rule = term.helper->name + (term.helper->recursive ? "" : ".eq_def");
    if (helpers_.insert(rule).second) cover(*term.helper->body);
  }
  for (const language::TermPtr& arg : term.args) cover(*arg);
}

void Lemmas::cover(const std::vector<Restatement::Constant>& constants, const Claim& claim) {
  for (const Restatement::Constant& constant : constants) {
    const std::string& module = constant.module;
    layers_ = std::max(layers_, module == wallModule ? layers.size() : layersFor({}, module));
    if (module == sigmaModule) sigma_ = path_ = true;
    if (!module.empty()) constants_.insert(constant.name);
    if (!constant.isStuck || !isUnfolded(constant)) continue;
    const std::string name = "_root_." + constant.name;
    if (constant.isRecursive)
      recursions_.push_back(fmt::format("delta {0} | delta {0}._f | delta {0}._unary", name));
    unfoldings_.push_back(constant.isRecursive ? name
                                               : fmt::format("{0}.eq_def, {0}.eq_unfold", name));
  }
  for (const VariablePtr& variable : claim.variables) {
    if (isPlayer(variable->type) || variable->type.kind == Kind::set)
      cover(*mentionOf(variable, variable->place));
  }
  anyDevil_ = layers[layers_ - 1].module == wallModule;
}

std::set<std::string> Lemmas::imports() const {
  std::set<std::string> modules;
  if (layers_ > 1) modules.emplace(layers[layers_ - 1].module);
  if (sigma_) modules.emplace(sigmaModule);
  return modules;
}

std::string Lemmas::text() const {
  std::vector<std::string> wanted;
  for (const Layer& layer : std::span(layers).first(layers_)) wanted.emplace_back(layer.part);
  if (cases_) wanted.emplace_back("Cases");
  if (path_) wanted.emplace_back("Path");
  if (path_ && sigma_) wanted.emplace_back("Columns");
  if (constants_.contains("AngelDevil.Nice")) wanted.emplace_back("Niceness");
  if (constants_.contains("Relation.ReflTransGen")) wanted.emplace_back("Reach");
  if (constants_.contains("Set")) wanted.emplace_back("Members");
  if (anyDevil_) wanted.emplace_back("AnyDevil");
  std::string text = "namespace Disproof\n\n";
  for (const std::string& name : wanted) {
    if (name == "Walls") text += "abbrev Square := Int × Int\n" + publishedWalkText() + "\n";
    for (const EmbeddedFile& part : disproofParts())
      if (part.name == name + ".lean") text.append(part.text).append("\n");
  }
  return text + "end Disproof\n";
}

std::string Lemmas::rewriting(const std::vector<std::string>& alsoBy) const {
  std::vector<std::string> rules;
  for (const Layer& layer : std::span(layers).subspan(1, layers_ - 1))
    rules.emplace_back(layer.rules);
  for (const std::string& helper : helpers_) rules.push_back("_root_." + helper);
  if (constants_.contains("Set")) rules.emplace_back("Disproof.mem_table");
  // A script's own rules are much faster, so they go first.
  if (anyDevil_) rules.emplace_back("↓Disproof.play_eq, Disproof.anyDevil");
  rules.insert(rules.end(), unfoldings_.begin(), unfoldings_.end());
  rules.insert(rules.end(), alsoBy.begin(), alsoBy.end());
  return fmt::format("simp -failIfUnchanged only [{}]", fmt::join(rules, ", "));
}

std::string Lemmas::grind() const {
  std::vector<std::string> names(definitions_.begin(), definitions_.end());
  for (const Layer& layer : std::span(layers).first(layers_))
    names.insert(names.end(), layer.definitions.begin(), layer.definitions.end());
  return names.empty() ? "grind" : fmt::format("grind [{}]", fmt::join(names, ", "));
}

// No equation unfolds a recursion under a binder, as in a strategy. Its compiled body can be
// rewritten there, and the kernel runs that.
std::string Lemmas::tryingAll() const {
  const std::string compiled =
      recursions_.empty() ? ""
                          : fmt::format("\n  | (repeat' (first | {}) <;> {}) <;> decide +kernel",
                                        fmt::join(recursions_, " | "), rewriting());
  return fmt::format(
      "{} <;> first\n  | decide +kernel{}\n  | intros; omega\n  | simp; done\n  | (repeat intro "
      "_); {}",
      rewriting(), compiled, grind());
}

}  // namespace lean
}  // namespace advocate
