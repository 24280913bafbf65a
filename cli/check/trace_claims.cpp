#include "cli/check/trace_claims.hpp"

#include <fmt/format.h>

#include "checker/engines/on_trace.hpp"
#include "checker/support/printable.hpp"
#include "cli/check/text_report.hpp"

namespace advocate::cli {

TraceClaims::TraceClaims(const std::vector<std::string>& targets, std::optional<double> timeout,
                         Say say)
    : timeout_(timeout), say_(std::move(say)) {
  if (targets.empty()) return;
  const Selection selection = selectTheorems(targets, {}, {}, Stop());
  if (!selection.errors.empty()) throw InputError(selection.errors.front());
  for (const claims::Warning& warning : selection.warnings) warn(warning.place, warning.message);
  for (const Selected& selected : selection.theorems) {
    const Checked read = checkWith(selected.theorem, {}, Stop(),
                                   [](const claims::Claim&) { return engines::Finding(); });
    if (std::holds_alternative<claims::Unsupported>(read.result.finding.verdict)) {
      say_(textOf(read, false));
      exit_ = Exit::inconclusive;
    } else {
      entries_.push_back({selected.theorem});
    }
  }
}

void TraceClaims::evaluate(const Trace& trace) {
  for (Entry& entry : entries_) {
    if (!engines::isAbout(claims::normalise(std::get<claims::TermPtr>(entry.theorem.statement)),
                          trace))
      continue;
    entry.used = true;
    const Stop stop = timeout_ ? Stop().within(*timeout_) : Stop();
    const Checked checked = checkWith(
        entry.theorem, trace.rules, stop,
        [&](const claims::Claim& claim) { return engines::decideOnTrace(claim, trace, stop); });
    say_(textOf(checked, false));
    exit_ = std::max(exit_, exitOf(checked.result.finding.verdict));
  }
}

Exit TraceClaims::finish() {
  for (const Entry& entry : entries_) {
    if (entry.used) continue;
    say_(fmt::format("{}: {}: skipped: it is not about a play of these games\n",
                     printable(describe(entry.theorem.place)), printable(entry.theorem.name)));
  }
  const bool idle = !entries_.empty() && std::ranges::none_of(entries_, &Entry::used);
  return std::max(exit_, idle ? Exit::inconclusive : Exit::success);
}

}  // namespace advocate::cli
