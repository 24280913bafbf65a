#include "lean-export/crosscheck/parts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "lean-export/library/modules.hpp"
#include "lean-export/library/text.hpp"
#include "lean-export/library/wall_rules.hpp"

namespace advocate::lean {
namespace {

// `grind` follows its goal with pages of diagnostics.
std::string abridged(const std::string& message) {
  constexpr int mostLines = 24;
  std::size_t end = 0;
  for (int line = 0; line < mostLines && end < message.size(); ++line) {
    end = std::min(message.find('\n', end + 1), message.size());
  }
  const std::size_t diagnostics = message.find("\n[grind]");
  if (diagnostics <= end) return message.substr(0, diagnostics);
  return message.substr(0, end) + (end < message.size() ? "\n…" : "");
}

}  // namespace

void provideReference(Workspace& workspace) {
  workspace.provide("Advocate.Pin", std::string(proofText("Pin")));
  workspace.provide(
      "Advocate.Rules",
      inNamespace("Advocate", fmt::format("{}{}{}{}", proofText("Table"), wallRulesText({}),
                                          proofText("Record"), proofText("Forms"))));
}

void OwnedText::add(std::string_view text, const std::string& owner) {
  const int first = lines_ + 1;
  text_.append(text).append("\n");
  lines_ += static_cast<int>(std::ranges::count(text, '\n')) + 1;
  owned_.try_emplace(owner, first, lines_).first->second.second = lines_;
}

std::vector<std::string> OwnedText::said(const Answer& answer, const std::string& owner,
                                         Severity severity) const {
  std::vector<std::string> texts;
  const auto lines = owned_.find(owner);
  if (lines == owned_.end()) return texts;
  for (const Message& message : answer.messages) {
    const int line = message.place.line;
    if (message.severity == severity && message.place.file.empty() && lines->second.first <= line &&
        line <= lines->second.second) {
      texts.push_back(message.text);
    }
  }
  return texts;
}

Compared findingFrom(const std::string& name, Comparison result, const Answer& answer,
                     std::span<const std::string> theorems, std::span<const std::string> errors) {
  Compared finding{name};
  std::set<std::string> axioms;
  if (theorems.empty()) finding.message = "it cannot be stated in Lean";
  if (answer.ending != Ending::finished) finding.message = abridged(answer.cause);
  if (finding.message.empty() && !errors.empty()) finding.message = abridged(errors.front());
  for (const std::string& theorem : theorems) {
    if (!finding.message.empty()) return finding;
    const auto audit = answer.axioms.find(theorem);
    if (audit == answer.axioms.end()) {
      finding.message = abridged(answer.objection().value());
      continue;
    }
    for (const std::string& axiom : audit->second) {
      axioms.insert(axiom);
      if (isStandardAxiom(axiom)) continue;
      finding.message = axiom == "sorryAx" ? "it rests on a `sorry`, or on a proof that failed"
                                           : "it rests on the axiom " + axiom;
    }
  }
  if (finding.message.empty()) {
    finding.result = result;
    finding.axioms.assign(axioms.begin(), axioms.end());
  }
  return finding;
}

}  // namespace advocate::lean
