#include "tests/unit/made_up/made_up.hpp"

#include <fmt/format.h>

#include "tests/unit/made_up/phrases.hpp"

namespace advocate::made_up {
namespace {

using Shape = Unknown::Shape;

void chooseGame(Random& random, MadeUp& claim) {
  using enum Family;
  claim.family = random.among(std::array{walls, walls, walls, burns, path, path, data, data, sets});
  claim.rounds = claim.family == path || (claim.family == walls && random.chance(50)) ? 3 : 2;
  if (claim.family == path && random.chance(30)) claim.rules.stages = Stages::literal;
  if (claim.family == path || claim.family == data) return;
  if (random.chance(15)) claim.rules.corner = Corner::diagonalFirst;
  if (random.chance(15)) claim.rules.steps = 1;
  if (claim.family == sets) return;
  if (random.chance(10)) {
    claim.rules.burns = 2;
    claim.rounds = 1;
  }
  if (random.chance(60)) claim.nice = random.among(std::array{2, 2, 1, 0});
}

// As many as brute force can afford beside the plays.
std::vector<Shape> chooseShapes(Random& random, Family family) {
  const Shape other = random.among(std::array{Shape::nat, Shape::nat, Shape::list, Shape::list,
                                              Shape::pair, Shape::integer, Shape::flag});
  switch (family) {
    case Family::burns: return {Shape::nat};
    case Family::walls:
    case Family::path: return {Shape::nat, other};
    case Family::data: return {Shape::list, other, Shape::nat};
    case Family::sets: break;
  }
  return {Shape::set, random.chance(40) ? Shape::set : Shape::flag, Shape::nat};
}

// Appends the variable's binder, and the hypothesis that confines it.
void declare(const Unknown& unknown, PhraseMaker& maker, std::string& binders) {
  const std::string& name = unknown.name;
  const Phrase whole = mention(name, unknown.slot);
  const auto add = [&](const char* type, const std::string& limit) {
    binders += fmt::format(" ({} : {})", name, type);
    if (!limit.empty()) binders += fmt::format(" (_ : {})", limit);
  };
  const auto atMost = [&](const std::string& what) {
    return unknown.open ? "" : fmt::format("{} ≤ {}", what, unknown.most);
  };
  switch (unknown.shape) {
    case Shape::nat: maker.offer(Sort::index, whole); return add("Nat", atMost(name));
    case Shape::integer:
      maker.offer(Sort::integer, whole);
      return add("Int", atMost(name + ".natAbs"));
    case Shape::flag:
      maker.offer(Sort::integer, {fmt::format("(if {} then 1 else 0 : Int)", name), whole.value});
      return add("Bool", "");
    case Shape::list:
      maker.offer(Sort::numbers, whole);
      return add("List Nat", fmt::format("{}{}∀ e ∈ {}, e < {}", atMost(name + ".length"),
                                         unknown.open ? "" : " ∧ ", name, entryLimit));
    case Shape::pair:
      for (const int half : {0, 1}) {
        maker.offer(Sort::index, {fmt::format("{}.{}", name, half + 1), [=](Scene& scene) {
                                    return number(whole.value(scene).numbers[half]);
                                  }});
      }
      return add("Nat × Nat", fmt::format("{0}.1 < {1} ∧ {0}.2 < {1}", name, entryLimit));
    case Shape::set: maker.offer(Sort::region, whole); return add("Set Point", "");
  }
}

}  // namespace

MadeUp makeUp(std::uint64_t seed) {
  Random random(seed);
  MadeUp claim;
  chooseGame(random, claim);
  PhraseMaker maker(random, claim);
  claim.text =
      "import Definitions.Def_AngelDevil_WallWalk\nimport Definitions.Def_SneakyAngel_Sigma\n"
      "open AngelDevil SneakyAngel Classical\n";
  for (Int count = random.between(0, 2); count > 0; --count) claim.text += maker.helper();

  std::string binders;
  if (claim.family == Family::path) binders = " (x : Nat → Int) (_ : Columns x)";
  if (claim.family < Family::path) binders = " (D : DevilStrategy)";
  if (claim.nice) binders += fmt::format(" (_ : Nice {} D)", *claim.nice);
  for (const Shape shape : chooseShapes(random, claim.family)) {
    const bool mayBeOpen = shape == Shape::nat || shape == Shape::list;
    const bool open = mayBeOpen && claim.family != Family::sets && random.chance(25);
    Int most = open ? 2 * claim.rounds + 4 : random.between(1, 4);
    if (shape == Shape::list) most = open ? 3 : random.between(1, std::min<Int>(claim.rounds, 2));
    if (shape == Shape::integer || claim.family == Family::sets) most = 2;
    claim.unknowns.push_back({shape, fmt::format("u{}", claim.slots), claim.slots, most, open});
    ++claim.slots;
    declare(claim.unknowns.back(), maker, binders);
    claim.mayBeUnproved =
        claim.mayBeUnproved || open || (shape == Shape::pair && claim.family < Family::data);
  }
  claim.nested =
      claim.unknowns.size() > 1 && claim.unknowns[1].shape == Shape::set && random.chance(40);
  if (claim.nested)
    binders += fmt::format(" (_ : {} ⊆ {})", claim.unknowns[0].name, claim.unknowns[1].name);

  for (Int count = random.among(std::array{0, 0, 1, 1, 1, 2}); count > 0; --count) {
    claim.hypotheses.push_back(maker.formula(1, -1));
    binders += fmt::format("\n    (_ : {})", claim.hypotheses.back().text);
  }
  claim.conclusion = maker.formula(2, 1);
  if (random.chance(50)) {  // Counterexamples are then rare, and so easier to miss.
    const Phrase first = claim.conclusion;
    const Phrase second = maker.formula(1, 1);
    claim.conclusion = {first.text + " ∨ " + second.text, [=](Scene& scene) {
                          return number(first.value(scene).number | second.value(scene).number);
                        }};
  }
  claim.negated = random.chance(10);
  // Behind `False ∨`, no premise of the conclusion counts as a hypothesis.
  claim.text += fmt::format("theorem made_up : {}∀{},\n    False ∨ {} := by sorry\n",
                            claim.negated ? "¬ " : "", binders, claim.conclusion.text);
  return claim;
}

}  // namespace advocate::made_up
