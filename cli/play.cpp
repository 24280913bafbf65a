// `advocate play`: one game between two named players.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <memory>

#include "checker/rules/sneaky_game.hpp"
#include "checker/rules/wall_devils.hpp"
#include "checker/support/files.hpp"
#include "checker/support/printable.hpp"
#include "cli/commands.hpp"
#include "cli/outputs.hpp"
#include "cli/play/players.hpp"
#include "cli/trace_input.hpp"
#include "traces/read/lists.hpp"
#include "traces/words.hpp"
#include "traces/write.hpp"

namespace advocate::cli {
namespace {

constexpr Int usualWallRounds = 10;
// Each of a rival's turns takes longer than the last, and he may never end the game.
constexpr Int usualRivalRounds = 1'000;

struct PlayRequest {
  std::string game;
  std::string angel;
  std::string devil;
  TraceInput input;
  std::string path;
  std::optional<Int> rounds;
  std::optional<Int> seed;
  bool json = false;
  std::string out;
  bool force = false;
};

// The player asked for. A script, given in `scriptOptions`, asks for the scripted one.
std::string_view choosePlayer(Game game, std::string_view option, const std::string& asked,
                              const std::vector<Player>& players, std::string_view scriptOptions,
                              bool hasScript) {
  if (namesOwnPlayer(asked) && !hasScript) return asked;
  if (namesOwnPlayer(asked))
    throw InputError(fmt::format("{} {} takes no {}", option, asked, scriptOptions));
  std::vector<std::string_view> names(players.size());
  std::ranges::transform(players, names.begin(), &Player::name);
  const std::string_view byDefault = hasScript ? "scripted" : names.front();
  const auto name = std::ranges::find(names, asked.empty() ? byDefault : asked);
  if (name == names.end() && asked.empty()) {
    throw InputError(fmt::format("the {} game takes no {}", nameOf(game), scriptOptions));
  }
  if (name == names.end()) {
    throw InputError(fmt::format("{} {}: the {} game has {}", option, asked, nameOf(game),
                                 fmt::join(names, ", ")));
  }
  if ((*name == "scripted") != hasScript) {
    throw InputError(
        fmt::format("{} {} {} {}", option, *name, hasScript ? "takes no" : "needs", scriptOptions));
  }
  return *name;
}

std::vector<Burn> wallBurns(const PlayRequest& request, const Rules& rules, std::string_view devil,
                            std::uint64_t seed) {
  if (devil == "scripted") {
    const std::vector<Burn> script = readBurnList(request.input.burns, "--burns");
    return request.rounds ? scriptedDevil(rules, *request.rounds, script) : script;
  }
  const Int rounds = request.rounds.value_or(usualWallRounds);
  if (devil == "pass") return scriptedDevil(rules, rounds, {});
  return devil == "nice" ? niceDevil(rules, rounds, seed) : randomDevil(rules, rounds, seed);
}

Trace playScript(const PlayRequest& request, const SneakyGame& start) {
  const std::string& columns = request.input.columns;
  if (!columns.empty() && !request.path.empty())
    throw InputError("give --columns or --path, not both");
  const std::string option = columns.empty() ? "--path" : "--columns";
  std::vector<Point> squares = columns.empty() ? readSquareList(request.path, option)
                                               : risingThrough(readColumnList(columns, option));
  if (request.rounds && *request.rounds < std::ssize(squares)) {
    squares.resize(static_cast<std::size_t>(*request.rounds) + 1);
  }
  try {
    return playSneaky(start, squares);
  } catch (const IllegalMove& illegal) {
    throw InputError({option}, fmt::format("angel[{}]: {}", illegal.move, illegal.what()));
  }
}

Trace playRequested(const PlayRequest& request) {
  const Game game = gameNamed(request.game).value();
  const Rules rules = withSettingsOf(game, {}, request.input.settings);
  const std::string_view devil = choosePlayer(game, "--devil", request.devil, devilsOf(game),
                                              "--burns", !request.input.burns.empty());
  const std::string_view angel =
      choosePlayer(game, "--angel", request.angel, angelsOf(game), "--columns or --path",
                   !request.input.columns.empty() || !request.path.empty());
  const auto seed = static_cast<std::uint64_t>(request.seed.value_or(0));
  if (game != Game::wall && (rules.n == 0 || (game == Game::sideways && rules.m == 0))) {
    throw InputError(fmt::format("the {} game needs the rule {}, as in --rule {}=5", nameOf(game),
                                 rules.n == 0 ? "n" : "m", rules.n == 0 ? "n" : "m"));
  }
  const OwnPlayers own(game, request.angel, request.devil);
  if (game == Game::wall) {
    return own.hasDevil() ? own.playWall(rules, request.rounds.value_or(usualWallRounds))
                          : playWall(rules, wallBurns(request, rules, devil, seed));
  }
  const Int rounds = request.rounds.value_or(own.hasDevil() ? usualRivalRounds : maxTraceRounds);
  if (own.hasAngel()) return own.playAngel(rules, rounds);
  if (angel == "scripted") return playScript(request, own.start(rules));
  return playAngel(own.start(rules),
                   std::ranges::find(namedAngels, angel, &NamedAngel::name)->angel, rounds, seed);
}

Exit runPlay(const PlayRequest& request) {
  const std::string out = request.out.empty() ? "-" : request.out;
  Outputs outputs(request.force);
  outputs.reserveOut(out);
  const Trace trace = playRequested(request);
  outputs.write(out,
                request.json || out.ends_with(".jsonl") ? traceLine(trace) : traceDocument(trace));
  if (out != "-") {
    print(fmt::format("{}: {}\n", printable(out), inWords(trace)));
  } else if (endedAtLimit(trace.outcome)) {
    warn({}, "the game is " + outcomeInWords(trace));
  }
  return Exit::success;
}

}  // namespace

Command playCommand() {
  const auto request = std::make_shared<PlayRequest>();
  Choice games{&request->game};
  for (const Game game : allGames) games.allowed.emplace_back(nameOf(game));
  const std::vector<Option> options = request->input.options(
      {{"GAME", games, "The game", "", /*required=*/true},
       {"--path", &request->path, "The Angel's squares: '(0,0), (1,0), (1,1)'", "LIST"},
       {"--angel", &request->angel, "One of `advocate list`, or your own as FILE:NAME", "NAME"},
       {"--devil", &request->devil, "One of `advocate list`, or your own as FILE:NAME", "NAME"},
       {"--rounds", Number{&request->rounds, 0, maxTraceRounds},
        "How long to play (default: a script's length, 10 in the wall game, else to the end)", "R"},
       seedOption(request->seed),
       {"--json", &request->json, "Write the trace on one line, for JSON Lines"},
       outOption(request->out, "Write the trace to this file"),
       forceOption(request->force)});
  return {"play",
          "Play an Angel against a Devil, and write the trace",
          {"advocate play wall --devil nice --rounds 20 --seed 1 -o game.json",
           "advocate play upward --angel zigzag --rule n=9 --rule s=1",
           "advocate play upward --devil Rival.lean:greedy --angel hunter --rule n=5"},
          options,
          [request](const Stop&) { return runPlay(*request); }};
}

}  // namespace advocate::cli
