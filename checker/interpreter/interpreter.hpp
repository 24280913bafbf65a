// Runs any term. It shares no code with the circuits.
//
// A quantified variable is a *hole*, which stands for a whole region of values. Evaluation goes on
// for as long as they would all behave alike. Where it has to know more, such as which constructor
// a list has or whether a number is below 5, the region is *split*: evaluation goes on in one half,
// and the other is kept for later. So a result is exact for every value in the region in which it
// ends, and the regions of a quantifier cover its type. That settles an inner quantifier whenever
// its body tells only finitely many cases apart, however its guards are spelled.
//
// Otherwise the result is *unknown*, and logic has three values. An unknown never stands for a
// wrong value: it only says that this one was not worked out.
//
// The holes of each quantifier that is under way belong to a *frame*. Frame 0 has the outermost
// variables, and only its regions are limited to a scope.
#pragma once

#include <functional>

#include "checker/interpreter/domain.hpp"
#include "checker/interpreter/program.hpp"
#include "checker/language/builtin.hpp"

namespace advocate::interpreter {

enum class Truth { no, yes, unknown };

/// Why something was unknown.
struct Doubt {
  enum class Cause {
    quantifier,  ///< No value that was tried settles it, and there are others.
    limit,       ///< `detail` says which.
    overflow,
  };
  Cause cause = Cause::quantifier;
  const Term* at = nullptr;
  std::string detail;
};

/// A split of the outermost variables, with both halves in the scope.
struct Fork {
  Int lower;  ///< About how much of the scope lies in each half.
  Int upper;
  bool lowerIsSimpler;
  Int depth;  ///< How many forks lead to it.
};

/// What the interpreter asks of its user. Each may throw, to end the evaluation.
class Host {
 public:
  virtual ~Host() = default;

  /// Called with each batch of steps, before it is taken.
  virtual void spend(Int steps) = 0;
  /// Whether to take the lower half first.
  virtual bool choose(const Fork& fork) { return fork.lowerIsSimpler; }
  /// For built-in names: how many moves make so many rounds, and the play that begins with these.
  [[nodiscard]] virtual Int movesIn(Int rounds) const = 0;
  [[nodiscard]] virtual std::unique_ptr<Play> play(const Value& moves, Int rounds) const = 0;
};

/// The region has nothing within the scope.
struct OutOfScope {};

class Interpreter {
 public:
  Interpreter(const Program& program, Host& host) : program_(program), host_(host) {}

  /// Starts afresh on these variables. Each has its value in `given`, or else is a hole.
  void begin(std::span<const VariablePtr> variables, std::span<const std::optional<Value>> given,
             std::span<const Extent> scope = {});
  void begin(std::span<const VariablePtr> variables, std::span<const Value> values);
  /// Goes to the next region, if there is one. It must be called once the last is evaluated.
  bool next();
  /// How many forks lead to this region.
  [[nodiscard]] Int depth() const { return frames_[0].depth; }
  /// For each variable, the limits that have left something out since `begin`.
  [[nodiscard]] const std::vector<Cuts>& cuts() const { return cuts_; }

  /// These three take an entry of the program, for the variables. They throw `OutOfScope`.
  Truth truthOf(const Routine& proposition, Pass pass = Pass::conclusion);
  std::optional<Value> valueOf(const Routine& term, const Type& type);
  /// A value that makes the body of a ∀ false, or that of an ∃ true.
  std::optional<Value> witnessOf(const Routine& quantifier);
  /// For the last of them that gave no answer.
  [[nodiscard]] const Doubt& doubt() const { return doubt_; }

  /// The simplest values in the region. Where nothing has looked at a function, it gets its
  /// simplest result, or else another that hypotheses about functions often want.
  [[nodiscard]] std::vector<Value> simplestValues(bool usesOtherResults);
  [[nodiscard]] Int steps() const { return spent_ - fuel_; }

 private:
  struct Choice {
    Hole* hole;
    Int low;
    Int high;
    std::size_t changes;
    Arena::Mark floor;
    Int depth;
  };

  struct Frame {
    std::vector<std::pair<Hole*, Decided>> changes;  // With what was decided before.
    std::vector<Choice> choices;                     // The halves that are still to come.
    Arena::Mark floor;                               // Its holes point to nothing above this.
    Int depth =
        0;  // In an inner frame, of the splits of infinite ranges, which could go on for ever.
    Int patience = 0;
    Int guesses = 0;
    Hole* wanted = nullptr;  // An infinite hole whose value was needed.
    bool onlyForTables = false;
  };

  // `offset + factor * hole`.
  struct Affine {
    Int offset;
    Int factor;
    Hole* hole;
  };

  // The part of a relation's graph that has been explored.
  struct Graph {
    Word successors;
    std::map<Word, std::size_t, Before> indices;
    std::vector<Word> nodes;
    std::vector<std::optional<std::vector<std::size_t>>> edges;
  };

  // interpreter.cpp
  Word run(const Routine& entry, Pass pass);
  Word evaluate(const Code& first, Word* slots);
  Word operand(const Code& code, Word* slots) {
    return code.op == Op::variable  ? slots[code.slot]
           : code.op == Op::literal ? code.word
                                    : evaluate(code, slots);
  }
  Word test(const Code& code, Word* slots) {
    const Word truth = operand(code, slots);
    return truth.node == nullptr ? truth : decide(truth);
  }
  Word decide(Word truth) { return atMost(yes, truth, 0); }
  Word evaluateGeneral(const Code& code, Word* slots);
  Word construct(const Code& code, Int number, Word* slots);
  Word call(const Code& code, Word* slots);
  Word runBody(const Routine& routine, Word* slots);
  Word callAgain(const Code& code, Word* slots);
  Word constant(const Routine& routine);
  Word apply(Word function, Word argument);
  Word fits(const Shape& shape, Word subject, Word* slots);
  Word operateOnList(const Code& code, Word* slots);
  Word doubtful(Doubt::Cause cause, const Term* at, std::string_view detail = "");
  void spend(Int steps) {
    fuel_ -= steps;
    if (fuel_ < 0) refuel();
  }
  void refuel();

  // memo.cpp
  static bool spell(Word value, std::vector<Int>& key);
  Word recall(const Routine& routine, std::size_t arguments, Word* slots);
  void forgetResults();

  // numbers.cpp
  static Affine affineOf(Word number);
  Word wordOf(const Affine& number);
  std::optional<Int> fixed(Word number);
  bool align(Word a, Word b, Affine& x, Affine& y);
  Word sum(Word a, Word b, Int sign);
  /// Whether `a + gap ≤ b`.
  Word atMost(Word a, Word b, Int gap);
  Word calculate(const Code& code, Word a, Word b);

  // holes.cpp
  Word newHole(const Type& type, Hole like);
  void change(Hole& hole, const Decided& decided);
  /// Whether it is at most `pivot`.
  Word split(Hole& hole, Int pivot, bool isFree = false);
  Word splitOutermost(Hole& hole, Int pivot);
  [[nodiscard]] std::pair<Int, Int> inScope(const Hole& hole) const;
  bool fix(Hole& hole);
  Word blockedBy(const Hole& hole) {
    oldestBlocked_ = std::min(oldestBlocked_, hole.level);
    return unknown();
  }
  /// The value with its constructor known, or unknown.
  Word head(Word value, bool isFree = false) {
    return value.is(Tag::hole) ? expand(value, isFree) : value;
  }
  Word expand(Word value, bool isFree);
  /// The value without holes of frames from `level` on, or unknown.
  Word settle(Word value, int level);
  /// For a value that could not be settled: has its first number that is a hole split. Unknown.
  Word askForValues(Word value);
  Word equal(Word a, Word b);
  Word same(Word a, Word b, bool maySplit);
  [[nodiscard]] std::string nameOf(const Hole& hole) const;
  Word lookUp(Hole& table, Word argument);
  bool backtrack(Frame& frame, bool releases);
  void release(Arena::Mark mark);

  // quantifiers.cpp
  Word quantify(const Code& code, Word* slots);
  template <class Visit>
  bool forEachValue(const Code& code, Word* slots, const Visit& visit);
  bool forEachRegion(const Code& code, Word* slots, const std::function<bool()>& take);
  Word evaluateRegion(const Code& code, Word* slots, Frame& frame);
  Word gather(const Code& code, Word* slots);

  // finsets.cpp
  Word member(Word element, Word collection);
  Word elementsOf(Word finset);
  bool hasAtLeast(Word finset, Int count);
  Word operateOnFinsets(const Code& code, Word* slots);
  Word reaches(Word successors, Word start, Word goal, bool needsStep);
  std::shared_ptr<Graph> graphOf(Word successors);

  // values.cpp
  Word squareOf(Point v);
  Word wordOf(const Value& value, const Type& type);
  std::optional<Value> exported(Word word, const Type& type, bool usesOtherResults);
  std::optional<Value> exportedTable(const Hole& hole, bool usesOtherResults);
  Word applyBuiltin(const Code& code, Word* slots);
  void extendPlay(Int rounds);

  const Program& program_;
  Host& host_;
  Arena arena_;
  Arena lasting_;
  std::vector<Word> constants_;
  std::deque<Frame> frames_{1};
  int level_ = 0;
  std::vector<VariablePtr> variables_;
  std::vector<Word> values_;
  std::vector<Extent> scope_;
  std::vector<Cuts> cuts_;
  std::vector<std::shared_ptr<Graph>> graphs_;
  std::vector<Word> gathered_;  // The elements of each finset that is being made, as a stack.
  std::map<std::vector<Int>, Int> results_;
  std::size_t numbersKept_ = 0;
  Doubt doubt_;
  Doubt unlisted_;  // About a variable with a finset that is unknown, since it has no window.
  Pass pass_ = Pass::conclusion;
  Int lookUps_ = 0;
  int oldestBlocked_ = 0;  // The first frame with a hole that was needed, and could not be decided.
  bool isComparingKeys_ = false;
  const Code* generous_ = nullptr;  // An entry that is an equation or a membership.
  bool isGenerous_ = false;         // Its values count even outside the scope.
  const Code* reported_ = nullptr;  // A quantifier whose deciding value is wanted.
  std::optional<Value> witness_;
  Int fuel_ = 0;
  Int spent_ = 0;
  const char* stackLimit_ = nullptr;

  // Of a claim of the built-in reader's that has a player.
  std::optional<std::size_t> player_;
  std::optional<Value> givenMoves_;
  std::unique_ptr<Play> play_;
};

}  // namespace advocate::interpreter
