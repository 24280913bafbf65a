#include "lean-export/library/games/pieces.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

namespace advocate::lean {
namespace {

constexpr std::size_t numbersPerPiece = 64;
constexpr std::size_t piecesPerDefinition = 32;
constexpr Int turnsPerTheorem = 32;  // The kernel keeps all that it computes within one theorem.

using Numbers = std::vector<std::uint64_t>;

// 0, -1, 1, -2, 2 and so on.
std::uint64_t numberOf(Int a) {
  return a < 0 ? 2 * static_cast<std::uint64_t>(-(a + 1)) + 1 : 2 * static_cast<std::uint64_t>(a);
}

std::string packed(std::span<const std::uint64_t> numbers) {
  const std::size_t digits = fmt::formatted_size("{:x}", *std::ranges::max_element(numbers));
  std::string text = "0x";
  for (std::size_t i = numbers.size(); i-- > 0;) text += fmt::format("{:0{}x}", numbers[i], digits);
  return text + fmt::format("{:02x}", 4 * digits);
}

}  // namespace

std::string Pieces::tree(const std::string& name, std::span<const Piece> pieces) {
  if (pieces.size() <= 1) {
    return fmt::format("(.piece {})", pieces.empty() ? "0" : pieces.front().packed);
  }
  const std::size_t half = pieces.size() / 2;
  const std::string below = tree(name, pieces.first(half));
  const std::string rest = tree(name, pieces.subspan(half));
  std::string both = fmt::format("(.fork {} {}\n  {})", pieces[half].key, below, rest);
  if (pieces.size() <= piecesPerDefinition / 2) return both;
  std::string part = fmt::format("{}_{}", name, pieces[half].key);
  define(part, "Table", both);
  return part;
}

// A last piece of zeros stands for all that lies beyond.
void Pieces::sequence(const std::string& name, const std::string& type, const std::string& reader,
                      std::span<const std::uint64_t> numbers) {
  std::vector<Piece> pieces;
  while (!numbers.empty()) {
    const std::size_t size = std::min(numbersPerPiece, numbers.size());
    pieces.push_back({std::to_string(pieces.size()), packed(numbers.first(size))});
    numbers = numbers.subspan(size);
  }
  pieces.push_back({std::to_string(pieces.size()), "0"});
  define(name + "Table", "Table", tree(name, pieces));
  define(name, "Nat → " + type, fmt::format("{}Table.{}", name, reader));
}

void Pieces::table(const std::string& name, std::span<const std::uint64_t> naturals) {
  sequence(name, "Nat", "nat", naturals);
}

void Pieces::table(const std::string& name, std::span<const Int> integers) {
  Numbers numbers(integers.size());
  std::ranges::transform(integers, numbers.begin(), numberOf);
  sequence(name, "Int", "int", numbers);
}

void Pieces::table(const std::string& name, std::span<const Point> squares) {
  Numbers numbers;
  for (const Point v : squares) numbers.insert(numbers.end(), {numberOf(v.x), numberOf(v.y)});
  sequence(name, "Square", "square", numbers);
}

void Pieces::table(const std::string& name, std::span<const Burn> burns) {
  Numbers numbers;
  for (const Burn& burn : burns) {
    const Point v = burn.value_or(origin);
    numbers.insert(numbers.end(), {numberOf(v.x), numberOf(v.y), burn ? 1U : 0U});
  }
  sequence(name, "Option Square", "burn", numbers);
}

void Pieces::table(const std::string& name, std::span<const Wall> walls) {
  Numbers numbers;
  for (const Wall& w : walls) {
    numbers.insert(numbers.end(), {numberOf(w.square.x), numberOf(w.square.y), indexOf(w.side)});
  }
  sequence(name, "Wall", "wall", numbers);
}

void Pieces::index(const std::string& name, const std::map<Point, Int>& entries) {
  std::map<std::pair<std::uint64_t, std::uint64_t>, std::array<std::uint64_t, numbersPerPiece>>
      tiles;
  for (const auto& [v, value] : entries) {
    const std::uint64_t x = numberOf(v.x);
    const std::uint64_t y = numberOf(v.y);
    tiles[{y / 8, x / 8}][y % 8 * 8 + x % 8] = static_cast<std::uint64_t>(value);
  }
  std::vector<Piece> pieces;
  pieces.reserve(tiles.size());
  for (const auto& [key, numbers] : tiles) {
    pieces.push_back({fmt::format("0x{:x}{:016x}", key.first, key.second), packed(numbers)});
  }
  define(name + "Table", "Table", tree(name, pieces));
  define(name, "Square → Nat", name + "Table.atSquare");
}

void Pieces::define(const std::string& name, const std::string& type, const std::string& value) {
  text_ += fmt::format("noncomputable def {} : {} :=\n  {}\n", name, type, value);
}

void Pieces::check(const std::string& name, const std::string& test, Int count) {
  std::string before = "Below.zero";
  for (Int done = 0; done < count;) {
    const Int size = std::min(turnsPerTheorem, count - done);
    done += size;
    const std::string piece = done == count ? name : fmt::format("{}_{}", name, done);
    text_ += fmt::format("theorem {} : Below {} {} := {}.extend {} (by decide +kernel)\n", piece,
                         test, done, before, size);
    before = piece;
  }
}

}  // namespace advocate::lean
