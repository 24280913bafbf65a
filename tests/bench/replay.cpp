// Reads burns from standard input as Replay.lean does, and prints the same three numbers: the last
// wall's square, and the seconds that the walk took, which are the least of several runs.
#include <fmt/format.h>

#include <chrono>
#include <iostream>
#include <sstream>

#include "checker/rules/wall_game.hpp"

int main() {  // NOLINT(bugprone-exception-escape)
  using Clock = std::chrono::steady_clock;
  std::vector<advocate::Burn> burns;
  for (std::string line; std::getline(std::cin, line);) {
    advocate::Point square;
    std::istringstream words(line);
    burns.push_back(words >> square.x >> square.y ? advocate::Burn(square) : std::nullopt);
  }
  advocate::Wall wall;
  std::chrono::duration<double> least = Clock::duration::max();
  for (int run = 0; run < 5; ++run) {
    const Clock::time_point start = Clock::now();
    wall = advocate::wallHistory({}, burns);
    least = std::min<std::chrono::duration<double>>(least, Clock::now() - start);
  }
  fmt::print("{} {} {}\n", wall.square.x, wall.square.y, least.count());
}
