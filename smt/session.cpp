#include "smt/session.hpp"

#include <fmt/format.h>

#include <condition_variable>
#include <mutex>
#include <thread>

#include "checker/support/files.hpp"

namespace advocate::smt {
namespace {

// Z3 forgets an interrupt that comes before it starts, so this keeps sending them.
std::jthread interrupterOf(z3::context& context, const Stop& stop) {
  return std::jthread([&context, &stop](const std::stop_token& done) {
    std::mutex mutex;
    std::condition_variable_any idle;
    std::unique_lock lock(mutex);
    while (!done.stop_requested()) {
      idle.wait_for(lock, done, std::chrono::milliseconds(5), [] { return false; });
      if (stop.cause()) context.interrupt();
    }
  });
}

[[noreturn]] void giveUp(const Stop& stop, const std::string& why) {
  stop.poll();
  const bool memory =
      why.find("memory") != std::string::npos || why.find("memout") != std::string::npos;
  throw GaveUp(memory ? Reason::memory : Reason::solver, "Z3 gave up: " + why);
}

// Out of memory, Z3 returns null here, which `z3::context` would go on to use.
Z3_context newContext() {
  Z3_context context = Z3_mk_context_rc(z3::config());
  if (context == nullptr) throw std::bad_alloc();
  return context;
}

}  // namespace

void guarded(const Stop& stop, const std::function<void()>& work) {
  try {
    work();
  } catch (const z3::exception& error) {
    giveUp(stop, error.msg());
  }
}

Session::Session(std::string savePrefix, const Stop& stop)
    : savePrefix_(std::move(savePrefix)),
      stop_(stop),
      owned_(newContext(), Z3_del_context),
      borrowed_(owned_.get()) {}

Formula Session::newTruth(const char* prefix) {
  return context_.bool_const(fmt::format("{}_{}", prefix, constants_++).c_str());
}

z3::expr Session::newNumber(const char* prefix) {
  hasNumbers_ = true;
  return context_.int_const(fmt::format("{}_{}", prefix, constants_++).c_str());
}

Formula Session::join(const Formulas& parts, bool conjunction) {
  std::vector<Z3_ast> open;
  for (const Formula& part : parts) {
    const Z3_lbool value = Z3_get_bool_value(context_, part);
    if (value == Z3_L_UNDEF) {
      open.push_back(part);
    } else if ((value == Z3_L_TRUE) != conjunction) {
      return part;
    }
  }
  if (open.empty()) return truth(conjunction);
  if (open.size() == 1) return {context_, open[0]};
  Z3_ast joined = (conjunction ? Z3_mk_and : Z3_mk_or)(context_, static_cast<unsigned>(open.size()),
                                                       open.data());
  context_.check_error();
  return {context_, joined};
}

Formula Session::no(const Formula& formula) {
  const Z3_lbool value = Z3_get_bool_value(context_, formula);
  if (value != Z3_L_UNDEF) return truth(value == Z3_L_FALSE);
  return formula.is_not() ? formula.arg(0) : !formula;
}

void Session::require(const Formula& formula) {
  if (assertions_.size() % 1024 == 0) stop_.poll();
  if (!formula.is_true()) assertions_.push_back(formula);
}

// Z3's own `at-most` is not standard SMT-LIB, so a query that is saved gets a counter instead.
void Session::requireAtMost(const Formulas& parts, Int most) {
  if (std::ssize(parts) <= most) return;
  if (savePrefix_.empty()) {
    z3::expr_vector vector(context_);
    for (const Formula& part : parts) vector.push_back(part);
    return require(z3::atmost(vector, static_cast<unsigned>(most)));
  }
  std::vector<Formulas> singles;
  for (const Formula& part : parts) singles.push_back({part});
  requireAtMostInAll(singles, most);
}

void Session::requireAtMostInAll(const std::vector<Formulas>& groups, Int most) {
  const std::function<Formulas(std::span<const Formula>)> countOf = [&](auto parts) {
    if (parts.size() <= 1) return Formulas(parts.begin(), parts.end());
    const Formulas first = countOf(parts.first(parts.size() / 2));
    return sumOf(first, countOf(parts.subspan(parts.size() / 2)), most);
  };
  Formulas total;
  for (const Formulas& group : groups) sumOf(total, countOf(group), most).swap(total);
}

// The totalizer encoding. Entry j of a count is true if the number is more than j. The sum may not
// pass `most`.
Formulas Session::sumOf(const Formulas& a, const Formulas& b, Int most) {
  Formulas sum;
  while (std::ssize(sum) < std::min(most, std::ssize(a) + std::ssize(b)))
    sum.push_back(newTruth("count"));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = i == 0 ? 1 : 0; j <= b.size() && i + j <= sum.size() + 1; ++j) {
      requireAny({i == 0 ? truth(false) : no(a[i - 1]), j == 0 ? truth(false) : no(b[j - 1]),
                  i + j <= sum.size() ? sum[i + j - 1] : truth(false)});
    }
  }
  return sum;
}

z3::solver Session::bareSolver() {
  z3::solver solver(context_, z3::solver::simple());
  if (isLinear_) solver.set("arith.solver", 2U);
  return solver;
}

std::optional<z3::model> Session::solve(const std::string& label, const Formulas& also) {
  stop_.poll();
  const std::jthread interrupter = interrupterOf(context_, stop_);
  std::optional<z3::solver> solver;
  const auto ask = [&](const z3::solver& fresh, unsigned steps) {
    solver.emplace(fresh).set("ctrl_c", false);
    if (steps > 0) solver->set("rlimit", steps);
    for (const Formulas* formulas : {&std::as_const(assertions_), &also}) {
      for (const Formula& formula : *formulas) solver->add(formula);
    }
    return solver->check();
  };
  save(label, also, "unknown");
  z3::check_result result = z3::unknown;
  constexpr unsigned fewSteps = 2'000;
  if (isLinear_ || (hasNumbers_ && mayBeEasy_))
    result = ask(bareSolver(), isLinear_ ? mostSteps_ : fewSteps);
  if (result == z3::unknown && !isLinear_)
    result = ask(hasNumbers_ ? z3::solver(context_) : z3::solver(context_, "QF_FD"), mostSteps_);
  if (result == z3::unknown) giveUp(stop_, solver->reason_unknown());
  save(label, also, result == z3::sat ? "sat" : "unsat");
  if (result == z3::unsat) return std::nullopt;
  return solver->get_model();
}

Formula Session::ruleFor(const Formula& head) {
  const Formula rule = z3::implies(all(std::exchange(assertions_, {})), head);
  z3::expr_vector constants(context_);
  std::set<unsigned> seen;
  for (Formulas waiting{rule}; !waiting.empty();) {
    const z3::expr part = waiting.back();
    waiting.pop_back();
    if (!seen.insert(part.id()).second) continue;
    if (part.is_const() && part.decl().decl_kind() == Z3_OP_UNINTERPRETED)
      constants.push_back(part);
    for (unsigned i = 0; i < part.num_args(); ++i) waiting.push_back(part.arg(i));
  }
  return constants.empty() ? rule : z3::forall(constants, rule);
}

std::optional<z3::model> Session::solveHorn(const Formulas& rules) {
  const std::jthread interrupter = interrupterOf(context_, stop_);
  z3::solver solver(context_, "HORN");
  solver.set("ctrl_c", false);
  solver.set("rlimit", mostSteps_);
  solver.set("engine", context_.str_symbol("spacer"));
  // These would leave quantifiers in the answer.
  for (const char* step : {"xform.slice", "xform.inline_linear", "xform.inline_eager"})
    solver.set(step, false);
  for (const Formula& rule : rules) solver.add(rule);
  return solver.check() == z3::sat ? std::optional(solver.get_model()) : std::nullopt;
}

// Each part is behind an assumption literal, and the core is made smaller by deletion.
std::vector<std::size_t> Session::core(const Formulas& parts, const Formula& given,
                                       const std::vector<std::vector<std::size_t>>& unwanted,
                                       bool isLeast) {
  using Places = std::vector<std::size_t>;
  const std::jthread interrupter = interrupterOf(context_, stop_);
  z3::solver solver = bareSolver();
  solver.set("ctrl_c", false);
  for (const Formula& formula : assertions_) solver.add(formula);
  solver.add(given);
  Formulas switches;
  Places allowed;
  for (const Formula& part : parts) {
    allowed.push_back(switches.size());
    solver.add(z3::implies(switches.emplace_back(newTruth("uses")), part));
  }
  Places enough = allowed;
  const auto tryWithout = [&](const Places& dropped, unsigned steps) {
    stop_.poll();
    Places fewer = allowed;
    std::erase_if(fewer, [&](std::size_t place) { return std::ranges::count(dropped, place) > 0; });
    z3::expr_vector assumed(context_);
    for (const std::size_t place : fewer) assumed.push_back(switches[place]);
    solver.set("rlimit", steps);
    if (solver.check(assumed) != z3::unsat) return;
    std::set<unsigned> used;
    for (const z3::expr& each : solver.unsat_core()) used.insert(each.id());
    allowed = enough = fewer;
    std::erase_if(enough, [&](std::size_t place) { return !used.contains(switches[place].id()); });
  };
  tryWithout({}, mostSteps_);
  for (const Places& dropped : unwanted) {
    if (std::ranges::find_first_of(enough, dropped) != enough.end()) {
      tryWithout(dropped, mostSteps_ / 4);
    } else {
      std::erase_if(allowed,
                    [&](std::size_t place) { return std::ranges::count(dropped, place) > 0; });
    }
  }
  // Each try is a query, and a long list is of little use to anyone.
  constexpr std::size_t mostTried = 60;
  for (std::size_t place = parts.size(); isLeast && enough.size() <= mostTried && place-- > 0;) {
    allowed = enough;
    if (std::ranges::count(enough, place) > 0) tryWithout({place}, mostSteps_ / 8);
  }
  return enough;
}

void Session::save(const std::string& label, const Formulas& also, const char* status) {
  if (savePrefix_.empty() || label.empty()) return;
  const std::vector<Z3_ast> assertions(assertions_.begin(), assertions_.end());
  const char* text = Z3_benchmark_to_smtlib_string(context_, label.c_str(), "ALL", status, "",
                                                   static_cast<unsigned>(assertions.size()),
                                                   assertions.data(), all(also));
  context_.check_error();
  writeFile(savePrefix_ + label + ".smt2", text);
}

}  // namespace advocate::smt
