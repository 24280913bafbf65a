#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <span>
#include <stdexcept>

#include "traces/read/json.hpp"

namespace advocate {
namespace {

std::string whatIs(const JsonNode& node) {
  switch (node.kind) {
    case JsonNode::Kind::null: return "null";
    case JsonNode::Kind::boolean: return "a Boolean";
    case JsonNode::Kind::integer:
    case JsonNode::Kind::numeral: return "a number";
    case JsonNode::Kind::string: return "the string " + excerpt(node.text);
    case JsonNode::Kind::array: return fmt::format("a list of {}", node.items.size());
    case JsonNode::Kind::object: break;
  }
  return "an object";
}

[[noreturn]] void failExpecting(const JsonValue& value, std::string_view expected) {
  value.fail(fmt::format("expected {}, not {}", expected, whatIs(value.node)));
}

JsonValue part(const JsonValue& whole, std::size_t i) {
  return {whole.source, whole.node.items[i], whole.path, whole.index};
}

// The square that a list of `size` entries begins with.
Point leadingSquare(const JsonValue& value, std::size_t size, std::string_view expected) {
  value.expect(JsonNode::Kind::array, expected);
  if (value.node.items.size() != size) failExpecting(value, expected);
  return {part(value, 0).integer(), part(value, 1).integer()};
}

}  // namespace

void JsonValue::fail(const std::string& cause) const {
  const std::string where = index < 0 ? std::string(path) : fmt::format("{}[{}]", path, index);
  source.fail(node.offset, where.empty() ? cause : where + ": " + cause);
}

void JsonValue::expect(JsonNode::Kind kind, std::string_view expected) const {
  if (node.kind != kind) failExpecting(*this, expected);
}

void JsonValue::expectFields(std::initializer_list<std::string_view> names) const {
  expect(JsonNode::Kind::object, "an object");
  for (const JsonNode& field : node.items) {
    if (std::ranges::find(names, field.key) != names.end()) continue;
    JsonValue{source, field, path}.fail(fmt::format("unknown field {}; expected one of {}",
                                                    excerpt(field.key),
                                                    fmt::join(std::span(names), ", ")));
  }
}

Int JsonValue::integer() const {
  if (node.kind == JsonNode::Kind::integer) return node.integer;
  expect(JsonNode::Kind::numeral, "a whole number");
  try {
    return wholeNumber(node.text);
  } catch (const std::invalid_argument& error) {
    fail(error.what());
  }
}

std::string JsonValue::word() const {
  expect(JsonNode::Kind::string, "a string");
  std::string lower = node.text;
  for (char& letter : lower) {
    if ('A' <= letter && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

Point JsonValue::point() const { return leadingSquare(*this, 2, "a square [x, y]"); }

Burn JsonValue::burn() const {
  if (isNull()) return std::nullopt;
  return leadingSquare(*this, 2, "a square [x, y] or null");
}

Wall JsonValue::wall() const {
  const Point square = leadingSquare(*this, 3, "a wall [x, y, \"side\"]");
  return {square, part(*this, 2).oneOf(allSides, "side")};
}

}  // namespace advocate
