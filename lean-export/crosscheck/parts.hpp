// The three ways in which `crosscheck` compares, and what they share.
#pragma once

#include "lean-export/crosscheck/crosscheck.hpp"
#include "traces/replay.hpp"

namespace advocate::lean {

/// The imports that bring laws/Pin.lean, and the C++ rules of the walk.
inline constexpr std::string_view referenceImports = "import Advocate.Pin\nimport Advocate.Rules\n";
void provideReference(Workspace& workspace);

/// Proves each definition equal to ours, or else looks for an input on which it differs. The names
/// are `Columns`, or some of the wall game's.
std::vector<Compared> compareByLaws(Workspace& workspace, const std::vector<std::string>& names,
                                    const Stop& stop);

/// Has the kernel run the computable definitions of the sneaky games.
std::vector<Compared> compareByVectors(Workspace& workspace, const std::vector<std::string>& names,
                                       const Stop& stop);

struct StatedTrace {
  const Recorded* recorded;
  std::optional<Trace> trace;            ///< As recorded, if that can be said in Lean.
  std::optional<Difference> difference;  ///< From what the C++ computes.
};

std::vector<StatedTrace> statedTraces(std::span<const Recorded> traces);
std::vector<Compared> confirmTraces(Workspace& workspace, std::span<const StatedTrace> traces,
                                    const Stop& stop);

/// A Lean text that remembers which of its lines belong to what.
class OwnedText {
 public:
  void add(std::string_view text, const std::string& owner = "");
  [[nodiscard]] const std::string& text() const { return text_; }

  /// What Lean said, with this severity, on the owner's lines.
  [[nodiscard]] std::vector<std::string> said(const Answer& answer, const std::string& owner,
                                              Severity severity = Severity::error) const;

 private:
  std::string text_;
  int lines_ = 0;
  std::map<std::string, std::pair<int, int>> owned_;
};

/// Whether this error says that the kernel found a statement false, and not just that a proof
/// failed.
inline bool isRefutation(const std::string& error) {
  return error.starts_with("Tactic `decide` proved that the proposition");
}

/// The result that these theorems bear out, if Lean proved them all. Otherwise it is `undecided`,
/// with the ending, the first of `errors` or an axiom as the reason.
Compared findingFrom(const std::string& name, Comparison result, const Answer& answer,
                     std::span<const std::string> theorems, std::span<const std::string> errors);

/// What the evaluator, which replays every counterexample, makes of a name with these arguments.
language::Value evaluated(std::string_view name, const std::vector<language::Value>& values);

/// A small input, with its value in C++.
struct Probe {
  std::string term;
  std::string ours;
  std::string hint;  ///< A rewrite rule that lets `simp` evaluate the term, if it needs one.
};

/// The smallest come first. Later ones are placed at the numbers in `complaints`, Lean's messages
/// about the failed proof, so that a fault far from the origin is met too.
std::vector<Probe> probesOf(const std::string& name, std::span<const std::string> complaints);

struct ProbeResult {
  std::size_t agreed = 0;
  std::optional<Probe> different;
  std::string theirs;  ///< Its value in Lean.
};

/// Reads `agrees N` or `differs I VALUE`.
ProbeResult probeResultOf(const std::string& report, const std::vector<Probe>& probes);

/// Makes the finding `differs`, if a probe did.
void takeDifference(Compared& finding, const ProbeResult& result);

/// Evaluates each list of probes, by name, up to its first difference.
std::map<std::string, ProbeResult> runProbes(
    Workspace& workspace, std::string_view module,
    const std::map<std::string, std::vector<Probe>>& probes, const Stop& stop);

}  // namespace advocate::lean
