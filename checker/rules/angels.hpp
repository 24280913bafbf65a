// The Angels that can be asked for by name. A scripted Angel is `playSneaky`.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "checker/rules/sneaky_game.hpp"

namespace advocate {

enum class Angel { straight, diagonal, zigzag, random, hunter };

struct NamedAngel {
  Angel angel;
  std::string_view name;
  std::string_view summary;
};

inline constexpr std::array namedAngels{
    NamedAngel{Angel::straight, "straight", "goes straight up"},
    NamedAngel{Angel::diagonal, "diagonal", "goes up and to the right"},
    NamedAngel{Angel::zigzag, "zigzag", "goes up, to the right and to the left in turn"},
    NamedAngel{Angel::random, "random", "wanders with a drift, as the seed decides"},
    NamedAngel{Angel::hunter, "hunter", "searches the Devil's strategy for an escape"},
};

/// Plays until the game ends or she has made `rounds` moves. Where the square that she wants is
/// deleted she takes the open one nearest to it, so she is never `blocked`. A hunter who finds no
/// escape goes straight. Throws as `SneakyGame` and `findEscape`.
Trace playAngel(Game game, const Rules& rules, Angel angel, Int rounds, std::uint64_t seed = 0);

/// Likewise, from a game in which she has not moved yet. Nothing is known of a rival's strategy, so
/// against one the hunter tries only `mostHuntedMoves` moves in all.
Trace playAngel(const SneakyGame& start, Angel angel, Int rounds, std::uint64_t seed = 0);
inline constexpr Int mostHuntedMoves = 100'000;

}  // namespace advocate
