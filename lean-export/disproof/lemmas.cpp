#include "lean-export/disproof/lemmas.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "checker/support/embedded.hpp"
#include "lean-export/modules.hpp"

namespace advocate {

std::span<const EmbeddedFile> disproofParts();

namespace lean {

using claims::Kind;
using claims::Op;

Lemmas::Layer Lemmas::layerOf(const claims::Term& term) {
  const Kind kind = term.variable ? term.variable->type.kind : term.type.kind;
  if (kind == Kind::devil) return Layer::devil;
  if (term.op >= Op::tangentSide && term.op <= Op::wallTrace) return Layer::walls;
  if (kind == Kind::set || (term.op >= Op::sideNeighbor && term.op <= Op::squareAdjacent))
    return Layer::sets;
  return term.op >= Op::origin && term.op < Op::columns ? Layer::jumps : Layer::logic;
}

void Lemmas::cover(const claims::Term& term) {
  layer_ = std::max(layer_, layerOf(term));
  path_ = path_ || (term.variable && term.variable->type.kind == Kind::path);
  sigma_ = sigma_ || (term.op >= Op::columns && term.op != Op::column);
  if (term.op == Op::abs) definitions_.insert("abs");
  if (term.op == Op::call) {
    // `eq_def` is a rewrite, and only after one does `simp` replace a classical `Decidable`.
    const std::string rule = term.helper->name + (term.helper->recursive ? "" : ".eq_def");
    if (helpers_.insert(rule).second) cover(*term.helper->body);
  }
  for (const claims::TermPtr& arg : term.args) cover(*arg);
}

std::set<std::string> Lemmas::imports() const {
  std::set<std::string> modules;
  if (layer_ > Layer::logic)
    modules.emplace(layer_ == Layer::jumps  ? gameModule
                    : layer_ == Layer::sets ? boundaryModule
                                            : wallModule);
  if (sigma_) modules.emplace(sigmaModule);
  return modules;
}

std::string Lemmas::text() const {
  std::vector<std::string> wanted{"Logic", "Jumps", "Sets", "Walls", "Devil"};
  wanted.resize(static_cast<std::size_t>(layer_) + 1);
  if (cases_) wanted.emplace_back("Cases");
  if (path_) wanted.emplace_back("Path");
  if (path_ && sigma_) wanted.emplace_back("Columns");
  std::string text = "namespace Disproof\n\n";
  for (const std::string& name : wanted) {
    for (const EmbeddedFile& part : disproofParts())
      if (part.name == name + ".lean") text.append(part.text).append("\n");
  }
  return text + "end Disproof\n";
}

std::string Lemmas::rewriting(const std::vector<std::string>& alsoBy) const {
  std::vector<std::string> rules{"Disproof.jumps", "Disproof.sets", "Disproof.walls",
                                 "Disproof.plays"};
  rules.resize(static_cast<std::size_t>(layer_));
  for (const std::string& helper : helpers_) rules.push_back("_root_." + helper);
  rules.insert(rules.end(), alsoBy.begin(), alsoBy.end());
  return fmt::format("simp -failIfUnchanged only [{}]", fmt::join(rules, ", "));
}

std::vector<std::string> Lemmas::definitions() const {
  std::vector<std::string> names(definitions_.begin(), definitions_.end());
  if (layer_ >= Layer::jumps) names.emplace_back("AngelDevil.origin");
  if (layer_ >= Layer::sets)
    names.insert(names.end(),
                 {"Disproof.Squares.has", "AngelDevil.sideNeighbor", "AngelDevil.oppositeSide"});
  if (layer_ >= Layer::walls)
    names.insert(names.end(), {"Disproof.turn", "Disproof.obstacles", "AngelDevil.tangentSide",
                               "AngelDevil.wallOutside", "AngelDevil.initialWall"});
  return names;
}

}  // namespace lean
}  // namespace advocate
