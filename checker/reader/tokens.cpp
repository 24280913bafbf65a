#include "checker/reader/tokens.hpp"

#include <fmt/format.h>

#include <array>
#include <map>

#include "checker/reader/keywords.hpp"
#include "checker/reader/limits.hpp"
#include "checker/support/printable.hpp"

namespace advocate::reader {
namespace {

// Longer ones first. Those that we do not read are here so that they are not taken for two others.
constexpr std::array<std::pair<std::string_view, std::string_view>, 48> longSymbols{
    {{"<:+:", ""}, {"<:+", ""}, {"<+:", ""},  {"<$>", ""},  {"^^^", ""}, {"~~~", ""}, {"⁻¹'", ""},
     {"<->", "↔"}, {"->", "→"}, {"/\\", "∧"}, {"\\/", "∨"}, {"<=", "≤"}, {">=", "≥"}, {"↦", "=>"},
     {"λ", "fun"}, {"|||", ""}, {"&&&", ""},  {"<<<", ""},  {">>>", ""}, {"<|>", ""}, {"<;>", ""},
     {":=", ""},   {"=>", ""},  {"==", ""},   {"!=", ""},   {"&&", ""},  {"||", ""},  {"++", ""},
     {"::", ""},   {"<-", ""},  {"<|", ""},   {"|>", ""},   {">>", ""},  {"<*", ""},  {"*>", ""},
     {"..", ""},   {"//", ""},  {"@[", ""},   {"∃!", ""},   {"⁻¹", ""},  {"''", ""},  {"<+", ""},
     {"^^", ""},   {"×ˢ", ""},  {"×'", ""},   {"∀ᶠ", ""},   {"∃ᶠ", ""},  {"![", ""}}};

bool within(char32_t c, char32_t low, char32_t high) { return low <= c && c <= high; }
bool isDigit(char32_t c) { return within(c, '0', '9'); }

bool startsName(char32_t c) {
  if (c < 0x80) return within(c, 'a', 'z') || within(c, 'A', 'Z') || c == '_';
  if (c == U'λ' || c == U'Π' || c == U'Σ' || c == U'×' || c == U'÷') return false;
  return within(c, 0xc0, 0x17f) || within(c, 0x391, 0x3a9) || within(c, 0x3b1, 0x3fb) ||
         within(c, 0x1f00, 0x1ffe) || within(c, 0x2100, 0x214f) || within(c, 0x1d49c, 0x1d59f);
}

bool continuesName(char32_t c) {
  return startsName(c) || isDigit(c) || c == '\'' || c == '!' || c == '?' ||
         within(c, 0x2080, 0x2089) || within(c, 0x2090, 0x209c) || within(c, 0x1d62, 0x1d6a) ||
         c == 0x2c7c;
}

constexpr int mostOperands = 2;

/// The index at which the operand that ends at `last` begins, as in `ref`, `args[0]` or `(f x).1`.
/// It is 0 within a bracket that is still open, since no word before that counts.
std::size_t operandStart(const std::vector<Token>& tokens, std::size_t last) {
  constexpr int mostPieces = 100;  // Keeps the time linear on a text without spaces.
  std::size_t at = last;
  for (int pieces = 0; pieces < mostPieces; ++pieces, --at) {
    if (tokens[at].isAny({"(", "[", "⟨"})) return 0;
    if (tokens[at].partner != 0 && tokens[at].partner < at) at = tokens[at].partner;
    if (at == 0 || tokens[at].spaced) break;
  }
  return at;
}

// Which strings have code between braces. They look like any other: only the word before them
// tells.
class Interpolation {
 public:
  Interpolation() {
    for (const char* word : {"s!", "m!", "f!", "println!", "dbg_trace", "throwError", "trace[",
                             "Macro.trace[", "trace_goal[", "aesop_trace[", "aesop_trace![",
                             "reportIssue!", "reportDbgIssue!", "reportEMatchIssue!"})
      operands_[word] = 0;
    operands_["throwErrorAt"] = 1;
    for (const std::string word : {"throwNamedError", "logNamedError", "logNamedWarning"}) {
      operands_[word] = 1;
      operands_[word + "At"] = 2;
    }
  }

  // Learns of the syntax that the file itself declares with `interpolatedStr`.
  void notice(const Token& token) {
    if (token.kind == Token::Class::symbol && isCommandWord(token.text)) declared_.clear();
    if (declared_.empty()) declared_ = token.quotedWord();
    if (token.isName() && token.text.ends_with("interpolatedStr") && !declared_.empty())
      operands_.emplace(declared_, mostOperands);
  }

  // Whether a string that follows these tokens is interpolated.
  [[nodiscard]] bool follows(const std::vector<Token>& tokens) const {
    std::size_t end = tokens.size();
    for (int passed = 0; passed <= mostOperands && end > 0; ++passed) {
      const Token& last = tokens[end - 1];
      if (last.kind == Token::Class::quoted) return false;
      const bool indexed = last.is("]") && last.partner != 0;
      const auto word = operands_.find(indexed ? tokens[last.partner - 1].text + "[" : last.text);
      if (word != operands_.end()) return passed <= word->second;
      end = operandStart(tokens, end - 1);
    }
    return false;
  }

 private:
  std::map<std::string, int> operands_;  // How many may stand between each word and its string.
  std::string declared_;                 // The word in the current command's first string.
};

class Lexer {
 public:
  /// If it is lenient, a byte that is not UTF-8 counts as some symbol.
  explicit Lexer(TokenFile& file, bool isLenient = false)
      : file_(file), text_(file.text), isLenient_(isLenient) {
    if (sees("\xEF\xBB\xBF")) at_ = 3;
  }

  const Token& next() {
    const std::size_t before = at_;
    skipSpace();
    Token token{.line = line_, .column = column_, .begin = at_, .spaced = at_ != before};
    const bool inCode = !interpolated_.empty() && !sees("}");
    if (at_ < text_.size()) read(token);
    token.end = at_;
    token.lastLine = line_;
    if (inCode) refuseIfItHidesCommand(token);
    pairBrackets(token);
    interpolation_.notice(token);
    return file_.tokens.emplace_back(std::move(token));
  }

  void run() {
    while (next().kind != Token::Class::end) {
    }
    if (!interpolated_.empty())
      throw InputError(interpolated_.front().start, "no `}` closes the `{` in this string");
  }

 private:
  [[nodiscard]] Place here() const { return {file_.name, line_, column_}; }
  [[nodiscard]] bool sees(std::string_view text) const {
    return text_.substr(at_).starts_with(text);
  }

  /// The character at this offset, and its bytes.
  [[nodiscard]] std::pair<char32_t, std::size_t> decode(std::size_t offset) const {
    if (offset >= text_.size()) return {0, 0};
    if (const auto lead = static_cast<unsigned char>(text_[offset]); within(lead, 1, 0x7F))
      return {lead, 1};
    const std::optional<Character> next = firstCharacter(text_.substr(offset));
    if (next && next->code != 0) return {next->code, next->length};
    if (isLenient_) return {0xFFFD, 1};
    throw InputError(here(), "this is not UTF-8 text");
  }
  [[nodiscard]] char32_t current(std::size_t ahead = 0) const { return decode(at_ + ahead).first; }

  void advance() {
    file_.poller.step();
    const auto [c, size] = decode(at_);
    at_ += size;
    line_ += c == '\n' ? 1 : 0;
    column_ = c == '\n' ? 1 : column_ + 1;
  }

  bool pass(std::string_view text) {
    if (!sees(text)) return false;
    for (const std::size_t end = at_ + text.size(); at_ < end;) advance();
    return true;
  }

  void skipSpace() {
    while (true) {
      const char32_t c = current();
      if (c == ' ' || c == '\n' || c == '\r' || c == '\t') {
        advance();
      } else if (c == '-' && sees("--")) {
        while (at_ < text_.size() && current() != '\n') advance();
      } else if (c == '/' && sees("/-") && !sees("/--")) {
        skipComment();
      } else {
        return;
      }
    }
  }

  void skipComment() {
    const Place start = here();
    pass("/-");
    advance();  // Lean passes this character unseen, so `/-/-` opens only one comment.
    for (int depth = 1; depth > 0;) {
      if (at_ >= text_.size()) throw InputError(start, "this comment never ends");
      const int change = pass("/-") ? 1 : pass("-/") ? -1 : 0;
      if (change == 0) advance();
      depth += change;
    }
  }

  void skipUntil(std::string_view closing, bool escapes, const Place& start) {
    while (!pass(closing)) {
      if (at_ >= text_.size())
        throw UnclosedString(start, fmt::format("no `{}` closes this", closing));
      if (escapes) pass("\\");
      advance();
    }
  }

  /// The text of an interpolated string, from its `"` or a `}` up to the next `{` or `"`.
  void skipStringPiece() {
    if (sees("\"")) interpolated_.push_back({here()});
    advance();
    while (!pass("{")) {
      if (at_ >= text_.size())
        throw UnclosedString(interpolated_.back().start, "no `\"` closes this");
      if (pass("\"")) return interpolated_.pop_back();
      pass("\\");
      advance();
    }
  }

  /// A string or a piece of one, a raw string, a character, or a name after a backquote.
  bool skipQuoted() {
    const char32_t c = current();
    if (c == '"' ? interpolation_.follows(file_.tokens)
                 : c == '}' && !interpolated_.empty() && interpolated_.back().braces == 0) {
      skipStringPiece();
      return true;
    }
    if (c == '`' && (startsName(current(1)) || sees("`«"))) {
      advance();
      readDottedName();
      return true;
    }
    const std::size_t quote = c == 'r' ? text_.find_first_not_of('#', at_ + 1) : at_;
    if (quote < text_.size() && text_[quote] == '"') {
      const Place start = here();
      const std::string closing = '"' + std::string(c == 'r' ? quote - at_ - 1 : 0, '#');
      pass(text_.substr(at_, quote + 1 - at_));
      skipUntil(closing, c != 'r', start);
      return true;
    }
    if (c != '\'' || sees("''")) return false;
    if (!sees("'\\") && current(1 + decode(at_ + 1).second) != '\'') return false;
    const Place start = here();
    advance();
    skipUntil("'", true, start);
    return true;
  }

  void read(Token& token) {
    const char32_t c = current();
    if (c == '/' && sees("/--")) {
      skipComment();
      token.kind = Token::Class::docstring;
      token.text = text_.substr(token.begin + 3, at_ - token.begin - 5);
    } else if (skipQuoted()) {
      token.kind = Token::Class::quoted;
      token.text = text_.substr(token.begin, at_ - token.begin);
    } else if (isDigit(c)) {
      readNumber(token);
    } else if (startsName(c) || c == U'«') {
      readName(token);
    } else {
      readSymbol(token);
    }
  }

  void readNumber(Token& token) {
    const bool field = !token.spaced && !file_.tokens.empty() && file_.tokens.back().is(".");
    const auto inNumber = [&](char32_t c) {
      return isDigit(c) || (!field && (continuesName(c) || (c == '.' && isDigit(current(1)))));
    };
    while (inNumber(current())) advance();
    token.kind = Token::Class::number;
    token.text = text_.substr(token.begin, at_ - token.begin);
  }

  std::string_view readNamePart() {
    const std::size_t begin = at_;
    const bool escaped = pass("«");
    const std::size_t inner = at_;
    while (continuesName(current())) advance();
    const std::string_view plain = text_.substr(inner, at_ - inner);
    if (!escaped) return plain;
    if (startsName(decode(inner).first) && !isKeyword(plain) && pass("»")) return plain;
    skipUntil("»", false, here());
    return text_.substr(begin, at_ - begin);
  }

  std::string readDottedName() {
    std::string name(readNamePart());
    while (sees(".") && (startsName(current(1)) || sees(".«"))) {
      advance();
      name.append(".").append(readNamePart());
    }
    return name;
  }

  void readName(Token& token) {
    token.text = readDottedName();
    if (token.text.size() > limits::nameBytes)
      throw InputError(
          {file_.name, token.line, token.column},
          fmt::format("a name is longer than the limit of {} bytes", limits::nameBytes));
    const bool field = !token.spaced && !file_.tokens.empty() && file_.tokens.back().is(".");
    token.kind = !field && isKeyword(token.text) ? Token::Class::symbol : Token::Class::name;
    if (token.is("forall")) token.text = "∀";
    if (token.is("exists")) token.text = "∃";
  }

  void readSymbol(Token& token) {
    token.kind = Token::Class::symbol;
    for (const auto& [written, usual] : longSymbols) {
      if (written.front() != text_[at_] || !pass(written)) continue;
      token.text = usual.empty() ? written : usual;
      return;
    }
    const bool command = sees("#");
    do advance();
    while (command && startsName(current()));
    token.text = text_.substr(token.begin, at_ - token.begin);
  }

  [[nodiscard]] bool opensQuotation(std::size_t index) const {
    return index > 0 && file_.tokens[index - 1].is("`");
  }

  /// Such a token ends whatever the command before it left open, so that no bracket hides it.
  [[nodiscard]] bool surelyBeginsCommand(const Token& token) const {
    if (quotations_ > 0 || token.kind != Token::Class::symbol) return false;
    if (token.is("lemma")) return file_.tokens.empty() || file_.tokens.back().lastLine < token.line;
    return token.isAny({"theorem", "example"}) || (token.column == 1 && isCommandWord(token.text));
  }

  // The word before a string tells that its braces hold code, and that word may be a user's own.
  void refuseIfItHidesCommand(const Token& token) const {
    const bool spansLines = token.kind == Token::Class::quoted && token.lastLine > token.line;
    if (interpolated_.empty() || !(spansLines || surelyBeginsCommand(token))) return;
    throw InputError(interpolated_.front().start, "no `}` closes the `{` in this string");
  }

  void pairBrackets(Token& token) {
    if (!interpolated_.empty()) interpolated_.back().braces += token.is("{") - token.is("}");
    if (surelyBeginsCommand(token)) open_.clear();
    if (token.isAny({"(", "[", "{", "⟨", "⦃", "@[", "!["})) {
      open_.push_back(file_.tokens.size());
      quotations_ += opensQuotation(open_.back());
    }
    if (token.isAny({")", "]", "}", "⟩", "⦄"}) && !open_.empty()) {
      token.partner = open_.back();
      file_.tokens[open_.back()].partner = file_.tokens.size();
      quotations_ -= opensQuotation(open_.back());
      open_.pop_back();
    }
  }

  /// An interpolated string whose code is being read.
  struct OpenString {
    Place start;
    int braces = 0;  ///< Those that the code has opened.
  };

  TokenFile& file_;
  std::string_view text_;
  bool isLenient_;
  std::size_t at_ = 0;
  int line_ = 1;
  int column_ = 1;
  std::vector<std::size_t> open_;
  int quotations_ = 0;  ///< How many of `open_` follow a backquote.
  Interpolation interpolation_;
  std::vector<OpenString> interpolated_;
};

}  // namespace

TokenFile tokenize(const std::string& name, std::string_view text, const Stop& stop) {
  if (text.size() > limits::fileBytes)
    throw InputError({name}, fmt::format("the file is larger than the limit of {} MiB",
                                         limits::fileBytes >> 20U));
  // To Lean this is one line, and a `--` comment would hide the rest of it.
  if (text.find('\r') < text.find_last_not_of('\r') && text.find('\n') == std::string_view::npos)
    throw InputError({name}, "its lines end in CR alone, and Lean needs LF or CRLF");
  stop.poll();
  TokenFile file{name, std::string(text), {}, Poller(stop)};
  Lexer(file).run();
  return file;
}

std::vector<Token> importTokens(std::string_view text) {
  TokenFile file{"", std::string(text), {}, Poller()};
  Lexer lexer(file, true);
  std::vector<Token> modules;
  try {
    for (Token token = lexer.next();; token = lexer.next()) {
      if (listed(" module prelude public meta ", token.text)) continue;
      if (!token.is("import")) return modules;
      token = lexer.next();
      modules.push_back(token.text == "all" ? lexer.next() : token);
    }
  } catch (const InputError&) {
    return modules;  // Whoever reads the whole text reports it.
  }
}

}  // namespace advocate::reader
