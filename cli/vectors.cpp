// `advocate vectors`: test vectors, as JSON Lines or as Lean theorems.
#include "lean-export/publish/vectors/vectors.hpp"

#include <fmt/format.h>

#include <map>
#include <memory>

#include "checker/support/files.hpp"
#include "checker/support/printable.hpp"
#include "cli/commands.hpp"
#include "cli/outputs.hpp"
#include "cli/play/players.hpp"
#include "cli/trace_input.hpp"
#include "lean-export/library/games/document.hpp"
#include "lean-export/publish/vectors/coverage.hpp"
#include "traces/words.hpp"
#include "traces/write.hpp"

namespace advocate::cli {
namespace {

constexpr Int usualVectorCount = 20;

struct VectorsRequest {
  std::string game;
  std::string angel;
  std::string devil;
  std::optional<Int> count;
  bool all = false;
  std::optional<Int> rounds;
  std::optional<Int> seed;
  std::vector<std::string> settings;
  std::string to;
  std::string out = "-";
  bool force = false;
};

std::vector<Trace> chooseVectors(const VectorsRequest& request, Game game) {
  const auto settle = [&](const Rules& rules) {
    return withSettingsOf(game, rules, request.settings);
  };
  for (const std::string& player : {request.angel, request.devil}) {
    if (!player.empty() && !namesOwnPlayer(player))
      throw InputError(fmt::format("vectors takes a player only as FILE:NAME, not `{}`", player));
  }
  const OwnPlayers own(game, request.angel, request.devil);
  const bool isCertain = own.hasAngel() || (game == Game::wall && own.hasDevil());
  if (!request.all) {
    lean::VectorChoice choice{
        game, settle,   request.rounds, static_cast<std::uint64_t>(request.seed.value_or(0)),
        {},   isCertain};
    if (own.hasAngel() || own.hasDevil()) {
      choice.play = [&](const Rules& rules, Int rounds, Random& random) {
        return game == Game::wall ? own.playWall(rules, rounds)
               : own.hasAngel()   ? own.playAngel(rules, rounds)
                                  : lean::restlessSneakyGame(own.start(rules), rounds, random);
      };
    }
    const Int count = request.count.value_or(usualVectorCount);
    return lean::coveringVectors(choice, isCertain && game == Game::wall ? 1 : count);
  }
  if (isCertain) throw InputError("--all makes every move of the player that you have given");
  if (request.count) throw InputError("--count and --all exclude each other");
  if (!request.rounds) throw InputError("--all needs --rounds");
  Rules rules = settle({});
  if (game == Game::upward && rules.n == 0) rules.n = std::max<Int>(*request.rounds, 1);
  return own.hasDevil() ? lean::allVectors(own.start(rules), *request.rounds)
                        : lean::allVectors(game, rules, *request.rounds);
}

// The single steps go with the first game.
std::string vectorsText(const std::vector<Trace>& games, std::span<const SingleStep> steps,
                        bool asLean) {
  lean::Document document;
  std::string lines;
  for (const Trace& trace : games) {
    if (asLean) {
      document.addNumbered("A test vector", trace, steps);
    } else {
      lines += traceLine(trace, steps);
    }
    steps = {};
  }
  return asLean ? document.text() : lines;
}

std::string coverageText(Game game, const std::vector<Trace>& games, std::size_t steps) {
  std::map<std::string, Int> counts;
  for (const Trace& trace : games) {
    for (const std::string& met : lean::casesIn(trace)) ++counts[met];
  }
  const std::vector<std::string> cases = lean::casesOf(game);
  std::string text = fmt::format(", covering {} of {} cases\n", counts.size(), cases.size());
  for (const std::string& name : cases) {
    text += fmt::format("  {:<34}{}\n", name,
                        counts[name] == 0 ? "not covered" : counted(counts[name], "vector"));
  }
  if (steps > 0) {
    text +=
        fmt::format("  {:<34}{} of nextWall, {} of previousWall\n", "single steps", steps, steps);
  }
  return text;
}

Exit runVectors(const VectorsRequest& request) {
  const bool asLean = request.to.empty() ? request.out.ends_with(".lean") : request.to == "lean";
  Outputs outputs(request.force);
  outputs.reserveOut(request.out, asLean);
  const Game game = gameNamed(request.game).value();
  const std::vector<Trace> games = chooseVectors(request, game);
  std::vector<SingleStep> steps;
  if (game == Game::wall && !request.all) steps = lean::coveringSteps(games.front().rules.corner);
  outputs.write(request.out, vectorsText(games, steps, asLean));
  const std::string summary =
      counted(std::ssize(games), "vector") +
      (request.all || games.front().hasRival() ? "\n" : coverageText(game, games, steps.size()));
  if (request.out == "-") {
    printAside(summary);
  } else {
    print(printable(request.out) + ": " + summary);
  }
  return Exit::success;
}

}  // namespace

Command vectorsCommand() {
  const auto request = std::make_shared<VectorsRequest>();
  std::vector<std::string> games;
  for (const Game game : allGames) games.emplace_back(nameOf(game));
  return {"vectors",
          "Write test vectors, as JSON Lines or as Lean theorems",
          {"advocate vectors wall --count 20 --seed 1 -o wall.jsonl",
           "advocate vectors wall --all --rounds 4 --to lean -o Vectors.lean",
           "advocate vectors upward --all --rounds 5 --rule n=5"},
          {{"GAME", Choice{&request->game, games}, "The game", "", true},
           {"--count", Number{&request->count, 1, lean::maxVectors},
            "So many vectors, chosen to cover the rules (default 20)", "N"},
           {"--all", &request->all, "One vector for each distinct play of --rounds"},
           {"--rounds", Number{&request->rounds, 0, lean::maxLeanRounds}, "The length of each game",
            "R"},
           {"--angel", &request->angel, "Your own Angel for the sneaky games", "FILE:NAME"},
           {"--devil", &request->devil, "Your own Devil", "FILE:NAME"},
           seedOption(request->seed),
           ruleOption(request->settings),
           {"--to", Choice{&request->to, {"jsonl", "lean"}},
            "The format (default jsonl, or lean for -o FILE.lean)", "FORMAT"},
           outOption(request->out, "Write to this file"),
           forceOption(request->force)},
          [request](const Stop&) { return runVectors(*request); }};
}

}  // namespace advocate::cli
