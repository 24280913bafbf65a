#include "lean-export/crosscheck/probes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "checker/rules/wall_cases.hpp"
#include "checker/rules/wall_game.hpp"
#include "lean-export/write/text.hpp"
#include "traces/replay.hpp"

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

class Prober {
 public:
  explicit Prober(std::span<const std::string> complaints) : places_(placesIn(complaints)) {}

  std::vector<Probe> of(const std::string& name) && {
    name_ = name;
    addConstants();
    for (const Point v : places_) {
      addAtSquare(v);
      for (const Side d : allSides) addAtWall({v, d});
      addJourneys(v);
    }
    addWalks();
    addPlays();
    return std::move(probes_);
  }

 private:
  // `term` has `@` for the name.
  void add(std::string_view name, const std::string& term, const std::string& ours,
           const std::string& hint = "") {
    if (name == name_) probes_.push_back({replaced(term, "@", name), ours, hint});
  }

  void addConstants() {
    add("origin", "@", literal(origin));
    add("initialWall", "@", literal(initialWall));
    add("initial", "(@.visited, @.burned)", fmt::format("([{}], [])", literal(origin)));
    add("current", "@ {visited := [], burned := []}", literal(origin));
    for (const Side d : allSides) {
      add("oppositeSide", "@ " + literal(d), literal(oppositeSide(d)));
      add("tangentSide", "@ " + literal(d), literal(tangentSide(d)));
    }
    for (const std::vector<Int>& x : std::vector<std::vector<Int>>{{0},
                                                                   {1},
                                                                   {-1},
                                                                   {0, 1},
                                                                   {0, -1},
                                                                   {0, 2},
                                                                   {0, -2},
                                                                   {0, 1, 2},
                                                                   {0, 1, -1},
                                                                   {0, 0, 0, 2}}) {
      const auto leaps = [](Int a, Int b) { return !jump(1, {a, 0}, {b, 0}); };
      add("Columns", fmt::format("@ fun i => {}.getD i ({})", inlineList(x), x.back()),
          truth(x.front() == 0 && std::ranges::adjacent_find(x, leaps) == x.end()));
    }
  }

  void addAtSquare(Point v) {
    constexpr auto offsets = std::to_array<Point>({{0, 0},
                                                   {1, 0},
                                                   {0, 1},
                                                   {-1, 0},
                                                   {0, -1},
                                                   {1, 1},
                                                   {-1, -1},
                                                   {1, -1},
                                                   {-1, 1},
                                                   {2, 0},
                                                   {0, 2},
                                                   {-2, 0},
                                                   {0, -2}});
    add("current", fmt::format("@ {{visited := [(1, 2), {}, (3, 4)], burned := []}}", literal(v)),
        "(3, 4)");
    add("current", fmt::format("@ {{visited := [{}], burned := []}}", literal(v)), literal(v));
    const Int reach = std::max(checked::abs(v.x), checked::abs(v.y));
    for (const Point offset : offsets) {
      const Point z = v + offset;
      const std::string pair = literal(v) + " " + literal(z);
      add("Jump", "@ 1 " + pair, truth(jump(1, v, z)));
      add("Jump", fmt::format("@ {} (0, 0) {}", reach, literal(z)), truth(jump(reach, origin, z)));
      add("InBox", fmt::format("@ {} {}", reach + 1, literal(z)),
          truth(jump(reach + 1, origin, z)));
      add("SquareAdjacent", "@ " + pair,
          truth(std::ranges::any_of(allSides, [&](Side d) { return sideNeighbor(v, d) == z; })));
    }
    for (const Point z : {v, v + Point{-1, 0}, v + Point{1, 1}, v + Point{-2, -1}}) {
      for (const std::vector<Burn>& burns : std::vector<std::vector<Burn>>{
               {}, {z}, {z, std::nullopt}, {std::nullopt, z}, {z + Point{0, 1}}}) {
        WallObstacles obstacles;
        for (const Burn& burn : burns) obstacles.burn(burn);
        add("wallObstacles", fmt::format("{} ∈ @ {}", literal(z), inlineList(burns)),
            truth(obstacles(z)));
      }
    }
  }

  // The step rules are tried on each state of the two squares that they should look at, and at the
  // origin also beside each square that they should not.
  void addAtWall(Wall w) {
    const Point outside = wallOutside(w);
    add("sideNeighbor", fmt::format("@ {} {}", literal(w.square), literal(w.side)),
        literal(outside));
    add("wallOutside", "@ " + literal(w), literal(outside));
    for (const std::vector<Point>& squares : subsetsOf(w.square, outside)) {
      const auto holds = [&](Point v) { return std::ranges::count(squares, v) > 0; };
      add("IsBoundaryWall", fmt::format("@ {} {}", setOf(squares), literal(w)),
          truth(isBoundaryWall(holds, w)));
    }
    const bool forwards = name_ == "nextWall";
    const Side along = forwards ? tangentSide(w.side) : oppositeSide(tangentSide(w.side));
    const Point ahead = sideNeighbor(w.square, along);
    std::vector<std::vector<Point>> extras{{}};
    if (w.square == origin) extras = {{}, {origin}, {outside}, {origin - ahead}};
    for (const std::vector<Point>& extra : extras) {
      for (std::vector<Point>& squares : subsetsOf(ahead, sideNeighbor(ahead, w.side))) {
        squares.insert(squares.end(), extra.begin(), extra.end());
        const SingleStep step = singleStep(squares, w, Corner::sideFirst);
        add(forwards ? "nextWall" : "previousWall",
            fmt::format("@ {} {}", setOf(squares), literal(w)),
            literal(forwards ? step.next : step.previous));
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
    for (const std::vector<Point>& h : lists) {
      // On any journey, and only there, `Nice` protects the origin.
      add("Journey", "@ 2 " + inlineList(h), truth(niceForbids(2, h, origin)));
    }
    if (place != origin) return;
    for (const std::vector<Point>& h : lists) {
      for (const Point z : {origin, Point{2, 2}, Point{3, 0}, Point{0, 4}, Point{0, 5}}) {
        add("Nice",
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
      const Trace game = playWall({}, burns);
      const std::string devil = "(" + scriptOf(inlineList(burns)) + ")";
      add("wallHistory", "@ " + inlineList(burns), literal(game.walls.back()));
      add("wallAngel", fmt::format("@ [(0, 0)] {}", inlineList(burns)), literal(game.angel.back()));
      for (std::size_t i = burns.empty() ? 0 : game.walls.size() - 2; i < game.walls.size(); ++i) {
        add("wallTrace", fmt::format("@ {} {}", devil, i), literal(game.walls[i]));
      }
    }
    for (const std::size_t round : {0, 1}) {
      std::vector<Burn> burns(round);
      burns.emplace_back(Point{5, 0});
      for (std::size_t i = 0; i < 4; ++i) {
        add("traceObstacles", fmt::format("(5, 0) ∈ @ ({}) {}", scriptOf(inlineList(burns)), i),
            truth(i / static_cast<std::size_t>(Rules().steps) >= round));
      }
    }
  }

  // The players of `step` and `play` report how much of the game they were shown.
  void addPlays() {
    const std::string players = "(fun h b => (h.length, b.length)) (fun h => some (h.length, 7))";
    std::vector<Point> visited{origin};
    std::vector<Burn> burned;
    for (int round = 0; round < 3; ++round) {
      const auto state = [&] {
        return fmt::format("({}, {})", inlineList(visited), inlineList(burned));
      };
      add("play", fmt::format("let s := @ {} {}; (s.visited, s.burned)", players, round), state());
      const std::string before =
          fmt::format("{{visited := {}, burned := {}}}", inlineList(visited), inlineList(burned));
      burned.emplace_back(Point{std::ssize(visited), 7});
      visited.push_back({std::ssize(visited), std::ssize(burned)});
      add("step", fmt::format("let s := @ {} {}; (s.visited, s.burned)", players, before), state());
    }
    for (const Point first : {Point{0, 2}, Point{0, 3}}) {
      for (const Point rest : {Point{2, 4}, Point{3, 4}}) {
        for (const Point z : {Point{9, 9}, first, rest, origin}) {
          add("Survives",
              fmt::format("@ 2 (fun h _ => if h.length = 1 then {} else {}) fun _ => {}",
                          literal(first), literal(rest), literal(Burn(z))),
              truth(jump(2, origin, first) && jump(2, first, rest) && z != first && z != rest));
        }
      }
    }
  }

  std::vector<Point> places_;
  std::string name_;
  std::vector<Probe> probes_;
};

}  // namespace

std::vector<Probe> probesOf(const std::string& name, std::span<const std::string> complaints) {
  return Prober(complaints).of(name);
}

}  // namespace advocate::lean
