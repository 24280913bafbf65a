// The values of a trace in JSON, each read exactly or refused with its place and its path.
#pragma once

#include <initializer_list>
#include <string>

#include "checker/rules/wall.hpp"
#include "traces/read/json_tree.hpp"

namespace advocate {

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
