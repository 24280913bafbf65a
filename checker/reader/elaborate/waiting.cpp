// Terms and constraints that wait for a type, and the order in which they are taken up again.
#include <fmt/format.h>

#include <utility>

#include "checker/reader/elaborate/elaborator.hpp"

namespace advocate::reader {

bool Elaborator::mustWaitFor(OpenType* type) {
  return mayWait_ && (type == nullptr || !types_.kindOf(type));
}

void Elaborator::await(Pending::Task task, Draft* draft, Attempt attempt) {
  const Pending& pending = tasks_.emplace_back(Pending{task, draft, std::move(attempt)});
  if (task == Pending::Task::term || !resolve(pending)) pending_.push_back(&pending);
}

Elaborator::Draft* Elaborator::attemptOrUndo(const Attempt& attempt, OpenType* expected) {
  types_.spend(pending_.size() / 16);
  const std::vector<const Pending*> before = pending_;
  const std::size_t mark = types_.mark();
  if (Draft* done = attempt(expected)) return done;
  pending_ = before;
  types_.undo(mark);
  return nullptr;
}

Elaborator::Draft* Elaborator::whenReady(const Place& place, OpenType* expected,
                                         const Attempt& attempt) {
  if (Draft* done = attemptOrUndo(attempt, expected)) return done;
  Draft* hole = draft(Op::literal, expected != nullptr ? expected : types_.unknown(), place);
  await(Pending::Task::term, hole, attempt);
  return hole;
}

void Elaborator::shareType(Draft& operation) {
  for (const Draft* operand : operation.args)
    require(operand->type, operation.type, operand->place);
}

bool Elaborator::resolve(const Pending& pending) {
  types_.spend();
  Draft& term = *pending.draft;
  if (pending.task == Pending::Task::term) {
    Draft* done = attemptOrUndo(pending.attempt, term.type);
    if (done != nullptr) term.filling = coerce(done, term.type);
    return done != nullptr;
  }
  if (pending.task == Pending::Task::membership) {
    const OpenType* container = types_.head(term.args[1]->type);
    if (!container->kind) return false;
    if (container->kind != Kind::list && container->kind != Kind::set)
      throw outsideLanguage(term.args[1]->place,
                            fmt::format("`∈` on {}", types_.describe(term.args[1]->type)));
    OpenType* point = types_.instantiate(writtenType(wall::pointType()));
    point->names = container->elementNames;
    require(term.args[0]->type, container->kind == Kind::list ? container->parts[0] : point,
            term.args[0]->place);
    return true;
  }
  if (pending.task != Pending::Task::arithmetic) return types_.kindOf(term.type).has_value();
  OpenType* left = term.args[0]->type;
  OpenType* right = term.args[1]->type;
  if (!types_.settled(left) || !types_.settled(right)) return false;
  shareType(term);
  return true;
}

// If `forgiving`, work that fails is put back, since it may succeed once more is known.
bool Elaborator::resumeOnce(bool forgiving) {
  const std::vector<const Pending*> waiting = std::exchange(pending_, {});
  std::vector<const Pending*> left;
  bool progress = false;
  for (const Pending* pending : waiting) {
    const std::size_t mark = types_.mark();
    const auto state = std::pair(depth_, mayWait_);
    bool done = false;
    try {
      done = resolve(*pending);
    } catch (const Unsupported&) {
      if (!forgiving) throw;
      types_.undo(mark);
      types_.spend(1000);
      pending_.clear();
      std::tie(depth_, mayWait_) = state;
    }
    progress = progress || done;
    if (!done) left.push_back(pending);
    left.insert(left.end(), pending_.begin(), pending_.end());
    pending_.clear();
  }
  pending_ = std::move(left);
  return progress;
}

bool Elaborator::insist(bool forgiving) {
  const bool outer = std::exchange(mayWait_, false);
  const bool progress = resumeOnce(forgiving);
  mayWait_ = outer;
  return progress;
}

bool Elaborator::applyDefault() {
  using Task = Pending::Task;
  for (const Task task : {Task::arithmetic, Task::negation, Task::numeral}) {
    for (auto pending = pending_.begin(); pending != pending_.end(); ++pending) {
      if ((*pending)->task != task) continue;
      Draft& term = *(*pending)->draft;
      if (task != Task::arithmetic) {
        types_.unify(term.type, types_.make(task == Task::negation ? Kind::integer : Kind::nat));
      } else if (types_.kindOf(term.type) || types_.kindOf(term.args[0]->type) ||
                 types_.kindOf(term.args[1]->type)) {
        shareType(term);
      } else {
        continue;
      }
      pending_.erase(pending);
      return true;
    }
  }
  return false;
}

void Elaborator::resume() {
  while (resumeOnce(false)) continue;
}

void Elaborator::resumeWithDefaults() {
  do resume();
  while (applyDefault());
}

void Elaborator::settle() {
  while (resumeOnce(false) || insist(true) || applyDefault() || insist(false)) continue;
  if (!pending_.empty())
    throw Unsupported(pending_.front()->draft->place,
                      "the type of this term is not determined; state it");
}

}  // namespace advocate::reader
