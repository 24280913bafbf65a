#include "checker/claims/read/tokens.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>

#include "checker/claims/read/limits.hpp"

namespace advocate::claims {
namespace {

/// Whether `word` is among the words of a list, each of which has a space on either side.
bool listed(std::string_view list, std::string_view word) {
  for (std::size_t at = list.find(word); at != std::string_view::npos; at = list.find(word, at + 1))
    if (list[at - 1] == ' ' && list[at + word.size()] == ' ') return true;
  return false;
}

bool isKeyword(std::string_view word) {
  return isCommandWord(word) || isModifierWord(word) ||
         listed(
             " _ at bif by calc decreasing_by deriving do else exists extends forall from fun have"
             " hiding if in let match nofun nomatch partial_fixpoint renaming show sorry suffices"
             " termination_by termination_by? then where with Sort Type ",
             word);
}

// Longer ones first. Those that we do not read are here so that they are not taken for two others.
constexpr std::array<std::pair<std::string_view, std::string_view>, 34> longSymbols{
    {{"<->", "↔"}, {"->", "→"}, {"/\\", "∧"}, {"\\/", "∨"}, {"<=", "≤"}, {">=", "≥"}, {"↦", "=>"},
     {"λ", "fun"}, {"|||", ""}, {"&&&", ""},  {"<<<", ""},  {">>>", ""}, {"<|>", ""}, {"<;>", ""},
     {":=", ""},   {"=>", ""},  {"==", ""},   {"!=", ""},   {"&&", ""},  {"||", ""},  {"++", ""},
     {"::", ""},   {"<-", ""},  {"<|", ""},   {"|>", ""},   {">>", ""},  {"<*", ""},  {"*>", ""},
     {"..", ""},   {"//", ""},  {"@[", ""},   {"∃!", ""},   {"⁻¹", ""},  {"''", ""}}};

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

class Lexer {
 public:
  explicit Lexer(TokenFile& file) : file_(file), text_(file.text) {}

  void run() {
    if (sees("\xEF\xBB\xBF")) at_ = 3;
    do {
      const std::size_t before = at_;
      skipSpace();
      Token token{.line = line_, .column = column_, .begin = at_, .spaced = at_ != before};
      if (at_ < text_.size()) read(token);
      token.end = at_;
      token.lastLine = line_;
      pairBrackets(token);
      file_.tokens.push_back(std::move(token));
    } while (file_.tokens.back().kind != Token::Class::end);
  }

 private:
  [[nodiscard]] Place here() const { return {file_.name, line_, column_}; }
  [[nodiscard]] bool sees(std::string_view text) const {
    return text_.substr(at_).starts_with(text);
  }

  /// The character at this offset, and its bytes.
  [[nodiscard]] std::pair<char32_t, std::size_t> decode(std::size_t offset) const {
    if (offset >= text_.size()) return {0, 0};
    const auto lead = static_cast<unsigned char>(text_[offset]);
    if (lead != 0 && lead < 0x80) return {lead, 1};
    const auto size = static_cast<std::size_t>(std::countl_one(lead));
    bool valid = 2 <= size && size <= 4 && offset + size <= text_.size();
    char32_t c = lead & (0x7FU >> size);
    for (std::size_t i = 1; valid && i < size; ++i) {
      const auto byte = static_cast<unsigned char>(text_[offset + i]);
      valid = (byte & 0xC0U) == 0x80;
      c = (c << 6U) | (byte & 0x3FU);
    }
    constexpr std::array<char32_t, 5> least{0, 0, 0x80, 0x800, 0x10000};
    if (!valid || !within(c, least[size], 0x10FFFF) || within(c, 0xD800, 0xDFFF))
      throw InputError(here(), "this is not UTF-8 text");
    return {c, size};
  }
  [[nodiscard]] char32_t current(std::size_t ahead = 0) const { return decode(at_ + ahead).first; }

  void advance() {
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
        skipComment("/-");
      } else {
        return;
      }
    }
  }

  void skipComment(std::string_view opening) {
    const Place start = here();
    pass(opening);
    for (int depth = 1; depth > 0;) {
      if (at_ >= text_.size()) throw InputError(start, "this comment never ends");
      const int change = pass("/-") ? 1 : pass("-/") ? -1 : 0;
      if (change == 0) advance();
      depth += change;
    }
  }

  void skipUntil(std::string_view closing, bool escapes, const Place& start) {
    while (!pass(closing)) {
      if (at_ >= text_.size()) throw InputError(start, fmt::format("no `{}` closes this", closing));
      if (escapes) pass("\\");
      advance();
    }
  }

  /// A string, a raw string or a character.
  bool skipQuoted() {
    const char32_t c = current();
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
      skipComment("/--");
      token.kind = Token::Class::docstring;
      token.text = text_.substr(token.begin + 3, at_ - token.begin - 5);
    } else if (skipQuoted()) {
      token.kind = Token::Class::quoted;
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

  void readName(Token& token) {
    token.text = readNamePart();
    while (sees(".") && (startsName(current(1)) || sees(".«"))) {
      advance();
      token.text.append(".").append(readNamePart());
    }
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

  void pairBrackets(const Token& token) {
    // A command in the first column ends whatever the one before it left open.
    if (token.column == 1 && token.kind == Token::Class::symbol && isCommandWord(token.text))
      open_.clear();
    if (token.isAny({"(", "[", "{", "⟨", "⦃", "@["})) open_.push_back(file_.tokens.size());
    if (token.isAny({")", "]", "}", "⟩", "⦄"}) && !open_.empty()) {
      file_.tokens[open_.back()].closer = file_.tokens.size();
      open_.pop_back();
    }
  }

  TokenFile& file_;
  std::string_view text_;
  std::size_t at_ = 0;
  int line_ = 1;
  int column_ = 1;
  std::vector<std::size_t> open_;
};

}  // namespace

bool isCommandWord(std::string_view word) {
  return listed(
      " abbrev add_decl_doc alias attribute axiom binder_predicate class declare_syntax_cat def"
      " dsimproc elab elab_rules end example export grind_pattern import include inductive infix"
      " infixl infixr initialize instance irreducible_def lemma macro macro_rules mutual namespace"
      " notation notation3 omit opaque open postfix prefix run_cmd run_elab run_meta section"
      " set_option simproc structure syntax theorem unif_hint universe variable #check #eval #exit"
      " #guard #guard_msgs #lint #print #reduce #synth ",
      word);
}

bool isModifierWord(std::string_view word) {
  return listed(" local meta noncomputable nonrec partial private protected public scoped unsafe ",
                word);
}

TokenFile tokenize(const std::string& name, std::string_view text) {
  if (text.size() > limits::fileBytes)
    throw InputError({name}, fmt::format("the file is larger than the limit of {} MiB",
                                         limits::fileBytes >> 20U));
  TokenFile file{name, std::string(text)};
  Lexer(file).run();
  return file;
}

}  // namespace advocate::claims
