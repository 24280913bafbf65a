// What Lean said about a text, and which of its theorems may be believed.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "checker/support/error.hpp"
#include "lean-export/run/process.hpp"

namespace advocate::lean {

enum class Severity { information, warning, error };

struct Message {
  Severity severity = Severity::information;
  Place place;  ///< Its file is empty within the text that was checked.
  std::string text;
};

enum class Ending { finished, brokenImport, crashed, timedOut, outOfMemory, interrupted };

struct Answer {
  Ending ending = Ending::finished;
  std::string cause;              ///< In words, for any ending but `finished`.
  std::vector<Message> messages;  ///< As far as Lean got.
  /// The axioms of each audited theorem that Lean came to know.
  std::map<std::string, std::vector<std::string>> axioms;

  /// Whether this audited theorem was proved, from no axioms but `propext`, `Classical.choice` and
  /// `Quot.sound`. That rules out `sorry` and `native_decide`.
  [[nodiscard]] bool proves(const std::string& theorem) const;

  /// What made us end the run, if we did.
  [[nodiscard]] std::optional<StopCause> stoppedBy() const;

  /// Why the text as a whole is not accepted: the ending, the first error, or an axiom.
  [[nodiscard]] std::optional<std::string> objection() const;
};

bool isStandardAxiom(const std::string& axiom);

/// `file:line:column: text`.
std::string describe(const Message& message);

/// Reads a run of `lean --json` on a file, which the messages will call `file`.
Answer answerOf(const Finished& finished, const std::string& file);

/// The axioms that a message of `#print axioms` lists.
std::vector<std::string> axiomsIn(const std::string& report);

}  // namespace advocate::lean
