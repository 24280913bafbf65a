// JSON values that know their place. The long lists of a trace are handed over entry by entry, so
// that no tree of them is ever built.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "traces/read/scan.hpp"

namespace advocate {

struct JsonNode {
  enum class Kind { null, boolean, integer, numeral, string, array, object };

  Kind kind = Kind::null;
  std::size_t offset = 0;  ///< Where it starts, or where its key does.
  Int integer = 0;
  std::string text;  ///< Of a string, or of a number that is not written as a 64-bit integer.
  std::string key;   ///< Its name in the object that holds it.
  std::vector<JsonNode> items;

  /// The field of this name, or null.
  [[nodiscard]] const JsonNode* find(std::string_view name) const;
};

inline constexpr std::size_t maxJsonDepth = 64;
/// How many values of one document may be left in its tree.
inline constexpr std::size_t maxJsonNodes = 2'000'000;

/// Is offered each entry of a list that is a field of the document. What it takes is left out.
using TakeEntry = std::function<bool(const std::string& field, const JsonNode& entry)>;

/// Reads one document, and moves `offset` past it. Comments are skipped; duplicate keys are errors.
JsonNode readJson(const TraceText& source, std::size_t& offset, const TakeEntry& take);

}  // namespace advocate
