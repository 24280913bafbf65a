#include "cli/check/trace_claims.hpp"

#include <fmt/format.h>

#include "checker/engines/on_trace.hpp"
#include "checker/support/printable.hpp"
#include "cli/check/text_report.hpp"

namespace advocate::cli {

TraceClaims::TraceClaims(const std::vector<std::string>& targets, const std::string& reader,
                         std::optional<double> timeout, Say say)
    : timeout_(timeout),
      say_(std::move(say)),
      readers_({lean::readerNamed(reader), "", timeout}, Stop()) {
  if (targets.empty()) return;
  const Selection selection = selectTheorems(targets, {}, readers_);
  if (!selection.errors.empty()) {
    const InputError& first = selection.errors.front();
    throw lean::Unread(first.place, first.what(), selection.exit() == Exit::inconclusive);
  }
  for (const language::Warning& warning : selection.warnings) warn(warning.place, warning.message);
  if (readers_.needsNote()) say_(readers_.definitionsNote() + "\n");
  for (const Selected& selected : selection.theorems) {
    const engines::Examiner idle{
        {}, [] { return Stop(); }, [](const auto&...) { return engines::Finding(); }};
    const Checked read{idle.examine(selected.theorem), selected.theorem};
    if (std::holds_alternative<language::Unsupported>(read.result.finding.verdict) ||
        selected.theorem.stoppedBy) {
      say_(textOf(read, false));
      exit_ = Exit::inconclusive;
    } else {
      entries_.push_back({selected.theorem, read.claim});
    }
  }
}

void TraceClaims::evaluate(const Trace& trace) {
  for (Entry& entry : entries_) {
    if (trace.hasRival() || !engines::isAbout(entry.claim, trace)) continue;
    entry.used = true;
    const engines::Examiner examiner{
        trace.rules, [&] { return timeout_ ? Stop().within(*timeout_) : Stop(); },
        [&](const language::Claim& claim, const Stop& stop, std::size_t) {
          return engines::decideOnTrace(claim, trace, stop);
        }};
    confirmations_.add({examiner.examine(entry.theorem), entry.theorem}, trace.rules,
                       [this](const Checked& checked) {
                         say_(textOf(checked, false));
                         exit_ = worse(exit_, exitOf(checked.result.finding.verdict));
                       });
  }
}

void TraceClaims::sayInTurn(const std::string& line) {
  confirmations_.inTurn([this, line] { say_(line); });
}

Exit TraceClaims::finish() {
  confirmations_.flush();
  for (const Entry& entry : entries_) {
    if (entry.used) continue;
    say_(fmt::format("{}: {}: skipped: it is not about a play of these games\n",
                     printable(describe(entry.theorem.place)), printable(entry.theorem.name)));
  }
  const bool idle = !entries_.empty() && std::ranges::none_of(entries_, &Entry::used);
  return worse(exit_, idle ? Exit::inconclusive : Exit::success);
}

}  // namespace advocate::cli
