#include "checker/language/text.hpp"

#include "checker/language/print.hpp"

namespace advocate::language {

std::string written(const Text& text, const std::function<std::string(const Variable&)>& nameOf) {
  std::string all;
  for (const auto& piece : text.pieces) {
    const auto* variable = std::get_if<VariablePtr>(&piece);
    all += variable != nullptr ? nameOf(**variable) : std::get<std::string>(piece);
  }
  return all;
}

TextPtr textOf(const Term& term) {
  if (term.op == Op::variable) return std::make_shared<Text>(Text{{term.variable}});
  return term.text ? term.text : std::make_shared<Text>(Text{{show(term)}});
}

TextPtr filled(const TextPtr& text, const std::function<TextPtr(const Variable&)>& meaningOf) {
  // Unfolding can double a text at each step, and nobody reads one past this.
  constexpr std::size_t longest = 2'000;
  if (!text) return text;
  const auto made = std::make_shared<Text>(Text{{}, text->hasParts});
  for (const auto& piece : text->pieces) {
    const auto* variable = std::get_if<VariablePtr>(&piece);
    const TextPtr meaning = variable != nullptr ? meaningOf(**variable) : nullptr;
    const std::string plain = meaning ? written(*meaning, &Variable::name) : "";
    if (!meaning || plain.size() > longest) {
      made->pieces.push_back(piece);
      continue;
    }
    if (!isClosedText(plain)) made->pieces.emplace_back("(");
    made->pieces.insert(made->pieces.end(), meaning->pieces.begin(), meaning->pieces.end());
    if (!isClosedText(plain)) made->pieces.emplace_back(")");
  }
  return made;
}

bool isClosedText(std::string_view text) {
  const auto isAnyOf = [](std::string_view rest, std::initializer_list<std::string_view> starts) {
    return std::ranges::any_of(starts, [&](auto start) { return rest.starts_with(start); });
  };
  int depth = 0;
  for (std::string_view rest = text; !rest.empty(); rest.remove_prefix(1)) {
    if (isAnyOf(rest, {"(", "[", "{", "⟨"})) ++depth;
    if (isAnyOf(rest, {")", "]", "}", "⟩"})) --depth;
    if (depth == 0 && rest.starts_with(' ')) return false;
  }
  return !isAnyOf(text, {"-", "¬", "!", "↑"});
}

}  // namespace advocate::language
