#include "lean-export/certify/disproof/instantiator.hpp"

#include <fmt/format.h>

#include "checker/language/build.hpp"
#include "checker/language/endless.hpp"
#include "checker/language/general.hpp"
#include "lean-export/certify/disproof/prover.hpp"

namespace advocate::lean {

using namespace language;

namespace {

bool calls(const Term& term, std::string_view name) {
  return term.op == Op::call && term.helper->name == name;
}

std::string bullet(const std::string& lines) { return Prover::indented(lines, "· "); }

std::string either(const std::string& first, const std::string& second) {
  return fmt::format("first\n{}\n{}", Prover::indented(first, "| "),
                     Prover::indented(second, "| "));
}

}  // namespace

Instantiator::Instantiator(const Claim& claim, const Assignment& values, Setting setting)
    : claim_(claim), values_(values), setting_(std::move(setting)) {
  for (std::size_t i = 0; i < std::min(claim.variables.size(), values.size()); ++i)
    unused_.push_back(i);
}

std::string Instantiator::prove(const Term& term, bool truth, bool onSpine) {
  const std::string lines = takeApart(term, truth, onSpine);
  return lines.empty() ? setting_.closing : lines;
}

std::string Instantiator::takeApart(const Term& term, bool truth, bool onSpine) {
  constexpr int mostSteps = 200'000;
  if (++steps_ > mostSteps) throw Unsupported(term.place, "the proof would be too long");
  if (truth && calls(term, "AngelDevil.Nice")) {
    if (!setting_.isPeeled) return "refine Disproof.nice ?_\n" + setting_.closing;
    return fmt::format(
        "repeat\n  refine Disproof.nice_entry ?_ ?_\n{}\nexact Disproof.nice_passing",
        Prover::indented(bullet(setting_.closing), "  "));
  }
  if (truth && calls(term, "SneakyAngel.Columns"))
    return "exact Disproof.columns (by decide +kernel)";
  if (term.op == Op::let) return takeApart(*term.args[1], truth, onSpine);
  if (term.op == Op::call) {
    // The circuits do not look into a name for which they have a rule.
    const Builtin* rule = term.helper->builtin;
    const bool isClosed = !setting_.isPeeled && rule != nullptr && rule->value != nullptr;
    return term.helper->recursive || isClosed ? "" : takeApart(*term.helper->body, truth, onSpine);
  }
  if (isQuantifier(term)) return truth == (term.op == Op::exists) ? instantiate(term, onSpine) : "";
  return connect(term, truth, onSpine);
}

std::string Instantiator::instantiate(const Term& quantifier, bool onSpine) {
  const Variable& bound = *quantifier.variable;
  const bool truth = quantifier.op == Op::exists;
  if (setting_.isPeeled && !onSpine && !truth && findEndless(quantifier) == nullptr) return "";
  const auto fits = [&](std::size_t i) {
    const Type& type = claim_.variables[i]->type;
    return isPlayer(type) ? type.named == bound.type.named : type == bound.type;
  };
  auto found = std::ranges::find_if(unused_, [&](std::size_t i) {
    const std::string& name = claim_.variables[i]->name;
    return fits(i) && (name == bound.name || name.starts_with(bound.name + "_"));
  });
  if (found == unused_.end() && onSpine) found = std::ranges::find_if(unused_, fits);
  if (found == unused_.end()) return "";
  const std::string value = literal(*found);
  unused_.erase(found);
  const Term* body = quantifier.args[0].get();
  if (holdsProofs(bound.type) && body->op == (truth ? Op::conjunction : Op::implies))
    body = body->args[1].get();
  return fmt::format("refine {} {} ?_\n{}", truth ? "Exists.intro" : "Disproof.not_all", value,
                     prove(*body, truth, onSpine));
}

std::string Instantiator::connect(const Term& term, bool truth, bool onSpine) {
  if (term.type.kind != Kind::prop) return "";
  if (term.op == Op::negation) {
    const std::string lines = takeApart(*term.args[0], !truth, false);
    return truth || lines.empty() ? lines : "refine not_not_intro ?_\n" + lines;
  }
  const bool implies = term.op == Op::implies;
  if (!implies && term.op != Op::conjunction && term.op != Op::disjunction) return "";
  const std::string first = prove(*term.args[0], implies != truth, false);
  const std::string second = prove(*term.args[1], truth, onSpine && implies);
  if (first == setting_.closing && second == setting_.closing && !(onSpine && implies)) return "";
  const auto both = [&](std::string_view rule) {
    return fmt::format("refine {} ?_ ?_\n{}\n{}", rule, bullet(first), second);
  };
  const auto one = [&](std::string_view left, std::string_view right) {
    return either(fmt::format("refine {} ?_\n{}", left, first),
                  fmt::format("refine {} ?_\n{}", right, second));
  };
  if (implies)
    return truth ? one("Disproof.implies_left", "Disproof.implies_right")
                 : both("Disproof.not_given");
  if (term.op == Op::conjunction)
    return truth ? both("And.intro") : one("Disproof.not_and_left", "Disproof.not_and_right");
  return truth ? one("Or.inl", "Or.inr") : both("not_or_intro");
}

std::string Instantiator::literal(std::size_t variable) const {
  const Value& value = values_[variable];
  const Type& type = claim_.variables[variable]->type;
  if (isPlayer(type) || type.kind == Kind::set) return Prover::literal(value, type);
  constexpr Int longestPath = 10'000;
  if (setting_.hasColumns && type == functionType({Kind::nat}, {Kind::integer})) {
    const auto entries = std::span(value.parts).subspan(1);
    Int last = -1;
    for (const Value& entry : entries) last = std::max(last, entry.parts[0].number);
    if (last < longestPath) {
      Value columns{0, std::vector(static_cast<std::size_t>(last + 2), value.parts[0]), {}};
      for (const Value& entry : entries)
        columns.parts[static_cast<std::size_t>(entry.parts[0].number)] = entry.parts[1];
      return fmt::format("(Disproof.path {})", show(columns, {Kind::list, {type.parts[1]}}));
    }
  }
  return fmt::format("({})", show(value, type));
}

}  // namespace advocate::lean
