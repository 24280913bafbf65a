#include "tests/unit/made_up/brute_force.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace advocate::made_up {
namespace {

using Shape = Unknown::Shape;

struct Outcome {
  bool met;
  bool broken;
};

Outcome outcomeOf(const MadeUp& claim, Scene& scene) {
  scene.needs = 0;
  const auto failed = std::ranges::count_if(
      claim.hypotheses, [&](const Phrase& phrase) { return phrase.value(scene).number == 0; });
  const bool conclusion = claim.conclusion.value(scene).number != 0;
  return {failed == 0, failed == 0 && !conclusion};
}

// Counts through every sequence of choices, as an odometer does. A run makes its choices as it
// comes to them, so a set is decided only at the squares that are looked at.
class Choices {
 public:
  Int among(Int count) {
    if (used_ == made_.size()) made_.emplace_back(0, count);
    return made_[used_++].first;
  }

  bool next() {
    used_ = 0;
    while (!made_.empty() && ++made_.back().first == made_.back().second) made_.pop_back();
    return !made_.empty();
  }

 private:
  std::vector<std::pair<Int, Int>> made_;
  std::size_t used_ = 0;
};

// What all the instances show.
struct Survey {
  std::optional<Int> fewest;  // The rounds of a counterexample within the bound and the caps.
  bool met = false;           // Within the bound and the caps.
  bool metPastCaps = false;   // Within the bound.
  bool broken = false;        // Anywhere.
  bool pastBound = false;     // Some instance is.
  bool metPastBound = false;
};

class Surveyor {
 public:
  Surveyor(const MadeUp& claim, const engines::Caps& caps) : claim_(claim), caps_(caps) {}

  Survey run() {
    std::vector<PlainGame> none{{claim_.rules, {}}};
    std::vector<PlainGame>* games = &none;
    if (claim_.family == Family::path) games = &pathGames(claim_.rules, claim_.rounds);
    if (claim_.family < Family::path)
      games = &wallGames(claim_.rules, claim_.rounds, claim_.family == Family::burns);
    Scene scene{nullptr, std::vector<Datum>(claim_.slots)};
    for (const auto& [name, cap] : caps_) {
      if (name.starts_with('v')) scene.capOfMoved = cap;
    }
    for (PlainGame& game : *games) {
      if (claim_.nice && !game.isNice(*claim_.nice)) continue;
      scene.game = &game;
      do {
        visit(scene);
      } while (choices_.next());
    }
    return survey_;
  }

 private:
  Int capped(const std::string& name, const char* part, Int value) {
    if (caps_.empty()) return value;
    const auto cap = caps_.find(name + part);
    withinCaps_ = withinCaps_ && (cap == caps_.end() || value <= cap->second);
    return value;
  }

  bool has(std::size_t set, Square v) {
    const auto [entry, added] = members_[set].try_emplace(v);
    if (added) entry->second = choices_.among(2) == 1;
    return entry->second || (claim_.nested && set == 1 && has(0, v));
  }

  Datum choose(const Unknown& u, std::size_t position) {
    Datum value;
    switch (u.shape) {
      case Shape::nat: value.number = capped(u.name, "", choices_.among(u.most + 1)); break;
      case Shape::integer: value.number = choices_.among(2 * u.most + 1) - u.most; break;
      case Shape::flag: value.number = choices_.among(2); break;
      case Shape::list:
        value.numbers.resize(capped(u.name, ".length", choices_.among(u.most + 1)));
        for (Int& entry : value.numbers) entry = capped(u.name, "[i]", choices_.among(entryLimit));
        break;
      case Shape::pair:
        for (const char* half : {".1", ".2"})
          value.numbers.push_back(capped(u.name, half, choices_.among(entryLimit)));
        break;
      case Shape::set: value.region = [this, position](Square v) { return has(position, v); };
    }
    return value;
  }

  void visit(Scene& scene) {
    withinCaps_ = true;
    members_ = {};
    for (std::size_t i = 0; i < claim_.unknowns.size(); ++i)
      scene.variables[claim_.unknowns[i].slot] = choose(claim_.unknowns[i], i);
    const auto [met, broken] = outcomeOf(claim_, scene);
    survey_.broken |= broken;
    if (scene.needs > claim_.rounds) {
      survey_.pastBound = true;
      survey_.metPastBound |= met;
      return;
    }
    survey_.metPastCaps |= met;
    survey_.met |= met && withinCaps_;
    if (broken && withinCaps_)
      survey_.fewest = std::min(survey_.fewest.value_or(scene.needs), scene.needs);
  }

  const MadeUp& claim_;
  const engines::Caps& caps_;
  Choices choices_;
  std::array<std::map<Square, bool>, 2> members_;
  bool withinCaps_ = true;
  Survey survey_;
};

std::vector<Int> numbersIn(const language::Value& value) {
  std::vector<Int> numbers;
  numbers.reserve(value.parts.size());
  for (const language::Value& part : value.parts) numbers.push_back(part.number);
  return numbers;
}

PlainGame gameOf(const MadeUp& claim, const language::Value& player) {
  if (claim.family == Family::path) return {claim.rules, {}, numbersIn(player)};
  std::vector<Move> moves;
  for (const language::Value& burn : player.parts) {
    moves.emplace_back();
    if (!burn.parts.empty())
      moves.back() = Square{burn.parts[0].parts[0].number, burn.parts[0].parts[1].number};
  }
  return {claim.rules, moves};
}

bool meetsItsLimit(const Unknown& u, const Datum& value) {
  const Int size = u.shape == Shape::list ? std::ssize(value.numbers) : std::abs(value.number);
  return (u.open || size <= u.most) &&
         std::ranges::all_of(value.numbers, [](Int entry) { return entry < entryLimit; });
}

std::string faultOfExample(const MadeUp& claim, const language::Claim& read,
                           const engines::Example& example) {
  std::map<std::string, language::Value> named;
  for (std::size_t i = 0; i < example.values.size(); ++i)
    named[read.variables[i]->name] = example.values[i];
  PlainGame game = gameOf(claim, named[claim.family == Family::path ? "x" : "D"]);
  if (!game.hasColumns() || (claim.nice && !game.isNice(*claim.nice)))
    return "the example's play is not allowed";
  Scene scene{&game, std::vector<Datum>(claim.slots)};
  for (const Unknown& u : claim.unknowns) {
    const language::Value& value = named.at(u.name);
    scene.variables[u.slot] = {
        .number = value.number, .numbers = numbersIn(value), .region = [value](Square v) {
          return (*value.squares)({v.x, v.y});
        }};
    if (!meetsItsLimit(u, scene.variables[u.slot]))
      return "the example breaks the limit on " + u.name;
  }
  if (!outcomeOf(claim, scene).broken) return "the example refutes nothing";
  if (scene.needs == example.rounds && scene.needs <= claim.rounds) return "";
  return fmt::format("the example needs {} rounds", scene.needs);
}

}  // namespace

std::string faultOf(const MadeUp& claim, const language::Claim& read,
                    const engines::Finding& finding) {
  const std::string_view verdict = nameOf(finding.verdict);
  if (const engines::Example* example = finding.example()) {
    if (verdict != (claim.negated ? "proved" : "refuted"))
      return "the example has the wrong verdict";
    std::string fault = faultOfExample(claim, read, *example);
    if (!fault.empty() || example->rounds == 0) return fault;
    const std::optional<Int> fewest = Surveyor(claim, finding.caps).run().fewest;
    return fewest && *fewest < example->rounds ? fmt::format("{} rounds are enough", *fewest) : "";
  }
  const auto* undecided = std::get_if<engines::Undecided>(&finding.verdict);
  const bool bounded = claim.negated
                           ? undecided != nullptr && undecided->reason == engines::Reason::witness
                           : verdict == "holds" || verdict == "vacuous";
  const bool unbounded = verdict == (claim.negated ? "refuted" : "proved");
  if (!bounded && !unbounded) return "there is no verdict";

  const Survey survey = Surveyor(claim, finding.caps).run();
  if (survey.fewest) return fmt::format("there is a counterexample in {} rounds", *survey.fewest);
  if (verdict == "vacuous") return survey.met ? "the hypotheses can be met" : "";
  const bool closed = std::ranges::none_of(claim.unknowns, &Unknown::open);
  if (!claim.negated && closed && !survey.metPastCaps) return "nothing meets the hypotheses";
  if (bounded) return claim.mayBeUnproved || survey.pastBound ? "" : "every instance was covered";
  if (survey.broken) return "there is a counterexample past the bound";
  return survey.metPastBound || !finding.caps.empty() ? "the verdict rests on a bound" : "";
}

}  // namespace advocate::made_up
