// JSON values that know their place. The long lists of a trace are handed over entry by entry, so
// that no tree of them is ever built.
#pragma once

#include <functional>
#include <initializer_list>
#include <string>
#include <vector>

#include "checker/rules/wall.hpp"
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

/// Is offered each entry of a list that is a field of the document. What it takes is left out.
using TakeEntry = std::function<bool(const std::string& field, const JsonNode& entry)>;

/// Reads one document, and moves `offset` past it. Comments are skipped; duplicate keys are errors.
JsonNode readJson(const TraceText& source, std::size_t& offset, const TakeEntry& take);

/// A value of a trace, which is read exactly or refused with its place and its path.
struct JsonValue {
  const TraceText& source;
  const JsonNode& node;
  std::string_view path;  ///< Such as `walls`.
  Int index = -1;         ///< Its index there, if it is an entry of a list.

  [[noreturn]] void fail(const std::string& cause) const;
  /// Fails unless the value is of this kind.
  void expect(JsonNode::Kind kind, std::string_view expected) const;
  /// Fails unless the value is an object with no other fields than these.
  void expectFields(std::initializer_list<std::string_view> names) const;

  [[nodiscard]] bool isNull() const { return node.kind == JsonNode::Kind::null; }
  [[nodiscard]] Int integer() const;
  /// A string, in lower case.
  [[nodiscard]] std::string word() const;
  [[nodiscard]] Point point() const;
  [[nodiscard]] Burn burn() const;
  [[nodiscard]] Wall wall() const;

  /// The one of `choices` whose `nameOf` this string is.
  template <class Choices>
  [[nodiscard]] auto oneOf(const Choices& choices, std::string_view what) const {
    const std::string name = word();
    for (const auto choice : choices) {
      if (nameOf(choice) == name) return choice;
    }
    std::string names;
    for (const auto choice : choices)
      names.append(names.empty() ? "" : ", ").append(nameOf(choice));
    fail("unknown " + std::string(what) + " " + excerpt(node.text) + "; expected one of " + names);
  }
};

}  // namespace advocate
