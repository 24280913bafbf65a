#include "lean-export/publish/mission/katex.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <optional>
#include <vector>

#include "lean-export/library/text.hpp"

namespace advocate::lean {
namespace {

enum class Part { variable, number, sign, infix, opening, closing, comma, bar };

struct Symbol {
  std::string_view plain;
  std::string_view katex;
  Part part;
};

// A symbol comes before any other that it begins with.
constexpr auto symbols = std::to_array<Symbol>({
    {"σ̂", "\\hat\\sigma", Part::variable},
    {"σ", "\\sigma", Part::variable},
    {"Σ", "\\Sigma", Part::variable},
    {"α", "\\alpha", Part::variable},
    {"β", "\\beta", Part::variable},
    {"δ", "\\delta", Part::variable},
    {"ε", "\\varepsilon", Part::variable},
    {"π", "\\pi", Part::variable},
    {"τ", "\\tau", Part::variable},
    {"ℕ", "\\mathbb{N}", Part::variable},
    {"ℤ", "\\mathbb{Z}", Part::variable},
    {"∅", "\\emptyset", Part::variable},
    {"min(", "\\min(", Part::opening},
    {"max(", "\\max(", Part::opening},
    {"⌈", "\\lceil", Part::opening},
    {"⌉", "\\rceil", Part::closing},
    {"⌊", "\\lfloor", Part::opening},
    {"⌋", "\\rfloor", Part::closing},
    {"(", "(", Part::opening},
    {")", ")", Part::closing},
    {"[", "[", Part::opening},
    {"]", "]", Part::closing},
    {"≤", "\\le", Part::infix},
    {"≥", "\\ge", Part::infix},
    {"<=", "\\le", Part::infix},
    {">=", "\\ge", Part::infix},
    {"≠", "\\ne", Part::infix},
    {"∈", "\\in", Part::infix},
    {"∉", "\\notin", Part::infix},
    {"⊆", "\\subseteq", Part::infix},
    {"∪", "\\cup", Part::infix},
    {"∩", "\\cap", Part::infix},
    {"×", "\\times", Part::infix},
    {"·", "\\cdot", Part::infix},
    {"<", "<", Part::infix},
    {">", ">", Part::infix},
    {"=", "=", Part::infix},
    {"+", "+", Part::infix},
    {"/", "/", Part::infix},
    {"-", "-", Part::sign},
    {"−", "-", Part::sign},
    {",", ",", Part::comma},
    {"|", "|", Part::bar},
});

bool isCapital(char c) { return std::isupper(static_cast<unsigned char>(c)) != 0; }
bool isLetter(char c) { return std::isalpha(static_cast<unsigned char>(c)) != 0; }

std::size_t digitsIn(std::string_view text) {
  return std::min(text.find_first_not_of("0123456789"), text.size());
}

// A piece of a formula, built up from left to right.
struct Formula {
  std::string katex;
  std::vector<Part> parts;
  int depth = 0;

  void append(std::string_view text) {
    const std::size_t word = katex.find_last_not_of("abcdefghijklmnopqrstuvwxyzS");
    const bool endsInCommand = word != std::string::npos && katex[word] == '\\';
    if (endsInCommand && std::isalnum(static_cast<unsigned char>(text.front())) != 0) katex += ' ';
    katex += text;
  }
  [[nodiscard]] bool wantsMore() const {
    return depth > 0 || parts.back() == Part::infix || parts.back() == Part::sign;
  }
  [[nodiscard]] bool endsInValue() const {
    return parts.back() == Part::variable || parts.back() == Part::number ||
           parts.back() == Part::closing || parts.back() == Part::bar;
  }
  [[nodiscard]] bool isWhole() const {
    return depth == 0 && endsInValue() && std::ranges::count(parts, Part::bar) % 2 == 0;
  }
  /// Numbers are left as they are, and so are the likes of 3-5, [1, 2], (a) and w/o.
  [[nodiscard]] bool isWorthIt() const {
    const bool isLabel =
        katex.size() == 3 && (katex[0] == '(' || katex[1] == '/') && digitsIn(katex.substr(2)) == 0;
    return !isLabel && std::ranges::count(parts, Part::variable) > 0;
  }
};

// Such as 12, 1.5 or 1,000.
std::size_t numberIn(std::string_view text) {
  std::size_t size = digitsIn(text);
  while (size > 0 && size < text.size()) {
    const std::size_t more = digitsIn(text.substr(size + 1));
    if (!(text[size] == '.' && more > 0) && !(text[size] == ',' && more == 3)) break;
    size += 1 + more;
  }
  return size;
}

// Takes a subscript or a superscript off the text: a number, a letter, or a sum in braces.
bool takeScript(std::string_view& text, Formula& formula) {
  if (text.starts_with("²")) {
    formula.katex += "^2";
    text.remove_prefix(std::string_view("²").size());
    return true;
  }
  if (text.size() < 2 || (text[0] != '_' && text[0] != '^')) return false;
  const std::size_t close = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789+-", 2);
  const bool isBraced = text[1] == '{' && close != std::string_view::npos && text[close] == '}';
  const std::size_t size = isBraced ? close : isLetter(text[1]) ? 1 : digitsIn(text.substr(1));
  if (size == 0) return false;
  const std::string script(text.substr(1, size));
  formula.katex += text[0] + (isBraced || size == 1 ? script : "{" + script + "}");
  text.remove_prefix(size + 1);
  return true;
}

// Takes one symbol, number or one-letter variable off the text.
bool takePart(std::string_view& text, Formula& formula) {
  const auto symbol = std::ranges::find_if(
      symbols, [&](const Symbol& known) { return text.starts_with(known.plain); });
  const std::string_view digits = text.substr(0, numberIn(text));
  Symbol found{digits, digits, Part::number};
  if (symbol != symbols.end()) {
    found = *symbol;
  } else if (isLetter(text[0]) && (text.size() == 1 || !isLetter(text[1]))) {
    found = {text.substr(0, 1), text.substr(0, 1), Part::variable};
  }
  const bool isInside = found.part == Part::closing || found.part == Part::comma;
  if (found.plain.empty() || (isInside && (formula.depth == 0 || !formula.endsInValue())))
    return false;
  formula.depth += found.part == Part::opening ? 1 : found.part == Part::closing ? -1 : 0;
  formula.append(found.part == Part::number ? replaced(std::string(digits), ",", "{,}")
                                            : std::string(found.katex));
  formula.parts.push_back(found.part);
  text.remove_prefix(found.plain.size());
  if (found.part == Part::variable || found.part == Part::number || found.part == Part::closing)
    takeScript(text, formula);
  return true;
}

// Whether a word may end before this text. The hyphen is that of "s-sneaky".
bool isBoundary(std::string_view rest) {
  if (rest.size() > 2 && rest[0] == '-') return isLetter(rest[1]) && isLetter(rest[2]);
  if (rest.size() > 1 && rest[0] == '.' && std::isalnum(static_cast<unsigned char>(rest[1])) != 0)
    return false;
  return rest.empty() || std::string_view(" \n.,;:?)").find(rest[0]) != std::string_view::npos;
}

// Whether the formula goes on after the blank at the start of `rest`.
bool goesOn(const Formula& formula, std::string_view rest) {
  if (rest.size() < 2 || (rest[0] != ' ' && rest[0] != '\n')) return false;
  if (formula.wantsMore()) return true;
  Formula next;
  std::string_view after = rest.substr(1);
  if (!takePart(after, next)) return false;
  const bool isMinus = next.parts[0] == Part::sign && rest[0] == ' ' &&
                       (after.starts_with(' ') || after.starts_with('\n'));
  return isMinus || next.parts[0] == Part::infix;
}

// Takes the longest formula off the start of the text.
std::optional<std::string> takeFormula(std::string_view& text) {
  Formula formula;
  std::optional<std::string> longest;
  const std::string_view start = text;
  for (std::string_view rest = text; !rest.empty() && takePart(rest, formula);) {
    // A dash or a `>` that stands alone is Markdown's.
    if (formula.parts.size() == 1 &&
        (formula.parts[0] == Part::infix || (formula.wantsMore() && rest.starts_with(' ')))) {
      break;
    }
    const std::string_view taken = start.substr(0, start.size() - rest.size());
    const bool isInitial = taken.size() == 1 && isCapital(taken[0]) && rest.size() > 2 &&
                           rest.starts_with(". ") && isCapital(rest[2]);
    const bool isEnglish = isInitial || taken == "a" || taken == "A" || taken == "I";
    if (formula.isWhole() && formula.isWorthIt() && isBoundary(rest) && !isEnglish) {
      longest = formula.katex;
      text = rest;
    }
    if (!goesOn(formula, rest)) continue;
    formula.katex += ' ';
    rest.remove_prefix(1);
  }
  return longest;
}

// The length of the code or the KaTeX at the start of the text, or else 1.
std::size_t verbatimIn(std::string_view text) {
  if (text.starts_with("\n\n    ")) {
    std::size_t end = 1;
    while (end < text.size() && text.substr(end).starts_with("\n    "))
      end = text.find('\n', end + 1);
    return std::min(end, text.size());
  }
  if (text[0] == '\\') return std::min<std::size_t>(2, text.size());
  if (text[0] != '`' && text[0] != '$') return 1;
  const std::string_view fence = text.substr(0, text.find_first_not_of(text[0]));
  const std::size_t close = text.find(fence, fence.size());
  return close == std::string_view::npos ? text.size() : close + fence.size();
}

}  // namespace

std::string withKatex(std::string_view prose) {
  std::string result;
  while (!prose.empty()) {
    const bool beginsWord =
        result.empty() || result.back() == ' ' || result.back() == '\n' || result.ends_with(" (");
    if (const auto formula = beginsWord ? takeFormula(prose) : std::nullopt) {
      result += "$" + *formula + "$";
      continue;
    }
    const std::size_t size = verbatimIn(prose);
    result += prose.substr(0, size);
    prose.remove_prefix(size);
  }
  return result;
}

}  // namespace advocate::lean
