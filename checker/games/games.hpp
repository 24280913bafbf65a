// Every game's modules, types and names.
#pragma once

#include "checker/games/sigma/names.hpp"
#include "checker/games/wall/names.hpp"

namespace advocate::games {

/// Within a namespace, each imports the one before it.
inline constexpr std::array modules{wall::gameModule,   wall::boundaryModule,  wall::walkModule,
                                    sigma::sigmaModule, sigma::sidewaysModule, sigma::freeModule};

/// Where two abbreviate one type, the first is the one that is printed.
inline const std::vector<language::Type>& types() {
  static const std::vector<language::Type> all{
      wall::pointType(), wall::sideType(),  wall::wallType(),  wall::devilType(),
      wall::angelType(), wall::stateType(), sigma::pathType(), sigma::squareType()};
  return all;
}

inline std::vector<const language::Builtin*> builtins() {
  std::vector<const language::Builtin*> all;
  for (const auto* records : {&wall::builtins(), &sigma::builtins()})
    for (const language::Builtin& record : *records) all.push_back(&record);
  return all;
}

}  // namespace advocate::games
