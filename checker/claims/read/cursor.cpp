#include <fmt/format.h>

#include <algorithm>

#include "checker/claims/read/tokens.hpp"

namespace advocate::claims {

bool Token::isAny(std::initializer_list<std::string_view> symbols) const {
  return kind == Class::symbol && std::find(symbols.begin(), symbols.end(), text) != symbols.end();
}

Cursor::Cursor(const TokenFile& file, std::size_t begin, std::size_t end)
    : file_(&file), at_(begin), end_(end) {
  last_.line = file.tokens[end].line;
  last_.column = file.tokens[end].column;
}

const Token& Cursor::peek(std::size_t ahead) const {
  return at_ + ahead < end_ ? file_->tokens[at_ + ahead] : last_;
}

std::string Cursor::textFrom(std::size_t begin) const {
  if (begin >= at_) return "";
  const std::size_t first = file_->tokens[begin].begin;
  std::string text = file_->text.substr(first, file_->tokens[at_ - 1].end - first);
  std::erase(text, '\r');
  std::replace(text.begin(), text.end(), '\t', ' ');
  if (text.find('\n') == std::string::npos) return text;
  return "\n" + std::string(static_cast<std::size_t>(file_->tokens[begin].column) - 1, ' ') + text;
}

const Token& Cursor::next() { return done() ? last_ : file_->tokens[at_++]; }

bool Cursor::accept(std::string_view symbol) {
  if (!peek().is(symbol)) return false;
  ++at_;
  return true;
}

void Cursor::expect(std::string_view symbol) {
  if (!accept(symbol)) refuse(fmt::format("`{}`", symbol));
}

Cursor Cursor::skipGroup() {
  const std::size_t begin = at_;
  at_ = std::min(std::max(at_, peek().closer) + 1, end_);
  return {*file_, begin, at_};
}

void Cursor::refuse(std::string_view expected) const {
  const Token& found = peek();
  if (done()) throw Unsupported(place(), fmt::format("expected {}, but the text ends", expected));
  if (found.kind == Token::Class::quoted)
    throw Unsupported(place(), "strings and characters are outside the claim language");
  if (found.kind == Token::Class::docstring)
    throw Unsupported(place(), fmt::format("expected {}, not a docstring", expected));
  const bool known =
      found.kind != Token::Class::symbol ||
      found.isAny({"(",    ")",    "[",    "]",  "⟨", "⟩",  ",",  ":",   ":=",   ";", "=>",
                   "then", "else", "with", "if", "+", "-",  "*",  "/",   "%",    "=", "≠",
                   "<",    "≤",    ">",    "≥",  "∧", "∨",  "→",  "↔",   "∈",    "∉", "⊆",
                   "|",    ".",    "∀",    "∃",  "!", "==", "!=", "let", "match"});
  throw Unsupported(place(), known ? fmt::format("expected {}, not `{}`", expected, found.text)
                                   : fmt::format("`{}` is outside the claim language", found.text));
}

}  // namespace advocate::claims
