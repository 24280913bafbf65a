#include "lean-export/certify/disproof/general.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "checker/language/build.hpp"
#include "lean-export/certify/disproof/instantiator.hpp"
#include "lean-export/certify/disproof/prover.hpp"
#include "lean-export/library/modules.hpp"

namespace advocate::lean {

using namespace language;

namespace {

// The games' other definitions have computable twins, or hide a quantifier with no bound.
bool isUnfolded(const Restatement::Constant& constant) {
  return constant.name == "AngelDevil.SquaresConnected" || constant.name == "SneakyAngel.Deleted" ||
         !isGameModule(constant.module);
}

/// The lemmas that a statement needs, and the rules for `simp` that make it computable.
struct Toolkit {
  Lemmas lemmas;
  std::set<std::string> names;  ///< Of the imported constants.
  std::vector<std::string_view> parts{"Given"};
  std::vector<std::string> rules;

  Toolkit(const Restatement& source, const Claim& claim) {
    for (const Restatement::Constant& constant : source.constants) {
      lemmas.coverModule(constant.module);
      if (!constant.module.empty()) names.insert(constant.name);
    }
    for (const VariablePtr& variable : claim.variables) {
      if (isPlayer(variable->type) || variable->type.kind == Kind::set)
        lemmas.cover(*mentionOf(variable, variable->place));
    }
    if (names.contains("AngelDevil.Nice")) parts.emplace_back("Niceness");
    if (names.contains("Relation.ReflTransGen")) parts.emplace_back("Reach");
    if (names.contains("Set")) add("Members", {"Disproof.mem_table"});
    // A script's own rules are much faster, so they go first.
    if (lemmas.imports().contains(std::string(wallModule)))
      add("AnyDevil", {"↓Disproof.play_eq", "Disproof.anyDevil"});
    for (const Restatement::Constant& constant : source.constants) {
      if (!constant.isStuck || !isUnfolded(constant)) continue;
      if (constant.isRecursive) {
        rules.push_back("_root_." + constant.name);
      } else {
        rules.push_back(fmt::format("_root_.{0}.eq_def, _root_.{0}.eq_unfold", constant.name));
      }
    }
  }

  void add(std::string_view part, std::initializer_list<const char*> itsRules) {
    parts.push_back(part);
    rules.insert(rules.end(), itsRules.begin(), itsRules.end());
  }

  [[nodiscard]] std::string closing() const {
    const std::vector<std::string> definitions = lemmas.definitions();
    const std::string hints =
        definitions.empty() ? "" : fmt::format(" [{}]", fmt::join(definitions, ", "));
    return fmt::format(
        "{} <;> first\n  | decide +kernel\n  | intros; omega\n  | simp; done\n"
        "  | (repeat intro _); grind{}",
        lemmas.rewriting(rules), hints);
  }
};

}  // namespace

Script generalScript(const Theorem& theorem, const Evidence& evidence, bool truth) {
  if (!theorem.restatement)
    throw Unsupported(theorem.place, "the statement cannot be repeated outside its own file");
  for (std::size_t i = 0; i < evidence.values.size(); ++i) {
    const bool isFunction = evidence.claim.variables[i]->type.kind == Kind::function;
    if (isFunction && evidence.values[i].number > 0)
      throw Unsupported(theorem.place, "Lean cannot compute with a path that repeats for ever");
  }
  const Toolkit toolkit(*theorem.restatement, evidence.claim);
  const Instantiator::Setting setting{
      evidence.isPeeled, toolkit.names.contains("SneakyAngel.Columns"), toolkit.closing()};
  const std::string proof = Instantiator(evidence.claim, evidence.values, setting)
                                .establish(*std::get<TermPtr>(theorem.statement), truth);
  // The instances in `Disproof` must not have a say in what the statement means.
  return {toolkit.lemmas.imports(),
          {toolkit.lemmas.text(toolkit.parts)},
          "open scoped Disproof in\n" + proof};
}

}  // namespace advocate::lean
