#include "traces/read/lists.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "traces/read/scan.hpp"

namespace advocate {
namespace {

class ListReader {
 public:
  ListReader(std::string_view text, const std::string& name)
      : source_{name, text}, at_(source_.skipBlanks(0)) {}

  // Commas may be left out, and one may trail, as in Lean.
  template <class Entry>
  std::vector<Entry> list(Entry (ListReader::*entry)()) {
    const bool bracketed = accept("[");
    std::vector<Entry> entries;
    while (!rest().empty() && !rest().starts_with(']')) {
      entries.push_back((this->*entry)());
      accept(",");
    }
    if (bracketed) expect("]");
    if (!rest().empty()) failExpecting("the end of the list");
    return entries;
  }

  Int number() {
    if (!accept("(")) return bareNumber();
    const Int value = bareNumber();
    expect(")");
    return value;
  }

  Point square() {
    const std::string_view close = accept("(") ? ")" : accept("⟨") ? "⟩" : accept("[") ? "]" : "";
    if (close.empty()) failExpecting("a square such as `(0, 3)`");
    const Int x = number();
    expect(",");
    const Int y = number();
    expect(close);
    return {x, y};
  }

  Burn burn() {
    accept("Option");
    accept(".");
    if (accept("none") || accept("null")) return std::nullopt;
    if (!accept("some") && !rest().starts_with('(') && !rest().starts_with('[')) {
      failExpecting("a burn such as `some (0, 3)` or `none`");
    }
    return square();
  }

 private:
  [[nodiscard]] std::string_view rest() const { return source_.text.substr(at_); }

  [[noreturn]] void failExpecting(std::string_view expected) const {
    const std::string found =
        rest().empty() ? "the end" : excerpt(rest().substr(0, rest().find_first_of(", \r\n", 1)));
    source_.fail(at_, fmt::format("expected {}, not {}", expected, found));
  }

  bool accept(std::string_view token) {
    if (!rest().starts_with(token)) return false;
    at_ = source_.skipBlanks(at_ + token.size());
    return true;
  }

  void expect(std::string_view token) {
    if (!accept(token)) failExpecting(excerpt(token));
  }

  Int bareNumber() {
    const std::size_t start = at_;
    const std::string sign = accept("-") || accept("−") ? "-" : "";
    const std::string_view digits = rest().substr(0, rest().find_first_not_of("0123456789.eE+-"));
    if (digits.empty()) failExpecting("a whole number");
    accept(digits);
    try {
      return wholeNumber(sign + std::string(digits));
    } catch (const std::invalid_argument& error) {
      source_.fail(start, error.what());
    }
  }

  TraceText source_;
  std::size_t at_;
};

}  // namespace

std::vector<Burn> readBurnList(std::string_view text, const std::string& name) {
  return ListReader(text, name).list(&ListReader::burn);
}

std::vector<Int> readColumnList(std::string_view text, const std::string& name) {
  return ListReader(text, name).list(&ListReader::number);
}

std::vector<Point> readSquareList(std::string_view text, const std::string& name) {
  return ListReader(text, name).list(&ListReader::square);
}

}  // namespace advocate
