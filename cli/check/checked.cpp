#include "cli/check/checked.hpp"

#include <set>

#include "checker/language/print.hpp"

namespace advocate::cli {
namespace {

void explainHelpers(const claims::Term& term, std::set<const claims::Helper*>& seen,
                    std::vector<std::string>& lines) {
  if (term.op == claims::Op::call && seen.insert(term.helper.get()).second) {
    explainHelpers(*term.helper->body, seen, lines);
    lines.push_back(claims::explain(*term.helper));
  }
  for (const claims::TermPtr& arg : term.args) explainHelpers(*arg, seen, lines);
}

}  // namespace

Checked checkWith(const claims::Theorem& theorem, const Rules& rules, const Stop& stop,
                  const std::function<engines::Finding(const claims::Claim&)>& decide) {
  Checked checked{theorem};
  const auto start = Stop::Clock::now();
  if (const auto* unsupported = std::get_if<claims::Unsupported>(&theorem.statement)) {
    checked.result.finding.verdict = *unsupported;
    return checked;
  }
  try {
    checked.claim = claims::normalise(std::get<claims::TermPtr>(theorem.statement));
    checked.result = explained(checked.claim, rules, decide(checked.claim), stop);
  } catch (const claims::Unsupported& unsupported) {
    checked.result.finding.verdict = unsupported;
  }
  checked.seconds = std::chrono::duration<double>(Stop::Clock::now() - start).count();
  return checked;
}

Explained explained(const claims::Claim& claim, const Rules& rules, engines::Finding finding,
                    const Stop& stop) {
  constexpr double graceSeconds = 0.5;  // Shrinking may have used all the time that there was.
  Explained result{std::move(finding), {}};
  if (const engines::Example* example = result.finding.example()) {
    result.diagnosis = claims::diagnose(claim, rules, example->values,
                                        stop.cause() ? Stop().within(graceSeconds) : stop);
  }
  return result;
}

std::vector<std::string> understood(const claims::Term& statement) {
  std::set<const claims::Helper*> seen;
  std::vector<std::string> lines;
  explainHelpers(statement, seen, lines);
  lines.push_back(claims::explain(statement));
  return lines;
}

Marks marksOf(const claims::Diagnosis& diagnosis, const std::string& title) {
  return {title, diagnosis.walls, diagnosis.moves, diagnosis.squares};
}

Exit exitOf(const engines::Verdict& verdict) {
  using namespace engines;
  if (std::holds_alternative<Refuted>(verdict)) return Exit::refuted;
  const bool clean = std::holds_alternative<Proved>(verdict) ||
                     std::holds_alternative<Holds>(verdict) ||
                     std::holds_alternative<Partial>(verdict);
  return clean ? Exit::success : Exit::inconclusive;
}

}  // namespace advocate::cli
