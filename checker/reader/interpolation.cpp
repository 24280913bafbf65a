#include "checker/reader/interpolation.hpp"

#include "checker/reader/keywords.hpp"

namespace advocate::reader {
namespace {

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

}  // namespace

Interpolation::Interpolation() {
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

void Interpolation::notice(const Token& token) {
  if (token.kind == Token::Class::symbol && isCommandWord(token.text)) declared_.clear();
  if (declared_.empty()) declared_ = token.quotedWord();
  if (token.isName() && token.text.ends_with("interpolatedStr") && !declared_.empty())
    operands_.emplace(declared_, mostOperands);
}

bool Interpolation::follows(const std::vector<Token>& tokens) const {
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

}  // namespace advocate::reader
