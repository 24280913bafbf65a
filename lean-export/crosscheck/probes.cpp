// Small inputs, with their values in C++, for a definition that could not be proved equal.
#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <sstream>

#include "checker/engines/replay.hpp"
#include "checker/language/build.hpp"
#include "checker/language/print.hpp"
#include "checker/rules/wall_game.hpp"
#include "lean-export/crosscheck/parts.hpp"
#include "lean-export/library/modules.hpp"
#include "lean-export/library/text.hpp"

namespace advocate::lean {
namespace {

std::optional<Int> numberAt(std::string_view text, std::size_t at) {
  constexpr Int greatest = Int{1} << 61;  // Leaves room to add to it.
  Int number = 0;
  const auto error = std::from_chars(text.data() + at, text.data() + text.size(), number).ec;
  if (error != std::errc() || number > greatest || number < -greatest) return std::nullopt;
  return number;
}

// The origin, then `grind`'s values for x and y, then squares near the numbers in the failed goal.
std::vector<Point> placesIn(std::span<const std::string> complaints) {
  constexpr std::size_t mostPlaces = 24;
  std::vector<Point> places{origin};
  const auto add = [&](Point v) {
    if (places.size() < mostPlaces && std::ranges::find(places, v) == places.end()) {
      places.push_back(v);
    }
  };
  for (const std::string& complaint : complaints) {
    const auto assigned = [&](const std::string& mark) {
      const std::size_t at = complaint.find(mark);
      return at == std::string::npos ? 0 : numberAt(complaint, at + mark.size()).value_or(0);
    };
    add({assigned("[assign] x := "), assigned("[assign] y := ")});
  }
  add({-3, -4});
  for (const std::string& complaint : complaints) {
    const std::string goal = complaint.substr(0, complaint.find("\n[grind]"));
    for (std::size_t at = 1; at < goal.size(); ++at) {
      const std::optional<Int> n = goal[at - 1] == ' ' ? numberAt(goal, at) : std::nullopt;
      if (!n || checked::abs(*n) < 3) continue;
      for (const Int a : {*n, -*n, *n + 1, *n - 1}) {
        for (const Point v : {Point{0, a}, Point{a, 0}, Point{a, a}}) add(v);
      }
    }
  }
  return places;
}

std::string truth(bool holds) { return holds ? "True" : "False"; }

template <class Values>
std::string inlineList(const Values& values) {
  return listOf(literals(values));
}

using language::Value;
using wall::valueOf;

// An input, for Lean and for the evaluator.
struct Input {
  Input(std::string text, Value value) : text(std::move(text)), value(std::move(value)) {}
  template <class Plain>
  Input(const Plain& plain) : Input(literal(plain), valueOf(plain)) {}
  template <class Entry>
  Input(const std::vector<Entry>& list) : Input(inlineList(list), valueOf(list)) {}

  std::string text;
  Value value;
};

Input setInput(const std::vector<Point>& squares) {
  return {setOf(squares),
          valueOf(language::Squares{.exceptions = {squares.begin(), squares.end()}})};
}

Input devilInput(const std::vector<Burn>& burns) {
  return {"(" + scriptOf(inlineList(burns)) + ")", valueOf(burns)};
}

class Prober {
 public:
  explicit Prober(const std::string& name) : definition_(definitionNamed(name)) {}

  std::vector<Probe> at(const std::vector<Point>& places) && {
    addPaths();
    for (const Point v : places) {
      addAtSquare(v);
      for (const Side d : allSides) addAtWall({v, d});
      addJourneys(v);
    }
    addWalks();
    addPlays();
    if (probes_.empty() && definition_.value != nullptr) addSmallInputs({});
    return std::move(probes_);
  }

 private:
  // Of a set, this asks whether it has `member`.
  void add(std::string_view name, const std::vector<Input>& inputs,
           std::optional<Point> member = {}) {
    if (name != definition_.name) return;
    std::string term(name);
    language::Values values;
    for (const Input& input : inputs) {
      term += " " + input.text;
      values.push_back(input.value);
    }
    const Value value = evaluated(name, values);
    if (member)
      return probes_.push_back({literal(*member) + " ∈ " + term, truth((*value.squares)(*member))});
    const language::Type& type = definition_.result;
    probes_.push_back(
        {term, type == wall::wallType() ? literal(wall::wallOf(value)) : show(value, type)});
  }

  // For states and strategies that the language cannot write. `term` has `@` for the name.
  void addStated(std::string_view name, const std::string& term, const std::string& ours,
                 const std::string& hint = "") {
    if (name == definition_.name) probes_.push_back({replaced(term, "@", name), ours, hint});
  }

  // For a name that has no inputs picked for it.
  void addSmallInputs(std::vector<Input> inputs) {
    constexpr std::size_t mostProbes = 300;
    if (inputs.size() == definition_.parameters.size()) {
      return add(definition_.name, inputs,
                 definition_.result == wall::setType() ? std::optional(origin) : std::nullopt);
    }
    const language::Type& type = definition_.parameters[inputs.size()];
    for (const Value& value : valuesMadeOf({-1, 0, 1}, type)) {
      inputs.emplace_back(
          type.kind == language::Kind::pair ? show(value, type) : "(" + show(value, type) + ")",
          value);
      if (probes_.size() < mostProbes) addSmallInputs(inputs);
      inputs.pop_back();
    }
  }

  void addPaths() {
    const std::vector<std::vector<Int>> paths{{0},    {1},     {-1},      {0, 1},     {0, -1},
                                              {0, 2}, {0, -2}, {0, 1, 2}, {0, 1, -1}, {0, 0, 0, 2}};
    for (const std::vector<Int>& x : paths)
      add("Columns",
          {{fmt::format("fun i => {}.getD i ({})", inlineList(x), x.back()), valueOf(x)}});
  }

  void addAtSquare(Point v) {
    const std::vector<Point> offsets = {{0, 0}, {1, 0},   {0, 1},  {-1, 0}, {0, -1},
                                        {1, 1}, {-1, -1}, {1, -1}, {-1, 1}, {2, 0},
                                        {0, 2}, {-2, 0},  {0, -2}};
    for (const std::vector<Point>& visited : {std::vector<Point>{}, {{1, 2}, v, {3, 4}}, {v}}) {
      addStated("current", fmt::format("@ {{visited := {}, burned := []}}", inlineList(visited)),
                literal(visited.empty() ? origin : visited.back()));
    }
    const Int reach = std::max(checked::abs(v.x), checked::abs(v.y));
    for (const Point offset : offsets) {
      const Point z = v + offset;
      add("Jump", {Int{1}, v, z});
      add("Jump", {reach, origin, z});
      add("InBox", {reach + 1, z});
      add("SquareAdjacent", {v, z});
    }
    for (const Point z : {v, v + Point{-1, 0}, v + Point{1, 1}, v + Point{-2, -1}}) {
      for (const std::vector<Burn>& burns :
           {std::vector<Burn>{}, {z}, {z, std::nullopt}, {std::nullopt, z}, {z + Point{0, 1}}})
        add("wallObstacles", {burns}, z);
    }
  }

  // The step rules are tried on each state of the two squares that they should look at, and at the
  // origin also beside each square that they should not.
  void addAtWall(Wall w) {
    const Point outside = wallOutside(w);
    add("sideNeighbor", {w.square, w.side});
    add("wallOutside", {w});
    for (const std::vector<Point>& squares : subsetsOf(w.square, outside))
      add("IsBoundaryWall", {setInput(squares), w});
    const bool forwards = definition_.name == "nextWall";
    const Side along = forwards ? tangentSide(w.side) : oppositeSide(tangentSide(w.side));
    const Point ahead = sideNeighbor(w.square, along);
    std::vector<std::vector<Point>> extras{{}};
    if (w.square == origin) extras = {{}, {origin}, {outside}, {origin - ahead}};
    for (const std::vector<Point>& extra : extras) {
      for (std::vector<Point>& squares : subsetsOf(ahead, sideNeighbor(ahead, w.side))) {
        squares.insert(squares.end(), extra.begin(), extra.end());
        add(forwards ? "nextWall" : "previousWall", {setInput(squares), w});
      }
    }
  }

  static std::vector<std::vector<Point>> subsetsOf(Point u, Point v) {
    return {{}, {u}, {v}, {u, v}};
  }

  void addJourneys(Point place) {
    const Point far = place + Point{3, 0};
    const std::vector<std::vector<Point>> lists{{},
                                                {origin},
                                                {{1, 0}},
                                                {origin, {0, 2}},
                                                {origin, far},
                                                {origin, {0, 2}, {2, 4}},
                                                {origin, {0, 2}, {0, 5}},
                                                {origin, far, far},
                                                {origin, origin}};
    for (const std::vector<Point>& h : lists) add("Journey", {Int{2}, h});
    if (place != origin) return;
    for (const std::vector<Point>& h : lists) {
      for (const Point z : {origin, Point{2, 2}, Point{3, 0}, Point{0, 4}, Point{0, 5}}) {
        addStated("Nice",
                  fmt::format("@ 2 fun h => if h = {} then {} else none", inlineList(h),
                              literal(Burn(z))),
                  truth(!niceForbids(2, h, z)),
                  fmt::format("singleOut ({} : List Point)", inlineList(h)));
      }
    }
  }

  // Between them, these burn a square just in time and just too late, and leave a diagonal gap.
  void addWalks() {
    const Burn pass;
    const std::vector<std::vector<Burn>> scripts{{},
                                                 {pass},
                                                 {Point{0, 1}},
                                                 {Point{0, 2}},
                                                 {pass, Point{0, 2}},
                                                 {pass, Point{0, 3}},
                                                 {Point{0, 4}, pass},
                                                 {pass, Point{0, 4}},
                                                 {Point{0, 2}, Point{1, 1}},
                                                 {Point{0, 3}, Point{1, 3}, pass}};
    for (const std::vector<Burn>& burns : scripts) {
      add("wallHistory", {burns});
      const Value angel = evaluated("wallOutside", {evaluated("wallHistory", {valueOf(burns)})});
      addStated("wallAngel", "@ [(0, 0)] " + inlineList(burns), literal(pointOf(angel)));
      const Int steps = Rules().steps * std::ssize(burns);
      for (Int i = std::max<Int>(steps - 1, 0); i <= steps; ++i)
        add("wallTrace", {devilInput(burns), i});
    }
    const Point z{5, 0};
    for (const std::vector<Burn>& burns : {std::vector<Burn>{z, pass}, {pass, z}}) {
      for (Int i = 0; i < 4; ++i) add("traceObstacles", {devilInput(burns), i}, z);
    }
  }

  // The players of `step` and `play` report how much of the game they were shown.
  void addPlays() {
    const std::string players = "(fun h b => (h.length, b.length)) (fun h => some (h.length, 7))";
    std::vector<Point> visited{origin};
    std::vector<Burn> burned;
    addStated("initial", "(@.visited, @.burned)", fmt::format("({}, [])", inlineList(visited)));
    for (int round = 0; round < 3; ++round) {
      const auto state = [&] {
        return fmt::format("({}, {})", inlineList(visited), inlineList(burned));
      };
      addStated("play", fmt::format("let s := @ {} {}; (s.visited, s.burned)", players, round),
                state());
      const std::string before =
          fmt::format("{{visited := {}, burned := {}}}", inlineList(visited), inlineList(burned));
      burned.emplace_back(Point{std::ssize(visited), 7});
      visited.push_back({std::ssize(visited), std::ssize(burned)});
      addStated("step", fmt::format("let s := @ {} {}; (s.visited, s.burned)", players, before),
                state());
    }
    for (const Point first : {Point{0, 2}, Point{0, 3}}) {
      for (const Point rest : {Point{2, 4}, Point{3, 4}}) {
        for (const Point z : {Point{9, 9}, first, rest, origin}) {
          addStated(
              "Survives",
              fmt::format("@ 2 (fun h _ => if h.length = 1 then {} else {}) fun _ => {}",
                          literal(first), literal(rest), literal(Burn(z))),
              truth(jump(2, origin, first) && jump(2, first, rest) && z != first && z != rest));
        }
      }
    }
  }

  const Definition& definition_;
  std::vector<Probe> probes_;
};

}  // namespace

Value evaluated(std::string_view name, const language::Values& values) {
  using namespace language;
  Claim call;
  std::vector<TermPtr> args;
  for (const Type& type : definitionNamed(name).parameters)
    args.push_back(mentionOf(
        call.variables.emplace_back(std::make_shared<const Variable>(Variable{"", type})), {}));
  const std::unique_ptr<engines::GamePlay> play = engines::playOf(call, {}, values);
  return engines::evaluatorOn(*play, call, values, {})
      .evaluate(*applicationOf(definitionNamed(name), args, {}));
}

std::vector<Probe> probesOf(const std::string& name, std::span<const std::string> complaints) {
  return Prober(name).at(placesIn(complaints));
}

ProbeResult probeResultOf(const std::string& report, const std::vector<Probe>& probes) {
  std::istringstream words(report);
  std::string verdict;
  ProbeResult result;
  words >> verdict >> result.agreed >> std::ws;
  if (verdict == "differs") {
    result.different = probes.at(result.agreed);
    std::getline(words, result.theirs);
  }
  return result;
}

void takeDifference(Compared& finding, const ProbeResult& result) {
  if (!result.different) return;
  finding = {.name = finding.name,
             .result = Comparison::differs,
             .input = result.different->term,
             .theirs = result.theirs,
             .ours = result.different->ours};
}

std::map<std::string, ProbeResult> runProbes(
    Workspace& workspace, std::string_view module,
    const std::map<std::string, std::vector<Probe>>& probes, const Stop& stop) {
  OwnedText script;
  script.add(fmt::format("import Advocate.Pin\nimport {}", module));
  script.add(module == wallModule ? proofText("Probes") : "open SneakyAngel Classical");
  for (const auto& [name, list] : probes) {
    script.add("#probe", name);
    for (const Probe& probe : list) {
      script.add(fmt::format("  | ({}) => ({}){}", probe.term, probe.ours,
                             probe.hint.empty() ? "" : " using " + probe.hint),
                 name);
    }
  }
  const Answer answer = workspace.check(script.text(), {}, stop);
  std::map<std::string, ProbeResult> results;
  for (const auto& [name, list] : probes) {
    for (const std::string& report : script.said(answer, name, Severity::information)) {
      results[name] = probeResultOf(report, list);
    }
  }
  return results;
}

}  // namespace advocate::lean
