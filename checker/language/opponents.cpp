#include "checker/language/opponents.hpp"

#include "checker/language/build.hpp"

namespace advocate::language {

namespace {

bool hasPredecessor(const Pattern& pattern, const VariablePtr& variable) {
  if (pattern.shape == Pattern::Shape::successor && pattern.parts[0].variable == variable)
    return true;
  return std::ranges::any_of(pattern.parts,
                             [&](const Pattern& part) { return hasPredecessor(part, variable); });
}

bool isPlayed(const Term& term, const Variable* function, int depth = 0) {
  constexpr int deepest = 8;
  return anySubterm(term, [&](const Term& part) {
    for (std::size_t i = 0; part.op == Op::call && i < part.args.size(); ++i) {
      const Helper& helper = *part.helper;
      if (part.args[i]->type.kind != Kind::function || !mentions(*part.args[i], function)) continue;
      if (!countdownsOf(helper).empty() ||
          (depth < deepest && isPlayed(*helper.body, helper.parameters[i].get(), depth + 1)))
        return true;
    }
    return false;
  });
}

}  // namespace

std::vector<std::size_t> countdownsOf(const Helper& helper) {
  std::vector<std::size_t> countdowns;
  const auto isPredecessor = [&](const Term& arg) {
    return arg.op == Op::variable && anySubterm(*helper.body, [&](const Term& match) {
             return std::ranges::any_of(match.patterns, [&](const Pattern& pattern) {
               return hasPredecessor(pattern, arg.variable);
             });
           });
  };
  for (std::size_t i = 0; i < helper.parameters.size(); ++i) {
    bool recurs = false;
    const bool fails = anySubterm(*helper.body, [&](const Term& call) {
      if (call.op != Op::recurse) return false;
      recurs = true;
      const Term& arg = *call.args[i];
      const bool isLess = arg.op == Op::subtract && arg.type.kind == Kind::nat &&
                          isMention(*arg.args[0], helper.parameters[i]) &&
                          isLiteral(*arg.args[1], 1);
      return !isLess && !isPredecessor(arg);
    });
    if (recurs && !fails) countdowns.push_back(i);
  }
  return countdowns;
}

std::set<std::size_t> opponentsOf(const Claim& claim) {
  std::set<std::size_t> opponents;
  for (std::size_t i = 0; i < claim.variables.size(); ++i) {
    const Variable* variable = claim.variables[i].get();
    const Type* move = &variable->type;
    while (move->kind == Kind::function) move = &move->parts[1];
    const auto plays = [&](const TermPtr& term) { return isPlayed(*term, variable); };
    if (move != &variable->type && move->kind != Kind::prop &&
        (plays(claim.conclusion) || std::ranges::any_of(claim.hypotheses, plays)))
      opponents.insert(i);
  }
  return opponents;
}

}  // namespace advocate::language
