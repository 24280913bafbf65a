// The data and the proof of a long game, cut into declarations of bounded size.
// crosscheck/laws/Table.lean has the Lean side.
#pragma once

#include <map>
#include <span>
#include <string>

#include "checker/rules/wall.hpp"

namespace advocate::lean {

class Pieces {
 public:
  /// Each defines `name`, a function from `Nat` to the type of the entries.
  void table(const std::string& name, std::span<const std::uint64_t> naturals);
  void table(const std::string& name, std::span<const Int> integers);
  void table(const std::string& name, std::span<const Point> squares);
  void table(const std::string& name, std::span<const Burn> burns);
  void table(const std::string& name, std::span<const Wall> walls);

  /// Defines `name : Square → Nat`, which has any value on other squares.
  void index(const std::string& name, const std::map<Point, Int>& entries);

  void define(const std::string& name, const std::string& type, const std::string& value);

  /// Proves the theorem `name : Below test count`.
  void check(const std::string& name, const std::string& test, Int count);

  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  struct Piece {
    std::string key;
    std::string packed;
  };

  void sequence(const std::string& name, const std::string& type, const std::string& reader,
                std::span<const std::uint64_t> numbers);
  std::string tree(const std::string& name, std::span<const Piece> pieces);

  std::string text_;
};

}  // namespace advocate::lean
