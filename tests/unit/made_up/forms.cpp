#include "tests/unit/made_up/forms.hpp"

#include <algorithm>

namespace advocate::made_up {
namespace {

using Args = const std::vector<Datum>&;

Datum ofFace(Face face) { return {.face = face}; }
Datum ofSquare(Square square) { return ofFace({square}); }
Datum ofNumbers(std::vector<Int> numbers) { return {.numbers = std::move(numbers)}; }
Datum ofMoves(std::vector<Move> moves) { return {.moves = std::move(moves)}; }

Datum obstaclesOf(std::vector<Move> moves) {
  return {.region = [moves = std::move(moves)](Square v) { return isObstacle(moves, v); }};
}

// Lean's `%`, whose result is negative only for a divisor of 0.
Int remainderOf(Int a, Int b) { return b == 0 ? a : (a % b + std::abs(b)) % std::abs(b); }
Int quotientOf(Int a, Int b) { return b == 0 ? 0 : (a - remainderOf(a, b)) / b; }

template <class Entry>
std::vector<Entry> firstOf(std::vector<Entry> list, Int count) {
  list.resize(std::clamp<Int>(count, 0, std::ssize(list)));
  return list;
}

std::vector<Int> joined(std::vector<Int> front, const std::vector<Int>& back) {
  front.insert(front.end(), back.begin(), back.end());
  return front;
}

Face traced(Scene& s, Int index) {
  s.need((index + s.game->rules.steps - 1) / s.game->rules.steps);
  return s.game->face(index);
}

std::vector<Move> burned(Scene& s, Int rounds) {
  s.need(rounds);
  return s.game->movesOf(rounds);
}

Int columnAt(Scene& s, Int k) {
  s.need(k);
  return s.game->column(k);
}

std::vector<Int> row(Scene& s, Int n, Int count) {
  s.need(count);
  return s.game->deletions(n, count);
}

Int endOf(const std::vector<Int>& columns, bool least) {
  if (columns.empty()) return 0;
  return least ? std::ranges::min(columns) : std::ranges::max(columns);
}

Datum chosen(Scene& /*scene*/, Args a) { return a[a[0].number != 0 ? 1 : 2]; }

// NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a whole expression.
#define IS(...) []([[maybe_unused]] Scene& s, [[maybe_unused]] Args a) { return __VA_ARGS__; }
#define NUMBER(...) IS(number(__VA_ARGS__))

std::vector<Form> numberForms() {
  using enum Sort;
  return {
      {index, "($I + 1)", NUMBER(a[0].number + 1), "wbpds", 2},
      {index, "($I - 1)", NUMBER(std::max<Int>(a[0].number - 1, 0))},
      {index, "($I - $I)", NUMBER(std::max<Int>(a[0].number - a[1].number, 0))},
      {index, "($I / 2)", NUMBER(a[0].number / 2)},
      {index, "($I % 3)", NUMBER(a[0].number % 3)},
      {index, "(min $I $I)", NUMBER(std::min(a[0].number, a[1].number))},
      {index, "$L.length", NUMBER(std::ssize(a[0].numbers)), "wbpds", 2},
      {index, "$M.length", NUMBER(std::ssize(a[0].moves)), "wbs"},
      {count, "($Z.natAbs % 4)", NUMBER(std::abs(a[0].number) % 4)},
      {count, "(min $Z.toNat 3)", NUMBER(std::clamp<Int>(a[0].number, 0, 3))},
      {count, "((wallTrace D $I).1.1.natAbs * 2)",
       NUMBER(std::abs(traced(s, a[0].number).square.x) * 2), "wb"},
      {count, "(x $I).natAbs", NUMBER(std::abs(columnAt(s, a[0].number))), "p"},
      {integer, "(Int.ofNat $I)", IS(a[0]), "wbpds", 3},
      {integer, "($Z + $Z)", NUMBER(a[0].number + a[1].number)},
      {integer, "($Z - $Z)", NUMBER(a[0].number - a[1].number)},
      {integer, "($Z * -2)", NUMBER(a[0].number * -2)},
      {integer, "($Z / 2)", NUMBER(quotientOf(a[0].number, 2))},
      {integer, "($Z % -3)", NUMBER(remainderOf(a[0].number, -3))},
      {integer, "(max $Z $Z)", NUMBER(std::max(a[0].number, a[1].number))},
      {integer, "(if $T then $Z else $Z)", chosen},
      {prop, "($Z ≤ $Z)", NUMBER(a[0].number <= a[1].number), "wbpds", 4},
      {prop, "($Z < $Z)", NUMBER(a[0].number < a[1].number), "wbpds", 3},
      {prop, "($Z = $Z)", NUMBER(a[0].number == a[1].number), "wbpds", 2},
      {prop, "($Z ≠ $Z)", NUMBER(a[0].number != a[1].number), "wbpds", 3},
      {prop, "($I < $I)", NUMBER(a[0].number < a[1].number)},
  };
}

std::vector<Form> listForms() {
  using enum Sort;
  return {
      {numbers, "([] : List Nat)", IS(Datum())},
      {numbers, "[$I, $I]", IS(ofNumbers({a[0].number, a[1].number}))},
      {numbers, "($I :: $L)", IS(ofNumbers(joined({a[0].number}, a[1].numbers)))},
      {numbers, "($L ++ $L)", IS(ofNumbers(joined(a[0].numbers, a[1].numbers)))},
      {numbers, "($L.take $I)", IS(ofNumbers(firstOf(a[0].numbers, a[1].number)))},
      {numbers, "$L.dropLast", IS(ofNumbers(firstOf(a[0].numbers, std::ssize(a[0].numbers) - 1)))},
      {numbers, "(if $I < $I then $L else $L)", IS(a[a[0].number < a[1].number ? 2 : 3])},
      {prop, "($I ∈ $L)", NUMBER(std::ranges::count(a[1].numbers, a[0].number) > 0)},
      {prop, "($L ≠ $L)", NUMBER(a[0].numbers != a[1].numbers)},
      {moves, "(play wallAngel D $I).burned", IS(ofMoves(burned(s, a[0].number))), "wb", 4},
      {moves, "($M.take $I)", IS(ofMoves(firstOf(a[0].moves, a[1].number))), "bs"},
      {moves, "([some $P, none] : List (Option Point))", IS(ofMoves({a[0].face.square, {}})), "s"},
      {prop, "($M ≠ [])", NUMBER(!a[0].moves.empty()), "wb"},
      {prop, "($M = $M)", NUMBER(a[0].moves == a[1].moves), "b"},
      {prop, "(some $P ∈ $M)", NUMBER(std::ranges::count(a[1].moves, Move(a[0].face.square)) > 0),
       "b", 4},
  };
}

std::vector<Form> wallForms() {
  using enum Sort;
  return {
      {face, "initialWall", IS(Datum()), "wbs"},
      {face, "(wallTrace D $I)", IS(ofFace(traced(s, a[0].number))), "wb", 6},
      {face, "(wallTrace D $N)", IS(ofFace(traced(s, a[0].number))), "wb"},
      {face, "(wallHistory $M)", IS(ofFace(faceAfter(a[0].moves, s.game->rules))), "ws", 3},
      {face, "(wallHistory (play wallAngel D $I).burned)",
       IS(ofFace(traced(s, a[0].number * s.game->rules.steps))), "b"},
      {face, "(($P, true, false) : Wall)", IS(ofFace({a[0].face.square, {0, 1}})), "s", 2},
      {face, "(nextWall $S $W)", IS(ofFace(follow(a[0].region, a[1].face, 1, s.game->rules))), "s",
       4},
      {face, "(previousWall $S $W)", IS(ofFace(follow(a[0].region, a[1].face, -1, s.game->rules))),
       "s", 2},
      {square, "origin", IS(ofSquare({})), "wbs"},
      {square, "((Int.ofNat ($I % 4) - 1, Int.ofNat ($I % 3)) : Point)",
       IS(ofSquare({a[0].number % 4 - 1, a[1].number % 3})), "wbs"},
      {square, "$W.1", IS(a[0]), "wbs", 2},
      {square, "(wallOutside $W)", IS(ofSquare(a[0].face.outside())), "wbs", 2},
      {square, "(current (play wallAngel D $I))",
       IS(ofSquare(traced(s, a[0].number * s.game->rules.steps).outside())), "wb"},
      {region, "(traceObstacles D $I)",
       IS(obstaclesOf(burned(s, a[0].number / s.game->rules.steps + 1))), "b", 3},
      {region, "(wallObstacles $M)", IS(obstaclesOf(a[0].moves)), "bs"},
      {region, "(if $T then $S else $S)", chosen, "bs"},
      {integer, "$P.1", NUMBER(a[0].face.square.x), "wbs", 4},
      {integer, "$P.2", NUMBER(a[0].face.square.y), "wbs", 6},
      {integer, "(nextWall $S $W).1.2",
       NUMBER(follow(a[0].region, a[1].face, 1, s.game->rules).square.y), "b", 2},
      {integer, "(previousWall $S $W).1.1",
       NUMBER(follow(a[0].region, a[1].face, -1, s.game->rules).square.x), "b", 2},
      {prop, "($W ≠ $W)", NUMBER(a[0].face != a[1].face), "wbs", 3},
      {prop, "($W.2 = $W.2)", NUMBER(a[0].face.outwards == a[1].face.outwards), "wbs"},
      {prop, "(Jump $I $P $P)", NUMBER(isWithin(a[0].number, a[1].face.square, a[2].face.square)),
       "wbs"},
      {prop, "($P ∈ $S)", NUMBER(a[1].region(a[0].face.square)), "bs", 6},
      {prop, "(IsBoundaryWall $S $W)",
       NUMBER(a[0].region(a[1].face.square) && !a[0].region(a[1].face.outside())), "bs", 3},
  };
}

std::vector<Form> pathForms() {
  using enum Sort;
  return {
      {integer, "(x $I)", NUMBER(columnAt(s, a[0].number)), "p", 6},
      {integer, "(x $N)", NUMBER(columnAt(s, a[0].number)), "p"},
      {integer, "(sigma $I x $I)", NUMBER(row(s, a[0].number, a[1].number + 1).back()), "p", 3},
      {integer, "(rowMin $I x $I)", NUMBER(endOf(row(s, a[0].number, a[1].number), true)), "p", 2},
      {integer, "(rowMax ($I + 2) x $I)",
       NUMBER(endOf(row(s, a[0].number + 2, a[1].number), false)), "p", 2},
      {prop, "(Deleted $I x $I $Z)",
       NUMBER(std::ranges::count(row(s, a[0].number, a[1].number), a[2].number) > 0), "p", 4},
  };
}

}  // namespace

const std::vector<Form>& allForms() {
  static const std::vector<Form> all = [] {
    std::vector<Form> forms;
    for (const auto& some : {numberForms(), listForms(), wallForms(), pathForms()})
      forms.insert(forms.end(), some.begin(), some.end());
    return forms;
  }();
  return all;
}

}  // namespace advocate::made_up
