#include "lean-export/library/text.hpp"

#include <fmt/format.h>

namespace advocate::lean {

std::string literal(Int number) { return std::to_string(number); }

std::string literal(Point v) { return fmt::format("({}, {})", v.x, v.y); }

std::string literal(Side d) { return fmt::format("({}, {})", isVertical(d), isNegative(d)); }

std::string literal(const Wall& wall) {
  return fmt::format("({}, {})", literal(wall.square), literal(wall.side));
}

std::string literal(const Burn& burn) { return burn ? "some " + literal(*burn) : "none"; }

std::string listOf(std::span<const std::string> entries, std::size_t indent) {
  constexpr std::size_t width = 94;
  std::string text = "[";
  std::size_t column = indent;
  for (const std::string& entry : entries) {
    if (text.size() > 1 && indent > 0 && column + entry.size() > width) {
      text.append(",\n").append(indent, ' ');
      column = indent;
    } else if (text.size() > 1) {
      text += ", ";
    }
    text += entry;
    column += entry.size() + 2;
  }
  return text + "]";
}

std::string setOf(std::span<const Point> squares) {
  return fmt::format("{{v | v ∈ {}}}", listOf(literals(squares)));
}

std::string scriptOf(std::string_view burns) {
  return fmt::format("fun h => {}.getD (h.length - 1) none", burns);
}

std::string_view withoutMark(std::string_view text) {
  return text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text;
}

std::string unquotedName(std::string_view name) {
  return replaced(replaced(name, "«", ""), "»", "");
}

std::string indented(std::string_view lines, std::string_view first) {
  return std::string(first) + replaced(lines, "\n", "\n  ");
}

std::string commentLine(std::string_view text) {
  std::string line = "-- ";
  for (const char c : text) line += c >= ' ' && c <= '~' ? c : '?';
  return line + "\n";
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (std::size_t at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

std::vector<std::string> splitAt(std::string_view text, std::string_view separator) {
  std::vector<std::string> parts;
  for (std::size_t end = 0; end != std::string_view::npos;) {
    end = text.find(separator);
    parts.emplace_back(text.substr(0, end));
    text.remove_prefix(std::min(text.size(), parts.back().size() + separator.size()));
  }
  return parts;
}

std::string textAfter(const std::string& text, const std::string& key, const char* ends) {
  const std::size_t found = text.find(key);
  if (found == std::string::npos) return "";
  const std::size_t start = found + key.size();
  return text.substr(start, text.find_first_of(ends, start) - start);
}

std::string inNamespace(std::string_view name, std::string_view text) {
  return fmt::format("\nnamespace {0}\n{1}\nend {0}\n", name, text);
}

}  // namespace advocate::lean
