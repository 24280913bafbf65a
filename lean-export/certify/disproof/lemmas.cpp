#include "lean-export/certify/disproof/lemmas.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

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

void Lemmas::coverModule(std::string_view module) {
  layers_ = std::max(layers_, module == wallModule ? layers.size() : layersFor({}, module));
  if (module == sigmaModule) sigma_ = path_ = true;
}

std::set<std::string> Lemmas::imports() const {
  std::set<std::string> modules;
  if (layers_ > 1) modules.emplace(layers[layers_ - 1].module);
  if (sigma_) modules.emplace(sigmaModule);
  return modules;
}

std::string Lemmas::text(const std::vector<std::string_view>& furtherParts) const {
  std::vector<std::string> wanted;
  for (const Layer& layer : std::span(layers).first(layers_)) wanted.emplace_back(layer.part);
  if (cases_) wanted.emplace_back("Cases");
  if (path_) wanted.emplace_back("Path");
  if (path_ && sigma_) wanted.emplace_back("Columns");
  wanted.insert(wanted.end(), furtherParts.begin(), furtherParts.end());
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
  rules.insert(rules.end(), alsoBy.begin(), alsoBy.end());
  return fmt::format("simp -failIfUnchanged only [{}]", fmt::join(rules, ", "));
}

std::vector<std::string> Lemmas::definitions() const {
  std::vector<std::string> names(definitions_.begin(), definitions_.end());
  for (const Layer& layer : std::span(layers).first(layers_))
    names.insert(names.end(), layer.definitions.begin(), layer.definitions.end());
  return names;
}

}  // namespace lean
}  // namespace advocate
