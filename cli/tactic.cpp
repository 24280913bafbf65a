// `advocate tactic`: Advocate.lean, and the answers to its requests.
#include "lean-export/publish/tactic/tactic.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <poll.h>
#include <unistd.h>

#include <csignal>
#include <nlohmann/json.hpp>
#include <thread>

#include "checker/engines/replay.hpp"
#include "checker/support/files.hpp"
#include "checker/support/printable.hpp"
#include "checker/support/seal.hpp"
#include "cli/check/options.hpp"
#include "cli/check/text_report.hpp"
#include "cli/commands.hpp"
#include "cli/outputs.hpp"
#include "lean-export/certify/proof/library.hpp"
#include "lean-export/certify/proof/proof_book.hpp"
#include "lean-export/library/modules.hpp"
#include "lean-export/read/witness.hpp"
#include "lean-export/run/numerals.hpp"
#include "lean-export/run/toolchain.hpp"
#include "pipeline/goal.hpp"

namespace advocate::cli {
namespace {

using nlohmann::json;

/// The digest of the Advocate.lean of version 0.1.0.
constexpr std::string_view unsealedTactic = "16b06b6a98707ea9a2912ab0be89bb4c";

struct TacticRequest {
  std::string out;
  bool force = false;
  bool answers = false;
  CheckOptions check;
};

std::string advice(const std::filesystem::path& folder) {
  constexpr std::size_t mostBytes = std::size_t{1} << 24U;
  if (!lean::isLakeProject(folder))
    return "Put it beside the lakefile of your project, and make it a `lean_lib` there.\n";
  const std::filesystem::path lakefile = lean::lakefileOf(folder).lexically_normal();
  if (readFile(lakefile, mostBytes).find(lean::tacticModule) != std::string::npos) return "";
  return fmt::format("Add this to {}:\n{}\n", printable(lakefile.string()),
                     lakefile.extension() == ".lean" ? "  lean_lib Advocate"
                                                     : "  [[lean_lib]]\n  name = \"Advocate\"");
}

Exit writeTactic(const std::string& folder, bool force) {
  if (folder.empty() || folder == "-") throw InputError("tactic needs a folder for -o");
  const std::string file =
      (std::filesystem::path(folder) / lean::pathOf(lean::tacticModule)).lexically_normal();
  const std::string text = lean::tacticText();
  makeFolder(folder);
  Outputs outputs(force);
  outputs.reserve(file, "-o");
  if (digestOf(peekFile(file).value_or("")) == unsealedTactic) outputs.vouchFor(file);
  outputs.write(file, text);
  print(fmt::format("{}: `import Advocate` gives `advocate` and `#advocate_eval`.\n{}",
                    printable(file), advice(folder)));
  return Exit::success;
}

struct Reply {
  bool passes;
  std::string text;
  std::string verdict;
  json attempts = json::array();
  std::string obstacle;  ///< Why a goal that is proved has no attempts.
  json awaited;
};

std::shared_ptr<const json> readRequest() {
  std::string line;
  std::setvbuf(stdin, nullptr, _IONBF, 0);  // What follows the line must stay for `poll` to see.
  for (int byte = 0; (byte = std::getchar()) != EOF && byte != '\n';)
    line += static_cast<char>(byte);
  json request = json::parse(lean::withNumeralsWrapped(line), nullptr, false);
  if (!request.is_object() || request["fingerprint"] != lean::tacticFingerprint()) {
    throw InputError(
        "Advocate.lean is from another version of this program. Write it again by `advocate "
        "tactic -o FOLDER`, and restart the file in your editor.");
  }
  return std::make_shared<const json>(std::move(request));
}

void stopOnFurtherInput() {
  std::thread([] {
    pollfd input{STDIN_FILENO, POLLIN, 0};
    while (poll(&input, 1, -1) < 0) {
    }
    kill(getpid(), SIGTERM);
  }).detach();
}

pipeline::OpenGoal goalOf(const json& request, const language::TermPtr& statement) {
  pipeline::OpenGoal goal{{.statement = statement, .reader = language::ReadBy::lean}};
  goal.theorem.restatement.emplace().constants = lean::constantsIn(request);
  goal.theorem.trial = lean::trialIn(request.at("translation"));
  const json* link = &request.at("translation").at("term");
  for (; link->contains("link"); link = &link->at("args").back())
    goal.links.push_back(link->at("link"));
  for (const json& omitted : request.at("omitted"))
    goal.leftOut.push_back({omitted.at("name"), omitted.at("reason")});
  return goal;
}

// Lean has the goal with all of its context, where the engines may have had less.
void addAttempts(Reply& reply, Checked checked, const language::TermPtr& whole) {
  const auto* proved = std::get_if<engines::Proved>(&checked.result.finding.verdict);
  if (proved == nullptr) return;
  if (proved->proof && !proved->proof->plan) {
    reply.obstacle =
        "the paper's proofs take too long to compile in the editor; `check --proof` writes one";
    return;
  }
  const bool hasWitness = proved->witness.has_value();
  if (!hasWitness) checked.theorem.statement = whole;
  const std::optional<engines::Failure> failure = engines::attempt([&] {
    for (const lean::Attempt& attempt : lean::ProofBook().attemptsAt(checked.theorem, checked)) {
      const lean::Script& script = attempt.script;
      reply.attempts.push_back(
          {{"lemmas", fmt::format("{}{}", lean::libraryFor(script), fmt::join(script.parts, ""))},
           {"proof", fmt::format("by\n{}{}", hasWitness ? "intros\n" : "", script.tactics)}});
    }
  });
  if (failure) reply.obstacle = failure->detail;
}

Reply decide(pipeline::OpenGoal goal, const CheckOptions& options, const Stop& stop) {
  constexpr double briefly = 1.5;
  engines::Request request = options.request();
  request.prove = request.plans = !options.rounds && options.engine == "auto";
  if (!options.timeout) request.proofSeconds = briefly;
  const language::TermPtr whole = std::get<language::TermPtr>(goal.theorem.statement);
  pipeline::Pipeline pipeline(request, stop);
  const Checked checked = checkGoal(pipeline, goal);
  const engines::Verdict& verdict = checked.result.finding.verdict;
  std::string text = findingText(checked, false);
  const bool isPossible =
      std::holds_alternative<engines::Refuted>(verdict) && !goal.leftOut.empty();
  if (isPossible) text.replace(0, nameOf(verdict).size(), "possible counterexample");
  text = text.substr(0, text.find_last_not_of('\n') + 1);
  for (const auto& [name, reason] : goal.leftOut)
    text += printable(fmt::format("`{}` is left out: {}", name, reason)).insert(0, "\n");
  Reply reply{standingOf(verdict) == engines::Standing::clean, text,
              std::string(isPossible ? "possible" : nameOf(verdict))};
  addAttempts(reply, checked, whole);
  if (lean::awaitsLean(checked.theorem, checked.result.finding)) {
    json example = lean::exampleForLean(checked, request.rules);
    // What was left out may well be false on these values.
    if (!goal.leftOut.empty()) example["followsLean"] = false;
    reply.awaited = json::array({example, bugIn(checked.result.finding)});
  }
  return reply;
}

Reply replyTo(const std::shared_ptr<const json>& request, const CheckOptions& options,
              const Stop& stop) {
  lean::Readers readers({}, stop);
  // Trying a Lean compiles the reader, which the one that our own tests try can be spared.
  if (!request->at("lean").get<std::string>().starts_with("4.33."))
    readers.tryLeanOf(request->at("file"));
  Reply reply{};
  const std::optional<engines::Failure> failure = engines::attempt([&] {
    const language::TermPtr term = readers.readTranslation(request, request->at("file"));
    reply = request->contains("evaluates")
                ? Reply{true, show(engines::evaluate(*term, {}, stop), term->type)}
                : decide(goalOf(*request, term), options, stop);
  });
  if (failure) reply.text = fmt::format("{}: {}", nameOf(failure->verdict), failure->detail);
  for (const language::Warning& warning : readers.warnings())
    reply.text += fmt::format("\n{}: {}", describe(warning.place), warning.message);
  if (readers.needsNote()) reply.text += "\n" + readers.definitionsNote();
  return reply;
}

// One request of Advocate.lean: a line of JSON on standard input, and a reply on standard output.
// Any further input, or its end, stops the work as Ctrl-C does.
Exit answerTactic(const CheckOptions& options, const Stop& stop) {
  const std::shared_ptr<const json> request = readRequest();
  stopOnFurtherInput();
  const Reply reply = replyTo(request, options, stop);
  print(lean::withNumeralsBare(json{{"passes", reply.passes},
                                    {"text", printableLines(reply.text)},
                                    {"verdict", reply.verdict},
                                    {"awaited", reply.awaited},
                                    {"attempts", reply.attempts},
                                    {"obstacle", printable(reply.obstacle)}}
                                   .dump()) +
        "\n");
  return Exit::success;
}

}  // namespace

Command tacticCommand() {
  const auto request = std::make_shared<TacticRequest>();
  std::vector<Option> options{
      outOption(request->out, "The folder to write Advocate.lean into"),
      forceOption(request->force),
      {"--answer", &request->answers,
       "For Advocate.lean, which also passes the options below: answer the request on standard "
       "input"}};
  for (const Option& option : request->check.declared())
    if (std::set<std::string>{"--rounds", "--timeout", "--engine", "--probe"}.contains(
            option.names))
      options.push_back(option);
  return {"tactic",
          "Write Advocate.lean, for the tactic `advocate` in your editor",
          {"advocate tactic -o ~/my-lake-project"},
          options,
          [request](const Stop& stop) {
            return request->answers ? answerTactic(request->check, stop)
                                    : writeTactic(request->out, request->force);
          },
          true};
}

}  // namespace advocate::cli
