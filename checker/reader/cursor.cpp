#include <fmt/format.h>

#include <algorithm>

#include "checker/reader/tokens.hpp"

namespace advocate::reader {
namespace {

/// The construct that begins at the cursor, where its first token alone would say little.
std::string_view constructAt(const Cursor& in) {
  const Token& token = in.peek();
  if (token.kind == Token::Class::quoted)
    return token.text.starts_with('`') ? "a quoted name" : "a string or a character";
  if (token.is(".") && in.peek(1).is("{")) return "a list of universes, as in `.{u}`,";
  if (token.is("#") && in.peek(1).is("[")) return "an array `#[…]`";
  if (token.is("![")) return "a vector `![…]`";
  if (token.is("·") || (token.is(".") && (in.peek(1).spaced || in.peek(1).is(")"))))
    return "a function written with `·`";
  if (token.is("{")) return "a set, a subtype or a structure in braces";
  if (token.isAny({"Type", "Sort"})) return "a universe, such as `Type` or `Sort u`,";
  return "";
}

}  // namespace

bool Token::isAny(std::initializer_list<std::string_view> symbols) const {
  return kind == Class::symbol && std::ranges::find(symbols, text) != symbols.end();
}

std::string Token::quotedWord() const {
  if (kind != Class::quoted || !text.starts_with('"')) return "";
  const std::size_t begin = text.find_first_not_of(' ', 1);
  return text.substr(begin, text.find_first_of(" \"", begin) - begin);
}

Cursor::Cursor(const TokenFile& file, std::size_t begin, std::size_t end)
    : file_(&file), at_(begin), end_(end) {
  last_.line = file.tokens[end].line;
  last_.column = file.tokens[end].column;
}

const Token& Cursor::peek(std::size_t ahead) const {
  file_->poller.step();
  return at_ + ahead < end_ ? file_->tokens[at_ + ahead] : last_;
}

std::string Cursor::textFrom(std::size_t begin) const {
  if (begin >= at_) return "";
  const std::size_t first = file_->tokens[begin].begin;
  std::string text = file_->text.substr(first, file_->tokens[at_ - 1].end - first);
  std::erase(text, '\r');
  std::ranges::replace(text, '\t', ' ');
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
  at_ = std::min(std::max(at_, peek().partner) + 1, end_);
  return {*file_, begin, at_};
}

void Cursor::refuseConstruct(std::string_view construct) const {
  throw outsideLanguage(place(), construct);
}

void Cursor::refuse(std::string_view expected) const {
  const Token& found = peek();
  if (done()) throw Unsupported(place(), fmt::format("expected {}, but the text ends", expected));
  if (const std::string_view construct = constructAt(*this); !construct.empty())
    refuseConstruct(construct);
  if (found.kind == Token::Class::docstring)
    throw Unsupported(place(), fmt::format("expected {}, not a docstring", expected));
  const bool known =
      found.kind != Token::Class::symbol ||
      found.isAny({"(",    ")",    "[",    "]",  "⟨", "⟩",  ",",  ":",   ":=",   ";", "=>",
                   "then", "else", "with", "if", "+", "-",  "*",  "/",   "%",    "=", "≠",
                   "<",    "≤",    ">",    "≥",  "∧", "∨",  "→",  "↔",   "∈",    "∉", "⊆",
                   "|",    ".",    "∀",    "∃",  "!", "==", "!=", "let", "match"});
  if (!known) refuseConstruct(fmt::format("`{}`", found.text));
  throw Unsupported(place(), fmt::format("expected {}, not `{}`", expected, found.text));
}

}  // namespace advocate::reader
