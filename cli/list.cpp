// `advocate list`: what there is to check and to play.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <memory>
#include <nlohmann/json.hpp>

#include "checker/catalogue/catalogue.hpp"
#include "checker/support/files.hpp"
#include "cli/commands.hpp"
#include "cli/play/players.hpp"

namespace advocate::cli {
namespace {

using Listing = nlohmann::ordered_json;

Listing listClaims() {
  Listing entries;
  for (const language::Theorem& theorem : catalogue()) {
    entries.push_back({{"name", theorem.name},
                       {"summary", theorem.docstring.substr(0, theorem.docstring.find('\n'))},
                       {"file", theorem.place.file},
                       {"line", theorem.place.line}});
  }
  return entries;
}

Listing listGames() {
  const std::map<Game, const char*> summaries{
      {Game::wall, "Máthé's Angel of power 2 follows the wall of the burned squares"},
      {Game::upward, "a sneaky king rises on every move, and σ_n guards row n"},
      {Game::sideways, "she may also step sideways, between walls at ±m, against σ̂_n"},
      {Game::free, "she may make any king's move, and Σ_n guards the box of radius 10n"}};
  Listing games;
  for (const Game game : allGames) {
    games.push_back({{"name", nameOf(game)}, {"summary", summaries.at(game)}});
  }
  return games;
}

// One entry for each name, with the games that have it.
void addFor(Game game, Listing& entries, std::string_view name, std::string_view summary) {
  const auto same = [&](const Listing& entry) { return entry["name"] == name; };
  if (std::none_of(entries.begin(), entries.end(), same)) {
    entries.push_back({{"name", name}, {"summary", summary}});
  }
  (*std::find_if(entries.begin(), entries.end(), same))["games"].push_back(nameOf(game));
}

Listing listPlayers(std::vector<Player> (*playersOf)(Game)) {
  Listing players;
  for (const Game game : allGames) {
    for (const Player& player : playersOf(game)) addFor(game, players, player.name, player.summary);
  }
  return players;
}

Listing listRules() {
  const Listing summaries{{"burns", "the Devil's burns in a round: 1 to 4"},
                          {"steps", "the Angel's wall transitions in a round: 1 or 2"},
                          {"corner", "side-first or diagonal-first"},
                          {"n", "the index of the Devil's strategy; required"},
                          {"s", "how many of her moves are hidden"},
                          {"m", "the side walls are at ±m; required"},
                          {"stages", "the reading of Definition 3: prose or literal"},
                          {"reentry", "σ_n's run when she comes back: fresh or resume"}};
  Listing rules;
  for (const Game game : allGames) {
    for (const std::string_view name : ruleNames(game)) {
      addFor(game, rules, name, summaries.at(std::string(name)).get<std::string>());
    }
  }
  for (Listing& rule : rules) {
    const std::string name = rule["name"];
    const std::string value = ruleText(Rules{}, name);
    if (name == "n" || name == "m") continue;
    rule["default"] = isNumericRule(name) ? Listing(std::stoi(value)) : Listing(value);
  }
  return rules;
}

std::string listSection(std::string_view heading, const Listing& entries) {
  std::size_t width = 0;
  for (const Listing& entry : entries)
    width = std::max(width, entry["name"].get<std::string>().size());
  std::string text = fmt::format("{}:\n", heading);
  for (const Listing& entry : entries) {
    text += fmt::format("  {:{}}  {}", entry["name"].get<std::string>(), width,
                        entry["summary"].get<std::string>());
    if (entry.contains("default")) {
      text += "; default " + ruleText(Rules{}, entry["name"].get<std::string>());
    }
    if (entry.contains("games")) {
      text += fmt::format(" ({})", fmt::join(entry["games"].get<std::vector<std::string>>(), ", "));
    }
    text += '\n';
  }
  return text;
}

Exit runList(bool json) {
  const Listing all{{"format", "advocate-list"},
                    {"version", 1},
                    {"claims", listClaims()},
                    {"games", listGames()},
                    {"devils", listPlayers(devilsOf)},
                    {"angels", listPlayers(angelsOf)},
                    {"rules", listRules()}};
  if (json) {
    print(all.dump() + "\n");
  } else {
    print(fmt::format(
        "{}\n{}\n{}\n{}\n{}", listSection("Claims, for `advocate check NAME`", all["claims"]),
        listSection("Games", all["games"]), listSection("Devils, for --devil", all["devils"]),
        listSection("Angels, for --angel", all["angels"]),
        listSection("Rules, for --rule NAME=VALUE", all["rules"])));
  }
  return Exit::success;
}

}  // namespace

Command listCommand() {
  const auto json = std::make_shared<bool>();
  return {"list",
          "Show the catalogue's claims, the games, the strategies and the rules",
          {"advocate list", "advocate list --json"},
          {jsonOption(*json)},
          [json](const Stop&) { return runList(*json); }};
}

}  // namespace advocate::cli
