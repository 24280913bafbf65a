// One Z3 context with its assertions: building formulas, solving them, and writing them as SMT-LIB.
// A session belongs to one thread.
#pragma once

#include <z3++.h>

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "smt/vocabulary.hpp"

namespace advocate::smt {

using Formula = z3::expr;
using Formulas = std::vector<Formula>;

class Session {
 public:
  Session(std::string savePrefix, const Stop& stop);

  z3::context& context() { return context_; }
  [[nodiscard]] const Stop& stop() const { return stop_; }

  Formula truth(bool value) { return context_.bool_val(value); }
  z3::expr number(Int value) {
    hasNumbers_ = true;
    return context_.int_val(value);
  }
  /// A new constant. The prefix is never a user's text.
  Formula newTruth(const char* prefix);
  z3::expr newNumber(const char* prefix);

  // These fold constants, and never write an `and` or an `or` of fewer than two terms.
  Formula all(const Formulas& parts) { return join(parts, true); }
  Formula any(const Formulas& parts) { return join(parts, false); }
  Formula no(const Formula& formula);

  void require(const Formula& formula);
  void requireAny(const Formulas& parts) { require(any(parts)); }
  void requireAtMost(const Formulas& parts, Int most);
  /// Likewise, with a count of each group, and of the groups up to each, for Z3 to learn about.
  void requireAtMostInAll(const std::vector<Formulas>& groups, Int most);

  /// From now on, Z3 gives up on a query after so many of its own steps, whatever the machine.
  void limitSteps(unsigned most) { mostSteps_ = most; }

  /// From now on, Z3's bare core has a few steps first. It settles most small queries in a tenth of
  /// the time that the full solver takes to start.
  void expectEasyQueries() { mayBeEasy_ = true; }
  /// From now on, only the bare core is asked, with Z3's older simplex. On linear arithmetic with
  /// functions that is several times as fast.
  void expectLinearQueries() { isLinear_ = true; }

  /// A model, or nothing if there is none. Throws `Stopped`, and `GaveUp` if Z3 cannot tell. With
  /// `--smt2` the query is saved under a name made from `label`, unless that is empty.
  std::optional<z3::model> solve(const std::string& label, const Formulas& also = {});

  /// That the assertions imply the `head`, whatever their constants are. They are then forgotten.
  Formula ruleFor(const Formula& head);
  /// Predicates that meet these Horn clauses, by Spacer. Nothing, if it finds none.
  std::optional<z3::model> solveHorn(const Formulas& rules);

  /// Where the assertions, `given` and all the `parts` have no model: the places, in order, of some
  /// parts that are enough for that. It does without each `unwanted` lot in turn if it can. With
  /// `isLeast` it then tries to do without each part that is left, from the last.
  std::vector<std::size_t> core(const Formulas& parts, const Formula& given,
                                const std::vector<std::vector<std::size_t>>& unwanted,
                                bool isLeast);

 private:
  z3::solver bareSolver();
  Formula join(const Formulas& parts, bool conjunction);
  Formulas sumOf(const Formulas& a, const Formulas& b, Int most);
  void save(const std::string& label, const Formulas& also, const char* status);

  std::string savePrefix_;
  Stop stop_;
  std::unique_ptr<std::remove_pointer_t<Z3_context>, decltype(&Z3_del_context)> owned_;
  z3::scoped_context borrowed_;
  z3::context& context_ = borrowed_();
  Formulas assertions_;
  int constants_ = 0;
  unsigned mostSteps_ = 0;
  bool hasNumbers_ = false;
  bool mayBeEasy_ = false;
  bool isLinear_ = false;
};

/// Runs work that uses Z3, and turns Z3's exceptions into `GaveUp` or `Stopped`.
void guarded(const Stop& stop, const std::function<void()>& work);

}  // namespace advocate::smt
