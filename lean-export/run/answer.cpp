#include "lean-export/run/answer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <csignal>
#include <cstring>
#include <iterator>
#include <nlohmann/json.hpp>
#include <sstream>

#include "lean-export/library/text.hpp"

namespace advocate::lean {
namespace {

Message messageOf(const nlohmann::json& json, const std::string& file) {
  const std::string severity = json.at("severity");
  const nlohmann::json& position = json.at("pos");
  Message message{Severity::information,
                  {file, position.at("line").get<int>(), position.at("column").get<int>() + 1},
                  json.at("data").get<std::string>()};
  if (severity == "warning") message.severity = Severity::warning;
  if (severity == "error") message.severity = Severity::error;
  return message;
}

std::string crashOf(int status, std::string said) {
  constexpr std::size_t longest = 2000;
  if (status == -SIGXFSZ)
    return "Lean could not write a file: it is larger than `ulimit -f` allows";
  said.erase(std::min(longest, said.find_last_not_of('\n') + 1));
  const std::string how = status < 0 ? fmt::format("signal {} ({})", -status, strsignal(-status))
                                     : fmt::format("exit code {}", status);
  return fmt::format("Lean crashed with {}{}{}", how, said.empty() ? "" : ": ", said);
}

// A tactic that fails may print thousands of lines of its state.
std::string beginningOf(const std::string& message) {
  constexpr std::size_t mostLines = 20;
  const std::vector<std::string> lines = splitAt(message, "\n");
  if (lines.size() <= mostLines) return message;
  return fmt::format("{}\n…", fmt::join(std::span(lines).first(mostLines), "\n"));
}

}  // namespace

bool isStandardAxiom(const std::string& axiom) {
  return axiom == "propext" || axiom == "Classical.choice" || axiom == "Quot.sound";
}

bool Answer::proves(const std::string& theorem) const {
  const auto found = axioms.find(theorem);
  return found != axioms.end() && std::ranges::all_of(found->second, isStandardAxiom);
}

std::optional<StopCause> Answer::stoppedBy() const {
  if (ending == Ending::timedOut) return StopCause::time;
  if (ending == Ending::outOfMemory) return StopCause::memory;
  if (ending == Ending::interrupted) return StopCause::interrupt;
  return std::nullopt;
}

std::optional<std::string> Answer::objection() const {
  if (ending != Ending::finished) return cause;
  const auto error = std::ranges::find(messages, Severity::error, &Message::severity);
  if (error != messages.end()) return beginningOf(describe(*error));
  for (const auto& [theorem, used] : axioms) {
    const auto extra = std::ranges::find_if_not(used, isStandardAxiom);
    if (extra != used.end()) return fmt::format("{} rests on the axiom {}", theorem, *extra);
  }
  return std::nullopt;
}

std::string describe(const Message& message) {
  if (message.place.file.empty()) {
    return fmt::format("line {}: {}", message.place.line, message.text);
  }
  return advocate::describe(message.place) + ": " + message.text;
}

Answer answerOf(const Finished& finished, const std::string& file) {
  Answer answer;
  std::string stray = finished.errors;
  std::istringstream lines(finished.output);
  for (std::string line; std::getline(lines, line);) {
    try {
      answer.messages.push_back(messageOf(nlohmann::json::parse(line), file));
    } catch (const nlohmann::json::exception&) {
      stray.append(line).append("\n");
    }
  }
  const bool reportedErrors = finished.status == 1 && answer.objection();
  if (finished.stopped == StopCause::time) {
    answer.ending = Ending::timedOut;
    answer.cause = "Lean ran out of time";
  } else if (finished.stopped == StopCause::memory) {
    answer.ending = Ending::outOfMemory;
    answer.cause =
        fmt::format("Lean ran out of memory (--memory is {} MB)", memoryLimit() / megabyte);
  } else if (finished.stopped) {
    answer.ending = Ending::interrupted;
    answer.cause = "Lean was interrupted";
  } else if (finished.status != 0 && !reportedErrors) {
    answer.ending = Ending::crashed;
    answer.cause = crashOf(finished.status, stray);
  }
  return answer;
}

std::vector<std::string> axiomsIn(const std::string& report) {
  if (report.ends_with("does not depend on any axioms")) return {};
  std::string list = report.substr(report.find('[') + 1);
  std::ranges::replace_if(
      list, [](char c) { return c == ',' || c == ']'; }, ' ');
  std::istringstream words(list);
  return {std::istream_iterator<std::string>(words), std::istream_iterator<std::string>()};
}

}  // namespace advocate::lean
