#include "cli/play/players.hpp"

#include <fmt/format.h>

#include "checker/engines/strategy.hpp"
#include "checker/rules/wall_devils.hpp"
#include "cli/command.hpp"
#include "lean-export/read/readers.hpp"

namespace advocate::cli {
namespace {

// A name may be a whole term, such as `bigSigma .resume`, but has no colon.
std::pair<std::string, std::string> partsOf(const std::string& player) {
  const std::size_t colon = player.rfind(':');
  return {player.substr(0, colon), player.substr(colon + 1)};
}

// Runs the work, and blames its failure on the player.
template <class Work>
auto asPlayer(const std::string& player, std::optional<Int> round, const Work& work) {
  const auto [file, name] = partsOf(player);
  try {
    return work();
  } catch (const language::Unsupported& refusal) {
    throw InputError({file}, fmt::format("`{}`: {}", name, refusal.what()));
  } catch (const IllegalMove& illegal) {
    throw InputError(
        {file}, fmt::format("`{}` is illegal in round {}: {}", name, illegal.move, illegal.what()));
  } catch (const std::invalid_argument& failure) {
    if (!round) throw;
    throw InputError({file}, fmt::format("in round {}, `{}` {}", *round, name, failure.what()));
  }
}

language::TermPtr read(const std::string& player) {
  const auto [file, name] = partsOf(player);
  if (file.empty() || name.empty())
    throw InputError(fmt::format("`{}` is not of the form FILE:NAME", player));
  lean::Readers readers({language::ReadBy::lean}, Stop());
  language::TermPtr term = asPlayer(player, {}, [&] { return readers.readTerm(name, file); });
  for (const language::Warning& warning : readers.warnings()) warn(warning.place, warning.message);
  return term;
}

// `late` is how many rounds pass before the Devil first sees her.
engines::Devil blamed(const std::string& player, Int late, const engines::Devil& devil) {
  return [=](std::span<const Point> seen) {
    return asPlayer(player, std::ssize(seen) + late, [&] { return devil(seen); });
  };
}

}  // namespace

bool namesOwnPlayer(const std::string& value) { return value.find(':') != std::string::npos; }

OwnPlayers::OwnPlayers(Game game, const std::string& angel, const std::string& devil)
    : game_(game) {
  if (namesOwnPlayer(angel) && game == Game::wall)
    throw InputError(fmt::format("--angel {}: the wall game has only its own Angel", angel));
  if (namesOwnPlayer(angel)) angel_ = read(names_.angel = angel);
  if (namesOwnPlayer(devil)) devil_ = read(names_.devil = devil);
}

Trace OwnPlayers::playWall(const Rules& rules, Int rounds) const {
  if (rules.burns != 1)
    throw InputError("a `DevilStrategy` burns once in a round; leave out --rule burns");
  const engines::Devil devil =
      asPlayer(names_.devil, {}, [&] { return engines::historyDevil(devil_, Stop()); });
  Trace trace = advocate::playWall(rules, burnsOf(rules, rounds, blamed(names_.devil, 0, devil)));
  trace.players = names_;
  return trace;
}

SneakyGame OwnPlayers::start(const Rules& rules) const {
  if (!devil_) return {game_, rules};
  const engines::Devil devil =
      asPlayer(names_.devil, {}, [&] { return engines::turnDevil(devil_, rules, Stop()); });
  return {game_, rules, {names_.devil, blamed(names_.devil, rules.s, devil)}};
}

Trace OwnPlayers::playAngel(const Rules& rules, Int rounds) const {
  const auto path = asPlayer(names_.angel, {}, [&] { return engines::pathAngel(angel_, Stop()); });
  SneakyGame game = start(rules);
  asPlayer(names_.angel, 0, [&] {
    if (path(0) != origin) throw IllegalMove(0, "her first square must be the origin, (0, 0)");
  });
  for (Int round = 1; round <= rounds && !game.over(); ++round)
    asPlayer(names_.angel, round, [&] { game.move(path(round)); });
  Trace trace = std::move(game).trace();
  trace.players = names_;
  return trace;
}

}  // namespace advocate::cli
