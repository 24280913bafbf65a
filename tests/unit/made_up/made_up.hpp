// A made-up claim, twice over: as Lean text for the product, and as closures for brute force. The
// closures never see the product's reader, terms, evaluator or circuits.
#pragma once

#include <string>

#include "tests/unit/made_up/plain_game.hpp"

namespace advocate::made_up {

// The letter that stands for each sort in the patterns of `forms.cpp`.
enum class Sort : char {
  index = 'I',    // A `Nat` that outermost `Nat`s fix, so that it may be a length or a depth.
  count = 'N',    // Any small `Nat`.
  integer = 'Z',  // An `Int`.
  prop = 'T',
  numbers = 'L',  // A list of indices.
  moves = 'M',    // A `List (Option Point)`.
  face = 'W',     // A `Wall`.
  square = 'P',   // A `Point` inside the box of `wallGames`.
  region = 'S',   // A `Set Point`.
};

// A value of any sort. Numbers and truth values are `number`, and a square is `face.square`.
struct Datum {
  Int number = 0;
  Face face;
  std::vector<Int> numbers;
  std::vector<Move> moves;
  Region region;
};

// One instance, while it is evaluated.
struct Scene {
  PlainGame* game;
  std::vector<Datum> variables;  // Each binder has a slot of its own.
  Int needs = 0;
  // Quantifiers that the product moves to the front stop here, as they do under its caps.
  Int capOfMoved = 1'000;

  void need(Int rounds) { needs = std::max(needs, rounds); }
};

struct Phrase {
  std::string text;
  std::function<Datum(Scene&)> value;
};

enum class Family {
  walls,  // A Devil, of whom only the walk is seen.
  burns,  // A Devil, and the squares that he burns.
  path,
  data,  // No play.
  sets,  // No play, and set variables.
};

// An outermost variable.
struct Unknown {
  enum class Shape { nat, integer, flag, list, pair, set };

  Shape shape;
  std::string name;
  std::size_t slot;
  Int most;   // Brute force goes up to this number or length.
  bool open;  // And no hypothesis does.
};

// The entries of a list variable, and the halves of a pair, are below this.
inline constexpr Int entryLimit = 3;

struct MadeUp {
  std::string text;
  Family family;
  Rules rules;
  Int rounds;
  std::optional<Int> nice;
  std::vector<Unknown> unknowns;
  std::size_t slots = 0;
  std::vector<Phrase> hypotheses;
  Phrase conclusion;
  bool negated = false;  // The statement is `¬ ∀ …`.
  bool nested = false;   // The first of two sets lies within the second.
  // Intervals may overestimate its rounds, or it may need a cap, so `holds` may stand for `proved`.
  bool mayBeUnproved = false;
};

MadeUp makeUp(std::uint64_t seed);

}  // namespace advocate::made_up
