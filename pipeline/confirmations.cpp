#include "pipeline/confirmations.hpp"

#include <utility>

#include "checker/support/progress.hpp"

namespace advocate::pipeline {

void Confirmations::add(Checked checked, const Rules& rules, Finish finish) {
  const bool awaits = lean::awaitsLean(checked.theorem, checked.result.finding);
  if (!awaits && waiting_.empty()) return finish(checked);
  Checked& held = held_.emplace_back(std::move(checked));
  if (awaits) cases_.push_back({&held.theorem, &held, rules});
  waiting_.emplace_back([&held, finish = std::move(finish)] { finish(held); });
}

void Confirmations::inTurn(std::function<void()> work) {
  if (waiting_.empty()) return work();
  waiting_.push_back(std::move(work));
}

void Confirmations::before(const language::Theorem& next) {
  if (!held_.empty() && held_.back().theorem.place.file != next.place.file) flush();
}

void Confirmations::flush() {
  if (!cases_.empty()) {
    const Progress progress;
    progress.show("Lean is checking the values that were found…");
    readers_.confirm(std::exchange(cases_, {}));
  }
  for (const std::function<void()>& work : std::exchange(waiting_, {})) work();
  held_.clear();
}

}  // namespace advocate::pipeline
