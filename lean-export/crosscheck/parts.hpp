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

}  // namespace advocate::lean
