// Large random values, for counterexamples that no scope small enough to survey has.
#include <bit>

#include "checker/engines/enumerate/survey.hpp"
#include "checker/engines/shrink.hpp"

namespace advocate::engines {
namespace {

// The numbers in a value of a type that has nothing else.
bool findNumbers(Value& value, const Type& type, std::vector<std::pair<Int*, Kind>>& numbers) {
  if (isNumber(type)) numbers.emplace_back(&value.number, type.kind);
  if (type.kind != Kind::pair) return isNumber(type);
  return findNumbers(value.parts[0], type.parts[0], numbers) &&
         findNumbers(value.parts[1], type.parts[1], numbers);
}

std::optional<Value> shapedFinset(const Type& type, Random& random) {
  if (type.kind != Kind::finset) return std::nullopt;
  Value element = interpreter::simplestValue(type.parts[0]);
  std::vector<std::pair<Int*, Kind>> numbers;
  if (!findNumbers(element, type.parts[0], numbers)) return std::nullopt;
  constexpr Int longestSide = 7;
  constexpr Int mostElements = 40;
  std::set<Value> elements{element};
  const auto grow = [&](Value from, std::size_t axis, Int step) {
    element = std::move(from);
    numbers.clear();
    findNumbers(element, type.parts[0], numbers);
    const auto [number, kind] = numbers[axis];
    *number = kind == Kind::nat ? std::abs(*number + step) : *number + step;
    elements.insert(element);
  };
  const std::size_t axes = numbers.size();
  if (random.chance(35) && axes <= 2) {
    for (std::size_t axis = 0; axis < axes; ++axis) {
      const Int side = random.between(1, longestSide);
      for (const Value& from : std::set(elements))
        for (Int step = 1; step < side; ++step) grow(from, axis, step);
    }
  } else {
    const Int stride = random.chance(70) ? 1 : 3;
    for (Int left = random.between(1, 2 * mostElements);
         left > 0 && std::ssize(elements) < mostElements; --left) {
      const Value& from = *std::next(elements.begin(), random.between(0, std::ssize(elements) - 1));
      const auto axis = static_cast<std::size_t>(random.between(0, static_cast<Int>(axes) - 1));
      grow(from, axis, random.between(-stride, stride));
    }
  }
  for (Int holes = random.chance(30) ? random.between(1, 3) : 0; holes > 0 && elements.size() > 1;
       --holes)
    elements.erase(std::next(elements.begin(), random.between(0, std::ssize(elements) - 1)));
  return Value{0, {elements.begin(), elements.end()}};
}

// The first region, from this one on, that does not fail a hypothesis.
Outcome firstAdmitted(Judge& judge, int mostTries, bool seeksMet) {
  for (int tries = 1;; ++tries) {
    Outcome outcome = judge.judgeRegion(seeksMet);
    const bool failed = outcome.standing == Outcome::Standing::unmet ||
                        outcome.standing == Outcome::Standing::outside;
    if (!failed || tries == mostTries || !judge.regions().next()) return outcome;
  }
}

constexpr Int stepsOfSample = 200;

}  // namespace

std::optional<Assignment> sample(const CompiledClaim& compiled, Int steps, Int longest,
                                 std::uint64_t seed, const Stop& stop) {
  constexpr int mostRetries = 200;
  constexpr Int fewestSamples = 20;
  const std::vector<VariablePtr>& variables = compiled.claim.variables;
  RandomHost sampler(compiled, seed, stop);
  Random& random = sampler.random;
  Judge judge(compiled, sampler);
  for (Int spent = 0; spent + judge.steps() < steps; spent += stepsOfSample) {
    Extents scope;
    std::vector<std::optional<Value>> given;
    const Int scale = random.between(1, std::max<Int>(longest, 1));
    for (const VariablePtr& variable : variables) {
      const Int size = std::min(random.chance(10) ? longest : scale, longest);
      const bool isFinset = variable->type.kind == Kind::finset;
      scope.push_back({size,
                       isFinset ? 3 : random.between(2, random.chance(10) ? 20 * scale : scale + 3),
                       size});
      given.push_back(shapedFinset(variable->type, random));
    }
    sampler.stepsLeft = steps / fewestSamples;
    try {
      judge.regions().begin(variables, given, scope);
      Outcome outcome = firstAdmitted(judge, mostRetries, false);
      if (outcome.standing == Outcome::Standing::broken) return std::move(outcome.values);
    } catch (const OutOfSteps&) {
      spent += steps / fewestSamples;
    }
  }
  return std::nullopt;
}

Sighting sampleNamed(const CompiledClaim& compiled, Int steps, bool countsMet, std::uint64_t seed,
                     const Stop& stop) {
  constexpr int mostRetries = 30;
  constexpr Int shortestRun = 8'192;
  constexpr Int longestList = 1'000;
  const std::vector<VariablePtr>& variables = compiled.claim.variables;
  RandomHost sampler(compiled, seed, stop);
  Random& random = sampler.random;
  interpreter::Guide guide(numbersNamedBy(compiled, stop), random);
  Judge judge(compiled, sampler);
  judge.regions().follow(guide);
  std::set<Assignment> met;
  std::optional<Doubt> lost;
  // Chance would never come by a long list of members. With them, one run is worth a long wait.
  constexpr Int stepsWithMembers = 600'000'000;
  const std::vector<std::optional<Value>> members = listedMembers(compiled, stop);
  const bool hasMembers =
      countsMet && std::ranges::any_of(members, &std::optional<Value>::has_value);
  for (Int run = 1; run * stepsOfSample + judge.steps() < steps; ++run) {
    guide.beginRun();
    const Int length = random.chance(95) ? random.between(1, 6)
                                         : std::min(guide.draw(Kind::nat).number, longestList);
    // A large number may make a run endless. As in Luby's restarts, few runs get long to end.
    sampler.stepsLeft = shortestRun
                        << std::min(std::countr_zero(static_cast<std::uint64_t>(run)), 6);
    const bool takesMembers = hasMembers && (run == 1 || (met.empty() && run % 2 == 1));
    if (takesMembers) sampler.stepsLeft = stepsWithMembers;
    try {
      judge.regions().begin(
          variables, takesMembers ? std::span(members) : std::span<const std::optional<Value>>(),
          Extents(variables.size(), {length, random.between(1, 8), length}));
      Outcome outcome = firstAdmitted(judge, mostRetries, countsMet);
      if (outcome.standing == Outcome::Standing::broken) return {std::move(outcome.values)};
      if (outcome.isLost) lost = outcome.doubt;
      if (countsMet && outcome.standing == Outcome::Standing::met)
        met.insert(judge.regions().simplestValues(interpreter::Filling::simplest));
    } catch (const OutOfSteps&) {
      continue;
    } catch (const language::TooLarge&) {
      continue;
    } catch (const Overflow&) {
      continue;
    }
  }
  return {std::nullopt, lost, std::ssize(met)};
}

// Greedy shrinking: the first simpler value that still refutes the claim is taken, until none does.
Assignment simplified(const CompiledClaim& compiled, Assignment example, Int steps,
                      const Stop& stop) {
  ClaimHost host(compiled.claim, compiled.rules, stop);
  host.stepsLeft = steps;
  Judge judge(compiled, host);
  const auto improves = [&] {
    const Assignment before = example;
    for (std::size_t i = 0; i < before.size(); ++i) {
      const Type& type = compiled.claim.variables[i]->type;
      const auto offer = [&](const Value& simpler) {
        Assignment changed = before;
        changed[i] = simpler;
        if (judge.judge(changed) != Outcome::Standing::broken) return false;
        example = std::move(changed);
        return true;
      };
      if (offerSimpler(before[i], isPlayer(type) ? movesType(type) : type, offer)) return true;
    }
    return false;
  };
  try {
    attempt([&] {
      while (improves()) {
      }
    });
  } catch (const OutOfSteps&) {
    return example;
  }
  return example;
}

}  // namespace advocate::engines
