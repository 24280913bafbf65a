// The findings of a cross-check, for people and for programs.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

#include "checker/support/printable.hpp"
#include "lean-export/crosscheck/crosscheck.hpp"
#include "lean-export/library/text.hpp"
#include "traces/words.hpp"

namespace advocate::lean {
namespace {

using OrderedJson = nlohmann::ordered_json;

std::string_view moduleOf(const Compared& finding) {
  return definitionNamed(finding.name).module.name;
}

std::string headingOf(const Workspace& workspace) {
  const Toolchain& toolchain = workspace.toolchain();
  // The project of `ADVOCATE_MATHLIB`, if it is in use.
  const std::string lent =
      toolchain.mathlibProject == toolchain.project ? "" : toolchain.mathlibProject;
  std::string text = fmt::format("Lean {}, with ", toolchain.lean.version);
  if (workspace.folder().empty()) {
    text += "advocate's own modules\n";
  } else {
    text += fmt::format("the {} {}\n", workspace.usesLake() ? "Lake project" : "files of",
                        workspace.folder().string());
  }
  if (!lent.empty()) {
    text += fmt::format("Its imports of Mathlib were given that of {}.\n", lent);
  } else if (!workspace.folder().empty() && workspace.stoodInForMathlib()) {
    text += "Its imports of Mathlib were given advocate's stand-ins.\n";
  }
  if (toolchain.lean.isOld())
    text += "advocate's proofs are for Lean 4.33, and may fail in this one.\n";
  return text;
}

std::string leftOutText(const std::vector<LeftOut>& all) {
  constexpr std::size_t width = 100;
  if (all.empty()) return "";
  Int count = 0;
  std::string text;
  for (const LeftOut& left : all) {
    std::string line = "  " + left.module + ":";
    if (!left.unreadable.empty()) line += " could not be read: " + left.unreadable;
    for (const std::string& name : left.names) {
      if (line.size() + name.size() >= width) text += std::exchange(line, "     ") + "\n";
      line += " " + name;
    }
    text += line + "\n";
    count += std::ssize(left.names);
  }
  return fmt::format("\n{} not compared:\n{}", counted(count, "definition"), text);
}

std::string describeTrace(const Compared& finding) {
  if (finding.passes()) {
    return fmt::format(
        "agrees on {}{}", counted(finding.vectors, "round"),
        finding.whatIf ? ", with a what-if copy of the rules and not the definitions" : "");
  }
  if (finding.result == Comparison::undecided) return describe(finding);
  return fmt::format("differs at {}: recorded {}, computed {}\n{}", finding.input, finding.theirs,
                     finding.ours, finding.message);
}

// A message that a broken module gives to all its definitions is shown once.
std::string findingLines(const Compared& finding, const std::string& label,
                         const std::string& words, std::string& lastMessage) {
  const bool repeated = finding.result == Comparison::undecided && finding.message == lastMessage;
  lastMessage = finding.message;
  return fmt::format(
      "  {}{}\n", label,
      repeated ? "could not be decided, for the same reason" : replaced(words, "\n", "\n      "));
}

std::string tallyOf(const std::vector<Compared>& findings, std::string_view noun) {
  if (findings.empty()) return "";
  std::vector<std::string> parts;
  for (const auto& [result, word] :
       {std::pair{Comparison::equal, "equal"}, std::pair{Comparison::agrees, "agreeing"},
        std::pair{Comparison::differs, "different"},
        std::pair{Comparison::undecided, "undecided"}}) {
    const auto count = std::ranges::count(findings, result, &Compared::result);
    if (count > 0) parts.push_back(fmt::format("{} {}", count, word));
  }
  return fmt::format("{}: {}\n", counted(std::ssize(findings), noun), fmt::join(parts, ", "));
}

OrderedJson jsonOf(const Compared& finding, OrderedJson json, const char* unit,
                   const char* theirs) {
  json["result"] = nameOf(finding.result);
  if (finding.result == Comparison::agrees) json[unit] = finding.vectors;
  if (finding.passes()) json["axioms"] = finding.axioms;
  if (finding.result == Comparison::differs) {
    json.update({{"input", finding.input}, {theirs, finding.theirs}, {"advocate", finding.ours}});
  }
  if (!finding.message.empty()) json["message"] = finding.message;
  return json;
}

OrderedJson pathOrNull(const std::filesystem::path& path) {
  return path.empty() ? OrderedJson() : OrderedJson(path.string());
}

}  // namespace

std::string reportText(const Workspace& workspace, const Crosschecked& findings) {
  std::string text = headingOf(workspace);
  std::string lastMessage;
  std::string_view module;
  std::set<std::string> axioms;
  bool anyOwn = false;
  for (const Compared& finding : findings.definitions) {
    if (std::exchange(module, moduleOf(finding)) != moduleOf(finding)) {
      const auto file = workspace.fileOf(module);
      anyOwn = anyOwn || !file;
      text += fmt::format("\n{}: {}\n", module, file ? file->string() : "advocate's own");
    }
    text +=
        findingLines(finding, fmt::format("{:<16}", finding.name), describe(finding), lastMessage);
    axioms.insert(finding.axioms.begin(), finding.axioms.end());
  }
  if (!findings.traces.empty()) text += "\nTraces\n";
  for (const Compared& finding : findings.traces) {
    text += findingLines(finding, finding.name + ": ", describeTrace(finding), lastMessage);
    axioms.insert(finding.axioms.begin(), finding.axioms.end());
  }
  text += "\n" + tallyOf(findings.definitions, "definition") + tallyOf(findings.traces, "trace");
  if (!axioms.empty()) text += fmt::format("Axioms used: {}\n", fmt::join(axioms, ", "));
  if (anyOwn) {
    text +=
        "advocate's own modules are no independent witness: they have the same authors as the "
        "C++.\n";
  }
  return printableLines(text + leftOutText(findings.leftOut));
}

std::string reportJson(const Workspace& workspace, const Crosschecked& findings) {
  OrderedJson report{{"format", "advocate-crosscheck"},
                     {"version", 1},
                     {"lean", workspace.toolchain().lean.version},
                     {"workspace", pathOrNull(workspace.folder())},
                     {"lake", workspace.usesLake()},
                     {"mathlib_stand_ins", workspace.stoodInForMathlib()},
                     {"definitions", OrderedJson::array()},
                     {"traces", OrderedJson::array()},
                     {"not_compared", OrderedJson::array()},
                     {"mathlib_from", pathOrNull(workspace.toolchain().mathlibProject)}};
  for (const Compared& finding : findings.definitions) {
    const auto file = workspace.fileOf(moduleOf(finding));
    const OrderedJson whose{{"name", finding.name},
                            {"module", moduleOf(finding)},
                            {"file", pathOrNull(file.value_or(""))}};
    report["definitions"].push_back(jsonOf(finding, whose, "vectors", "lean"));
  }
  for (const Compared& finding : findings.traces) {
    report["traces"].push_back(jsonOf(
        finding, {{"name", finding.name}, {"what_if", finding.whatIf}}, "rounds", "recorded"));
  }
  for (const LeftOut& left : findings.leftOut) {
    OrderedJson entry{{"module", left.module}, {"file", left.file.string()}, {"names", left.names}};
    if (!left.unreadable.empty()) entry["message"] = left.unreadable;
    report["not_compared"].push_back(entry);
  }
  return report.dump(1, ' ', false, OrderedJson::error_handler_t::replace) + "\n";
}

}  // namespace advocate::lean
