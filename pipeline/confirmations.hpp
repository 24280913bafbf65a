// Holds back a verdict that awaits Lean, and all that follows it, so that one run of Lean serves a
// whole file and the report stays in order.
#pragma once

#include <deque>
#include <functional>

#include "lean-export/read/readers.hpp"
#include "pipeline/checked.hpp"

namespace advocate::pipeline {

class Confirmations {
 public:
  using Finish = std::function<void(Checked&)>;

  explicit Confirmations(lean::Readers& readers) : readers_(readers) {}

  /// Finishes it at once, unless it or an earlier one has to wait for `flush`.
  void add(Checked checked, const Rules& rules, Finish finish);
  /// Likewise, for something that only has to keep its place.
  void inTurn(std::function<void()> work);

  /// Flushes, unless this theorem is of the same file as those that wait.
  void before(const language::Theorem& next);
  void flush();

 private:
  lean::Readers& readers_;
  std::deque<Checked> held_;
  std::vector<lean::Case> cases_;
  std::vector<std::function<void()>> waiting_;
};

}  // namespace advocate::pipeline
