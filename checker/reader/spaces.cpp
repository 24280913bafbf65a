#include "checker/reader/spaces.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "checker/reader/tokens.hpp"
#include "checker/support/printable.hpp"

namespace advocate::reader {
namespace {

struct LookAlikes {
  std::uint32_t first;
  std::uint32_t last;
  std::string_view looksLike;
  std::string_view description;
};

constexpr std::string_view unusualSpace = "an unusual space";
constexpr std::string_view unusualBreak = "an unusual line break";

// Not variation selectors, joiners and the like, which the tokens of a notation may hold.
constexpr std::array<LookAlikes, 12> lookAlikes{
    {{0x000B, 0x000C, " ", unusualBreak},
     {0x0085, 0x0085, " ", unusualBreak},
     {0x00A0, 0x00A0, " ", "a no-break space"},
     {0x1680, 0x1680, " ", unusualSpace},
     {0x2000, 0x200A, " ", unusualSpace},
     {0x200B, 0x200B, "", "a zero-width space"},
     {0x2028, 0x2029, " ", unusualBreak},
     {0x202F, 0x202F, " ", "a narrow no-break space"},
     {0x205F, 0x205F, " ", unusualSpace},
     {0x2060, 0x2060, "", "a zero-width no-break space"},
     {0x3000, 0x3000, " ", unusualSpace},
     {0xFEFF, 0xFEFF, "", "a byte order mark"}}};

const LookAlikes* lookAlikeAt(std::string_view text) {
  const std::optional<Character> first = firstCharacter(text);
  const auto* found = std::ranges::find_if(lookAlikes, [&](const LookAlikes& range) {
    return first && range.first <= first->code && first->code <= range.last;
  });
  return found == lookAlikes.end() ? nullptr : found;
}

bool hasLookAlike(std::string_view text) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool isPlain = (text[at] >= ' ' && text[at] <= '~') || text[at] == '\n';
    if (!isPlain && lookAlikeAt(text.substr(at)) != nullptr) return true;
  }
  return false;
}

}  // namespace

PlainText withPlainSpaces(const std::string& name, std::string_view text, const Stop& stop) {
  if (!hasLookAlike(text)) return {std::string(text)};
  TokenFile file;
  try {
    file = tokenize(name, text, stop);
  } catch (const InputError&) {
    return {std::string(text)};  // Whoever reads it says what is wrong.
  }
  // A string may declare a token that has the character in it.
  std::string strings;
  for (const Token& token : file.tokens)
    if (token.kind == Token::Class::quoted && hasLookAlike(token.text)) strings += token.text;
  PlainText plain;
  std::set<std::string> seen;
  std::size_t copied = 0;
  for (const Token& token : file.tokens) {
    const LookAlikes* odd = token.kind == Token::Class::symbol ? lookAlikeAt(token.text) : nullptr;
    if (odd == nullptr || strings.find(token.text) != std::string::npos) continue;
    plain.text.append(text.substr(copied, token.begin - copied)).append(odd->looksLike);
    copied = token.end;
    if (!seen.insert(token.text).second) continue;
    plain.warnings.push_back(
        {{name, token.line, token.column},
         fmt::format("this is {} (U+{:04X}), which Lean will reject; {}", odd->description,
                     firstCharacter(token.text).value().code,
                     odd->looksLike.empty() ? "it is passed over" : "it is read as a space")});
  }
  plain.text += text.substr(copied);
  return plain;
}

}  // namespace advocate::reader
