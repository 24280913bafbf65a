#include "cli/check/text_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <sstream>

#include "checker/games/games.hpp"
#include "checker/language/print.hpp"
#include "checker/support/printable.hpp"
#include "traces/draw/draw.hpp"
#include "traces/words.hpp"

namespace advocate::cli {
namespace {

using namespace engines;
using language::Clause, language::ShownValue;

std::string indented(const std::string& text) {
  std::istringstream lines(text);
  std::string result;
  for (std::string line; std::getline(lines, line);)
    result += line.empty() ? "\n" : "  " + line + "\n";
  return result;
}

// Such as ` for n ≤ 18`.
std::string capsOf(const Finding& finding) {
  return finding.caps.empty() ? "" : " for " + capsText(finding.caps);
}

// Such as ` through 8 rounds, for n ≤ 18`.
std::string extentOf(const Claim& claim, const Finding& finding) {
  std::vector<std::string> parts;
  if (claim.hasRounds() && finding.rounds)
    parts.push_back(" through " + counted(*finding.rounds, "round"));
  if (!finding.caps.empty()) parts.push_back(capsOf(finding));
  return fmt::format("{}", fmt::join(parts, ","));
}

// What follows the verdict's name.
struct Qualifier {
  const Claim& claim;
  const Finding& finding;

  [[nodiscard]] std::string rounds(const Example& example) const {
    if (!claim.hasRounds() || !finding.rounds) return "";
    return " in " + counted(example.rounds, "round") +
           (finding.caps.empty() ? "" : ", the fewest" + capsOf(finding));
  }
  std::string operator()(const Proved& proved) const {
    return proved.witness ? " by a witness" + rounds(*proved.witness) : "";
  }
  std::string operator()(const Holds& /*holds*/) const { return extentOf(claim, finding); }
  std::string operator()(const Refuted& refuted) const {
    return refuted.counterexample ? rounds(*refuted.counterexample)
                                  : fmt::format(": {}", noWitness);
  }
  std::string operator()(const Vacuous& /*vacuous*/) const {
    return ": nothing meets the hypotheses" + extentOf(claim, finding);
  }
  std::string operator()(const Undecided& undecided) const {
    const std::string extent = extentOf(claim, finding);
    return ": " + undecided.detail + (extent.empty() ? "" : "; completed" + extent);
  }
  std::string operator()(const Partial& /*partial*/) const {
    return ": this part is clean" + extentOf(claim, finding);
  }
  std::string operator()(const Unsupported& unsupported) const {
    return fmt::format(": {}", unsupported.what());
  }
};

// Who vouches for a `proved`, where Lean was asked to.
std::string authorityOf(const Finding& finding, const std::optional<LeanFile>& proof) {
  const auto* proved = std::get_if<Proved>(&finding.verdict);
  const bool isCited = proved != nullptr && proved->proof && !proved->proof->cited.empty();
  if (isCited || (proved != nullptr && proof && !proof->doubt)) return ", and checked by Lean";
  if (!proof || proved == nullptr) return "";
  return finding.example() == nullptr && (finding.engine == "z3" || finding.engine == "induction")
             ? " by Z3"
             : "";
}

std::string verdictText(const Claim& claim, const Finding& finding, bool colour,
                        const std::optional<LeanFile>& proof = std::nullopt) {
  std::string text(nameOf(finding.verdict));
  if (colour) {
    const int shade = byStanding(finding.verdict, 32, 33, 31);
    text = fmt::format("\x1b[1;{}m{}\x1b[0m", shade, text);
  }
  text +=
      printable(withTypes(finding.types, std::visit(Qualifier{claim, finding}, finding.verdict))) +
      authorityOf(finding, proof);
  if (finding.is<Unsupported>() || finding.engine.empty()) return text;
  if (!finding.counts || standingOf(finding.verdict) != Standing::clean)
    return fmt::format("{} ({})", text, finding.engine);
  return fmt::format("{} ({}: {}, {} met the hypotheses)", text, finding.engine,
                     counted(finding.counts->first, "instance"), finding.counts->second);
}

std::string valueLine(const ShownValue& shown) {
  const auto& [term, value, type] = shown;
  std::string side;
  if (type == wall::wallType()) side = fmt::format("  -- {}", nameOf(wall::sideOf(value.parts[1])));
  if (type == wall::sideType()) side = fmt::format("  -- {}", nameOf(wall::sideOf(value)));
  return fmt::format("{} {} {}{}\n", printable(term), type == wall::devilType() ? "burns" : "=",
                     show(value, type), side);
}

// A Devil's table is as long as all the histories together, so one that is about a single play is
// shown as his burns in it.
ShownValue shownVariable(const Claim& claim, std::size_t i, const Explained& result) {
  const Variable& variable = *claim.variables[i];
  const Value& value = result.finding.example()->values[i];
  const std::optional<Value>& state = result.illustration.state;
  if (!state || variable.type.named != wall::devilType().named || value.parts[0] != Value())
    return {variable.name, value, variable.type};
  const std::vector<Value>& visited = state->parts[0].parts;
  Value burns{0, std::vector(visited.size() - 1, Value())};
  for (const Value& entry : std::span(value.parts).subspan(1)) {
    const std::vector<Value>& seen = entry.parts[0].parts;
    if (seen.empty() || seen.size() >= visited.size() ||
        !std::equal(seen.begin(), seen.end(), visited.begin()))
      return {variable.name, value, variable.type};
    burns.parts[seen.size() - 1] = entry.parts[1];
  }
  return {variable.name, burns, wall::devilType()};
}

std::string exampleText(const Claim& claim, const Explained& result, bool colour) {
  const Finding& finding = result.finding;
  std::string text = finding.bug.empty() ? "" : finding.bug + "\n";
  if (!finding.neverMet.empty())
    text += fmt::format("{}: {}\n",
                        finding.is<Holds>() ? "met only by values beyond that scope" : "never met",
                        printable(finding.neverMet));
  if (finding.example() == nullptr) return text;
  const Illustration& board = result.illustration;
  for (std::size_t i = 0; i < claim.variables.size(); ++i)
    text += valueLine(shownVariable(claim, i, result));

  if (!board.caption.empty()) text += board.caption + "\n";
  for (const Clause& clause : result.clauses) {
    text += fmt::format("{}: {}\n", clause.truth ? "true" : "false", printable(clause.text));
    for (const ShownValue& shown : clause.values) text += "  " + valueLine(shown);
  }
  if (board.trace) text += "\n" + drawText(*board.trace, marksOf(board, ""), colour) + "\n";
  const std::string diagram = drawText(diagramOf(claim, result));
  return diagram.empty() ? text : text + (board.trace ? "" : "\n") + diagram + "\n";
}

std::string stepText(const FailedStep& step) {
  std::string state;
  for (const ShownValue& shown : step.values) state += valueLine(shown);
  const std::string board = drawText(diagramOf(step));
  return fmt::format(
      "not inductive: in this state it is true for {0} = {1}, and false for {0} = {2}.\n"
      "It may be that no play reaches the state. If none does, prove a lemma that rules it "
      "out.\n{3}",
      printable(step.variable), step.falseAt - 1, step.falseAt,
      indented(board.empty() ? state : state + "\n" + board + "\n"));
}

std::string lemmasText(const Checked& checked) {
  const std::optional<Proof>& proof = checked.argument();
  std::string text;
  for (const auto& [source, label] : {std::pair{Lemma::Source::open, "follows from"},
                                      {Lemma::Source::invariant, "from invariants"},
                                      {Lemma::Source::cited, "from the game's theorems"},
                                      {Lemma::Source::user, "from your theorems"}}) {
    const std::vector<std::string> names = lemmasUsed(proof, source);
    if (!names.empty())
      text += printable(fmt::format("{}: {}", label, fmt::join(names, ", "))) + "\n";
  }
  for (const Lemma& lemma : invariantsFound(proof))
    text += printable(fmt::format("found: theorem {} : {}", lemma.name, lemma.text)) + "\n";
  return text;
}

std::string proofText(std::string_view kind, const std::optional<LeanFile>& proof) {
  if (proof && proof->doubt)
    return printableLines(fmt::format("no Lean {}: {}\n", kind, *proof->doubt));
  return proof && !proof->file.empty() ? printableLines(fmt::format("{}: {}\n", kind, proof->file))
                                       : "";
}

std::string disproofText(const LeanFile& disproof) {
  if (disproof.file.empty()) return fmt::format("no disproof: {}\n", *disproof.doubt);
  if (!disproof.doubt) return fmt::format("disproof: {}, checked by Lean\n", disproof.file);
  return fmt::format("disproof: {}, not checked; {}\n", disproof.file, *disproof.doubt);
}

std::string refusalsText(const Checked& checked) {
  std::string text;
  for (const std::optional<LeanFile>& file : {checked.disproof, checked.proof, checked.reduction}) {
    for (const std::string& refusal : file.value_or(LeanFile()).refusals)
      text += fmt::format("Prove2Me may refuse it: {}\n", printable(refusal));
  }
  return text;
}

std::string probeText(const Checked& checked, const Probe& probe, bool colour) {
  const Finding& finding = probe.without.finding;
  const bool isLess = checked.result.finding.is<Proved>() && finding.is<Holds>();
  const char* role = byStanding(
      finding.verdict, isLess ? "not needed within the bound" : "not needed", "unknown", "needed");
  return fmt::format("`{}` is {}; without it: {}\n{}", printable(probe.hypothesis), role,
                     verdictText(probe.claim, finding, colour),
                     indented(exampleText(probe.claim, probe.without, colour)));
}

}  // namespace

std::string capsText(const Caps& caps) {
  std::vector<std::string> parts;
  for (const auto& [name, cap] : caps) {
    const std::string stem = name.substr(0, name.rfind('.'));
    const bool isRange = caps.contains(stem + ".min") && caps.contains(stem + ".max");
    if (isRange && name == stem + ".max")
      parts.push_back(fmt::format("{} within [{}, {}]", stem, caps.at(stem + ".min"), cap));
    if (!isRange || (name != stem + ".max" && name != stem + ".min"))
      parts.push_back(fmt::format("{} ≤ {}", name, cap));
  }
  return fmt::format("{}", fmt::join(parts, " and "));
}

std::string findingText(const Checked& checked, bool colour) {
  std::string details;
  if (std::holds_alternative<TermPtr>(checked.theorem.statement) && checked.showsStatement) {
    details +=
        fmt::format("understood as:\n{}", indented(printableLines(understood(checked.theorem))));
  }
  details += exampleText(checked.claim, checked.result, colour);
  details += lemmasText(checked);
  if (checked.result.finding.step) details += stepText(*checked.result.finding.step);
  if (checked.disproof) details += printableLines(disproofText(*checked.disproof));
  if (checked.result.finding.is<Vacuous>() && checked.proof && !checked.proof->doubt)
    details += "Lean has a proof of it, all the same\n";
  details += proofText("proof", checked.proof) + proofText("reduction", checked.reduction);
  details += refusalsText(checked);
  if (!checked.repeat.empty()) details += fmt::format("repeat: {}\n", checked.repeat);
  for (const Probe& probe : checked.probes) details += probeText(checked, probe, colour);
  return verdictText(checked.claim, checked.result.finding, colour, checked.proof) + "\n" +
         indented(details);
}

std::string textOf(const Checked& checked, bool colour) {
  const auto* unsupported = std::get_if<Unsupported>(&checked.result.finding.verdict);
  const bool hasPlace = unsupported != nullptr && !unsupported->place.file.empty();
  return fmt::format("{}: {}: {}",
                     printable(describe(hasPlace ? unsupported->place : checked.theorem.place)),
                     printable(checked.theorem.name), findingText(checked, colour));
}

std::string foundationsText(const std::vector<const language::Theorem*>& foundations) {
  std::string text;
  for (const language::Theorem* theorem : foundations)
    text += fmt::format("  {}: {}\n", describe(theorem->place), theorem->name);
  return text.empty() ? text : "All that follows from open lemmas rests on these:\n" + text;
}

std::string tallyOf(const std::vector<Checked>& all) {
  std::map<std::pair<std::size_t, std::string_view>, int> counts;
  for (const Checked& checked : all) {
    const Verdict& verdict = checked.result.finding.verdict;
    ++counts[{verdict.index(), nameOf(verdict)}];
  }
  std::vector<std::string> parts;
  for (const auto& [verdict, count] : counts)
    parts.push_back(fmt::format("{} {}", count, verdict.second));
  return fmt::format("{}: {}\n", counted(std::ssize(all), "claim"), fmt::join(parts, ", "));
}

}  // namespace advocate::cli
