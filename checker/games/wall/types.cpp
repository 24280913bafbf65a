#include "checker/games/wall/game.hpp"
#include "checker/support/embedded.hpp"

namespace advocate {
std::span<const EmbeddedFile> wallLemmaFiles();
}

namespace advocate::wall {

using language::NamedType;

Type pointType() {
  static const NamedType name{gameModule, "Point"};
  return {Kind::pair, {{Kind::integer}, {Kind::integer}}, &name};
}

Type sideType() {
  static const NamedType name{boundaryModule, "SquareSide"};
  return {Kind::pair, {{Kind::boolean}, {Kind::boolean}}, &name};
}

Type wallType() {
  static const NamedType name{walkModule, "Wall"};
  return {Kind::pair, {pointType(), sideType()}, &name};
}

Type devilType() {
  static const NamedType name{
      gameModule, "DevilStrategy", {Type{Kind::list, {pointType()}}, burnType()}, &game(), "Devil"};
  return {Kind::opaque, {}, &name};
}

Type angelType() {
  static const NamedType name{.module = gameModule, .name = "AngelStrategy", .show = [](Int) {
                                return std::string("wallAngel");
                              }};
  return {Kind::opaque, {}, &name};
}

Type stateType() {
  const auto showState = [](Int r) {
    return r == 0 ? "initial" : "play wallAngel _ " + std::to_string(r);
  };
  static const NamedType name{.module = gameModule, .name = "State", .show = showState};
  return {Kind::opaque, {}, &name};
}

std::vector<Burn> burnsOf(const Value& list) {
  std::vector<Burn> burns;
  burns.reserve(list.parts.size());
  for (const Value& burn : list.parts)
    burns.push_back(burn.parts.empty() ? Burn() : pointOf(burn.parts[0]));
  return burns;
}

std::string_view invariantsText() { return wallLemmaFiles().front().text; }
std::string_view rulesText() { return wallLemmaFiles()[1].text; }
std::string_view theoremsText() { return wallLemmaFiles().back().text; }

}  // namespace advocate::wall
