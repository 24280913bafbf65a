// What the closed parts of a claim tell about the values that are worth trying.
#include "checker/engines/enumerate/survey.hpp"
#include "checker/engines/unknowns.hpp"
#include "checker/language/big.hpp"
#include "checker/language/build.hpp"
#include "checker/language/general.hpp"
#include "checker/language/rewrite.hpp"

namespace advocate::engines {
namespace {

// Gives each term a few steps, until all of them have had a few more.
class Folder {
 public:
  Folder(const Rules& rules, const Stop& stop) : host_(Claim(), rules, stop) {}

  // Nothing, unless the term is closed and soon worked out.
  std::optional<Value> valueOf(const Term& term) try {
    constexpr Int stepsForEach = 100'000;
    constexpr Int stepsForAll = 1'000'000;
    if (running_.steps() + nodes_ > stepsForAll) return std::nullopt;
    const bool recurs = anySubterm(term, [&](const Term& part) {
      ++nodes_;
      return part.op == Op::recurse;
    });
    std::vector<TermPtr> free;
    addFreeVariables(term, free);
    if (recurs || !free.empty()) return std::nullopt;
    host_.stepsLeft = stepsForEach;
    running_.begin({}, Assignment());
    return running_.exactValueOf(program_.entry(std::make_shared<Term>(term), {}), term.type);
  } catch (const OutOfSteps&) {
    return std::nullopt;
  }

 private:
  ClaimHost host_;
  interpreter::Program program_;
  interpreter::Interpreter running_{program_, host_};
  Int nodes_ = 0;
};

void addNumerals(const language::Pattern& pattern, std::set<Value>& numbers) {
  numbers.insert(language::numberValue(pattern.value));
  for (const language::Pattern& part : pattern.parts) addNumerals(part, numbers);
}

}  // namespace

std::vector<Value> numbersNamedBy(const CompiledClaim& compiled, const Stop& stop) {
  Folder folder(compiled.rules, stop);
  std::set<Value> numbers;
  const auto look = [&](const Term& term) {
    for (const language::Pattern& pattern : term.patterns) addNumerals(pattern, numbers);
    if (!isNumber(term.type)) return false;
    const std::optional<Value> number =
        term.op == Op::literal ? language::numberValue(term.value) : folder.valueOf(term);
    if (!number) return false;
    numbers.insert(*number);
    const language::Big big = bigOf(*number);
    if (big >= 256 && (big & (big - 1)) == 0) numbers.insert(language::bigValue(big / 2));
    return false;
  };
  for (const TermPtr& hypothesis : compiled.claim.hypotheses) anyUnfolded(*hypothesis, look);
  anyUnfolded(*compiled.claim.conclusion, look);
  // Small numbers are drawn anyway.
  std::erase_if(numbers,
                [](const Value& value) { return value.number >= -2 && value.number <= 2; });
  return {numbers.begin(), numbers.end()};
}

std::vector<std::optional<Value>> listedMembers(const CompiledClaim& compiled, const Stop& stop) {
  const std::vector<VariablePtr>& variables = compiled.claim.variables;
  std::vector<std::optional<Value>> members(variables.size());
  for (std::size_t i = 0; i < variables.size(); ++i) {
    if (variables[i]->type.kind != Kind::finset) continue;
    for (const TermPtr& subset : Enclosure(compiled.claim, i).inside) {
      const std::optional<Value> listed = Folder(compiled.rules, stop).valueOf(*subset);
      for (std::size_t alike = 0; listed && alike < variables.size(); ++alike) {
        if (variables[alike]->type != variables[i]->type) continue;
        std::set<Value> all(listed->parts.begin(), listed->parts.end());
        if (members[alike]) all.insert(members[alike]->parts.begin(), members[alike]->parts.end());
        members[alike] = {0, {all.begin(), all.end()}};
      }
    }
  }
  return members;
}

void findConfinements(CompiledClaim& compiled, const Stop& stop) {
  const Claim& claim = compiled.claim;
  for (std::size_t i = 0; i < compiled.written; ++i) {
    TermPtr all = claim.hypotheses[i];
    if (all->op == Op::let) all = unfoldOnce(*all);
    if (all->op != Op::forall || all->args[0]->op != Op::implies) continue;
    const Term& guard = *all->args[0]->args[0];
    if (guard.op != Op::member || !isMention(*guard.args[0], all->variable) ||
        guard.args[1]->op != Op::variable || guard.args[1]->type.kind != Kind::finset)
      continue;
    const TermPtr allowed = generalOf(General::collect, {all->args[0]->args[1]}, all->variable);
    if (std::optional<Value> members = Folder(compiled.rules, stop).valueOf(*allowed)) {
      compiled.confinements.emplace_back(guard.args[1]->variable, std::move(*members));
      compiled.lastConfining = i;
    }
  }
}

}  // namespace advocate::engines
