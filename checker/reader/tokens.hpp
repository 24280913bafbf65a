// Lean text cut into tokens, and a cursor over them.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "checker/language/term.hpp"
#include "checker/support/stop.hpp"

namespace advocate::reader {

struct UnclosedString : InputError {
  using InputError::InputError;
};

using language::Op, language::Unsupported;

inline Unsupported outsideLanguage(const Place& place, std::string_view what) {
  return {place, std::string(what) + " is outside the claim language"};
}

struct Token {
  enum class Class { name, number, symbol, quoted, docstring, end };
  Class kind = Class::end;
  std::string text;  ///< Keywords are symbols. An ASCII spelling is replaced by the usual one.
  int line = 0;
  int column = 0;
  int lastLine = 0;
  std::size_t begin = 0;  ///< In bytes.
  std::size_t end = 0;
  std::size_t partner = 0;  ///< For a bracket, the index of the other one, if there is one.
  bool spaced = false;      ///< Space or a comment comes before it.

  [[nodiscard]] bool is(std::string_view symbol) const {
    return kind == Class::symbol && text == symbol;
  }
  [[nodiscard]] bool isAny(std::initializer_list<std::string_view> symbols) const;
  [[nodiscard]] bool isName() const { return kind == Class::name; }
  /// For a string, its first word, which is how a `syntax` or a `macro` names its token.
  [[nodiscard]] std::string quotedWord() const;
};

struct TokenFile {
  std::string name;
  std::string text;
  std::vector<Token> tokens;  ///< The last one is `end`.
  mutable Poller poller;      ///< Whatever walks the tokens polls it.
};

/// Throws `InputError` for bad UTF-8, and for a comment or string that never ends.
TokenFile tokenize(const std::string& name, std::string_view text, const Stop& stop);

/// The modules that the header of a text imports. What follows it is not read, and may be anything.
std::vector<Token> importTokens(std::string_view text);

/// Reads the tokens from `begin` up to `end`.
class Cursor {
 public:
  Cursor(const TokenFile& file, std::size_t begin, std::size_t end);

  [[nodiscard]] const Token& peek(std::size_t ahead = 0) const;
  [[nodiscard]] bool done() const { return at_ >= end_; }
  [[nodiscard]] bool startsLine() const { return peek().line > file_->tokens[at_ - 1].lastLine; }
  [[nodiscard]] std::size_t index() const { return at_; }
  [[nodiscard]] Place place() const { return {file_->name, peek().line, peek().column}; }
  /// The text from the token `begin` up to the cursor. If it has several lines it starts on a new
  /// one, so that its columns, which matter to Lean, stay as they are.
  [[nodiscard]] std::string textFrom(std::size_t begin) const;

  const Token& next();
  bool accept(std::string_view symbol);
  void expect(std::string_view symbol);
  /// Passes a token or, at an opening bracket, the whole group. Returns what it passed.
  Cursor skipGroup();
  /// Throws `Unsupported` at the next token, saying that this construct is outside the language.
  [[noreturn]] void refuseConstruct(std::string_view construct) const;
  /// Throws `Unsupported` at the next token, naming the construct that it begins if we know it.
  [[noreturn]] void refuse(std::string_view expected) const;

 private:
  const TokenFile* file_;
  std::size_t at_;
  std::size_t end_;
  Token last_;
};

}  // namespace advocate::reader
