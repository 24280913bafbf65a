// The regions form a binary tree. Every thread, and every shard, goes through its top levels, and
// numbers the subtrees and the leaves there in order. Each of those is one task.
#include "checker/engines/enumerate/survey.hpp"

#include <bit>
#include <mutex>

#include "checker/support/parallel.hpp"

namespace advocate::engines {
namespace {

void addCuts(const std::vector<Cuts>& more, std::vector<Cuts>& cuts) {
  cuts.resize(more.size());
  for (std::size_t i = 0; i < more.size(); ++i) addCuts(more[i], cuts[i]);
}

// What the threads share. One thread would take the tasks in order until it found an example or ran
// out of steps, and the result is the same as that: a task goes on for as long as those before it
// leave it a chance to count.
class Tasks {
 public:
  Tasks(Int steps, const Shard& shard) : steps_(steps), shard_(shard) {}

  bool claim(Int task) {
    const std::scoped_lock lock(mutex_);
    if (!shard_.owns(task) || task > lastWanted_) return false;
    return tasks_.try_emplace(task).second;
  }

  // Throws `OutOfSteps` once the task cannot count.
  void report(Int task, Int steps) {
    const std::scoped_lock lock(mutex_);
    Int sum = steps;
    for (auto earlier = tasks_.begin(); earlier != tasks_.end() && earlier->first < task; ++earlier)
      sum += earlier->second.steps;
    if (const auto own = tasks_.find(task); own != tasks_.end())
      own->second.steps = std::max(own->second.steps, steps);
    if (sum > steps_ && task <= lastWanted_) {
      lastWanted_ = task;
      outOfSteps_ = task;
    }
    if (sum > steps_ || task > lastWanted_) throw OutOfSteps();
  }

  void finish(Int task, Survey survey) {
    const std::scoped_lock lock(mutex_);
    if (survey.example) lastWanted_ = std::min(lastWanted_, task);
    tasks_[task] = std::move(survey);
  }

  void note(const std::vector<Cuts>& cuts) {
    const std::scoped_lock lock(mutex_);
    addCuts(cuts, whole_.cuts);
  }

  void abandon() {
    const std::scoped_lock lock(mutex_);
    lastWanted_ = -1;
  }

  std::optional<Survey> whole() {
    for (auto& [task, part] : tasks_) {
      whole_.steps += part.steps;
      if ((outOfSteps_ && task >= *outOfSteps_) || whole_.steps > steps_) return std::nullopt;
      whole_.instances += part.instances;
      whole_.met += part.met;
      whole_.unmet = std::max(whole_.unmet, part.unmet);
      if (!whole_.open) whole_.open = part.open;
      if (!whole_.unknown) whole_.unknown = part.unknown;
      whole_.example = std::move(part.example);
      if (whole_.example) return whole_;
    }
    return outOfSteps_ ? std::nullopt : std::optional(whole_);
  }

 private:
  std::mutex mutex_;
  Int steps_;
  const Shard& shard_;
  std::map<Int, Survey> tasks_;
  Int lastWanted_ = interpreter::highest;
  std::optional<Int> outOfSteps_;  // The first task that ran out.
  Survey whole_;
};

class Surveyor : public ClaimHost {
 public:
  Surveyor(const CompiledClaim& compiled, Tasks& tasks, Int topLevels, const Stop& stop)
      : ClaimHost(compiled.claim, compiled.rules, stop),
        compiled_(compiled),
        tasks_(tasks),
        topLevels_(topLevels),
        judge_(compiled, *this) {}

  void run(const Extents& scope) {
    interpreter::Interpreter& regions = judge_.regions();
    try {
      regions.begin(compiled_.claim.variables, {}, scope);
      for (bool goesOn = true; goesOn;) {
        if (!ownTask_) stepsBeforeTask_ = judge_.steps();
        visitRegion();
        goesOn = !(ownTask_ && ownTask_->example) && regions.next();
        if (!ownTask_ || (goesOn && regions.depth() > topLevels_)) continue;
        ownTask_->steps = judge_.steps() - stepsBeforeTask_;
        tasks_.finish(task_++, *std::exchange(ownTask_, std::nullopt));
      }
    } catch (const OutOfSteps&) {
      return;
    }
    tasks_.note(regions.cuts());
  }

 private:
  struct NotOurs {};

  void spend(Int steps) override {
    ClaimHost::spend(steps);
    constexpr Int stepsBetweenReports = 20'000;
    unreported_ += steps;
    if (unreported_ < stepsBetweenReports) return;
    unreported_ = 0;
    tasks_.report(task_, judge_.steps() - stepsBeforeTask_);
  }

  bool choose(const Fork& fork) override {
    if (fork.depth >= topLevels_) enterTask();
    return fork.lowerIsSimpler;
  }

  void enterTask() {
    if (ownTask_) return;
    if (!tasks_.claim(task_)) throw NotOurs();
    ownTask_.emplace();
  }

  void visitRegion() {
    try {
      Outcome outcome = judge_.judgeRegion(!ownTask_ || ownTask_->met == 0);
      enterTask();
      count(std::move(outcome), *ownTask_);
    } catch (const NotOurs&) {
      ++task_;
    }
  }

  void count(Outcome outcome, Survey& survey) const {
    // A condition inside the conclusion's definition is no hypothesis to the statement's author.
    const bool isOfConclusion =
        outcome.standing == Outcome::Standing::unmet && outcome.hypothesis >= compiled_.written;
    if (isOfConclusion)
      outcome.standing = outcome.metEarlier ? Outcome::Standing::met : Outcome::Standing::open;
    switch (outcome.standing) {
      case Outcome::Standing::outside: return;
      case Outcome::Standing::unmet:
        survey.unmet = std::max(survey.unmet, std::optional(outcome.hypothesis));
        break;
      case Outcome::Standing::met: ++survey.met; break;
      case Outcome::Standing::open:
        if (!survey.open) survey.open = std::move(outcome.doubt);
        break;
      case Outcome::Standing::unknown:
        if (!survey.unknown) survey.unknown = std::move(outcome.doubt);
        break;
      case Outcome::Standing::broken: survey.example = std::move(outcome.values); break;
    }
    ++survey.instances;
  }

  const CompiledClaim& compiled_;
  Tasks& tasks_;
  Int topLevels_;
  Judge judge_;
  Int task_ = 0;
  std::optional<Survey> ownTask_;  // While the task is this thread's.
  Int stepsBeforeTask_ = 0;
  Int unreported_ = 0;
};

}  // namespace

std::optional<Survey> survey(const CompiledClaim& compiled, const Extents& scope, Int steps,
                             const Effort& effort, const Stop& stop) {
  const auto topLevels =
      static_cast<Int>(6 + std::bit_width(static_cast<std::uint64_t>(effort.shard.count)));
  Tasks tasks(steps, effort.shard);
  runOnThreads(
      effort.jobs, [&] { Surveyor(compiled, tasks, topLevels, stop).run(scope); },
      [&] { tasks.abandon(); });
  return tasks.whole();
}

Estimate estimate(const CompiledClaim& compiled, const Extents& scope, Int steps,
                  const Stop& stop) {
  constexpr int mostProbes = 200;
  RandomHost prober(compiled, 0, stop);
  prober.stepsLeft = steps;
  Judge judge(compiled, prober);
  Estimate sum;
  int probes = 0;
  for (bool goesOn = true; goesOn && probes < mostProbes; ++probes) {
    prober.weight = 1;
    Int before = judge.steps();
    try {
      judge.regions().begin(compiled.claim.variables, {}, scope);
      before = judge.steps();
      if (judge.judgeRegion(false).standing == Outcome::Standing::unknown) sum.hasUnknown = true;
    } catch (const OutOfSteps&) {
      goesOn = false;
    }
    sum.regions += prober.weight;
    sum.steps += prober.weight * static_cast<double>(judge.steps() - before);
  }
  return {sum.steps / probes, sum.regions / probes, sum.hasUnknown, judge.steps()};
}

}  // namespace advocate::engines
