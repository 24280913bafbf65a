#include "cli/check/trace_claims.hpp"

#include <fmt/format.h>

#include "checker/engines/on_trace.hpp"
#include "checker/support/printable.hpp"
#include "cli/check/text_report.hpp"

namespace advocate::cli {

TraceClaims::TraceClaims(const std::vector<std::string>& targets, const std::string& reader,
                         std::optional<double> timeout, Say say)
    : say_(std::move(say)),
      readers_({lean::readerNamed(reader), "", timeout}, Stop()),
      pipeline_({.timeout = timeout}, Stop()) {
  if (targets.empty()) return;
  const Selection selection = pipeline::selectTheorems(targets, {}, readers_);
  if (!selection.errors.empty()) {
    const InputError& first = selection.errors.front();
    throw lean::Unread(first.place, first.what(), exitOf(selection) == Exit::inconclusive);
  }
  for (const language::Warning& warning : selection.warnings) warn(warning.place, warning.message);
  if (readers_.needsNote()) say_(readers_.definitionsNote() + "\n");
  for (const Selected& selected : selection.theorems) {
    const auto* read = std::get_if<language::TermPtr>(&selected.theorem.statement);
    const language::TermPtr statement = read != nullptr ? *read : nullptr;
    Entry entry{selected.theorem, language::Prepared(statement),
                language::Prepared(statement, true)};
    if (const std::optional<Checked> refused =
            pipeline_.refusalOnTraces(entry.theorem, entry.byDefault)) {
      say_(textOf(*refused, false));
      exit_ = Exit::inconclusive;
    } else {
      entries_.push_back(std::move(entry));
    }
  }
}

void TraceClaims::evaluate(const Trace& trace) {
  for (Entry& entry : entries_) {
    if (trace.hasRival() || !engines::isAbout(entry.byDefault.forCircuits(), trace)) continue;
    entry.used = true;
    language::Prepared& prepared = trace.rules == Rules() ? entry.byDefault : entry.whatIf;
    confirmations_.add(pipeline_.checkOnTrace(entry.theorem, prepared, trace), trace.rules,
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
