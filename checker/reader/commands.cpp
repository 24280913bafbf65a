#include "checker/reader/commands.hpp"

#include <optional>

#include "checker/reader/keywords.hpp"

namespace advocate::reader {
namespace {

/// Passes docstrings, attributes and modifiers, and notes them in the command.
void readPreamble(Cursor& in, LeanCommand& command) {
  while (true) {
    const Token& token = in.peek();
    if (token.kind == Token::Class::docstring) {
      const std::size_t first = token.text.find_first_not_of(" \t\r\n");
      if (first != std::string::npos)
        command.docstring =
            token.text.substr(first, token.text.find_last_not_of(" \t\r\n") + 1 - first);
      in.next();
    } else if (token.is("@[")) {
      for (Cursor group = in.skipGroup(); !group.done();)
        command.attributes.insert(group.next().text);
    } else if (token.kind == Token::Class::symbol && isModifierWord(token.text)) {
      command.modifiers.insert(in.next().text);
      if (token.is("scoped") && in.peek().is("[")) {  // Mathlib's `scoped[Space]`: taken as global.
        command.modifiers.erase("scoped");
        in.skipGroup();
      }
    } else {
      return;
    }
  }
}

bool atCommandWord(const Cursor& in) {
  return in.peek().kind == Token::Class::symbol && isCommandWord(in.peek().text);
}

/// Passes `open … in` and `set_option … in`, which also occur inside terms and proofs.
bool skipLocalSetting(Cursor& in) {
  if (!in.peek().isAny({"open", "set_option"})) return false;
  Cursor ahead = in;
  ahead.next();
  while (!ahead.done() && !ahead.peek().is("in") && !atCommandWord(ahead)) ahead.skipGroup();
  if (!ahead.accept("in")) return false;
  in = ahead;
  return true;
}

/// Moves on to the beginning of the next command.
void skipToCommand(Cursor& in) {
  while (!in.done()) {
    Cursor ahead = in;
    if (in.peek().column == 1 && atCommandWord(in)) return;
    LeanCommand ignored{.rest = in};
    do readPreamble(ahead, ignored);
    while (skipLocalSetting(ahead));
    if (atCommandWord(ahead)) return;
    if (ahead.index() == in.index()) {
      if (ahead.accept("deriving"))
        ahead.accept("instance");
      else
        ahead.skipGroup();
    }
    in = ahead;
  }
}

/// Where a command begins that we have no word for, as Mathlib has many, or else `end`. It would
/// pass for the rest of the one before it: for more names to open, or for an `in` that limits its
/// scope.
std::size_t unknownCommand(const TokenFile& file, const LeanCommand& command, int margin,
                           std::size_t begin, std::size_t end) {
  const bool bodiless =
      listed(" open variable include omit namespace section end set_option ", command.keyword);
  if (!bodiless && !command.forNext) return end;
  std::size_t found = end;
  for (Cursor in(file, begin + 1, end); !in.done(); in.skipGroup()) {
    const Token& token = in.peek();
    if (!in.startsLine() || token.column > margin) continue;
    if (!token.isName() && !token.text.starts_with('#')) continue;
    found = in.index();
    if (bodiless) break;
  }
  return found;
}

/// Just past the `in` of a command that only sets something for others, or else nothing.
std::optional<std::size_t> afterOwnIn(const LeanCommand& command, Cursor in) {
  const bool sets =
      listed(" open variable include omit set_option attribute universe seal unseal #guard_msgs ",
             command.keyword);
  for (; sets && !in.done(); in.skipGroup())
    if (in.accept("in")) return in.index();
  return std::nullopt;
}

/// `/-! … -/` is a command to Lean, and a comment to us.
bool hasModuleDocBefore(const TokenFile& file, std::size_t token) {
  const std::size_t from = file.tokens[token - 1].end;
  return std::string_view(file.text).substr(from, file.tokens[token].begin - from).find("/-!") !=
         std::string_view::npos;
}

}  // namespace

std::vector<LeanCommand> splitCommands(const TokenFile& file) {
  std::vector<LeanCommand> commands;
  Cursor in(file, 0, file.tokens.size() - 1);
  skipToCommand(in);
  while (!in.done() && !in.peek().is("#exit")) {
    LeanCommand command{.rest = in, .firstLine = in.peek().line};
    const int margin = in.peek().column;
    readPreamble(in, command);
    command.place = in.place();
    command.keyword = in.peek().text;
    const std::size_t begin = in.index();
    command.forNext = skipLocalSetting(in);
    if (!command.forNext) {
      in.next();
      if (command.keyword == "class") in.accept("inductive");
      if (command.keyword == "deriving") in.accept("instance");
      if (command.keyword == "open") in.accept("scoped");
      skipToCommand(in);
      command.forNext = file.tokens[in.index() - 1].is("in");
    }
    std::size_t end = unknownCommand(file, command, margin, begin, in.index());
    const std::optional<std::size_t> afterIn = afterOwnIn(command, Cursor(file, begin, end));
    command.forNext = afterIn || (command.forNext && end == in.index());
    end = afterIn.value_or(end);
    in = Cursor(file, end, file.tokens.size() - 1);
    command.lastLine = file.tokens[end - 1].lastLine;
    command.rest = Cursor(file, begin, end - (command.forNext ? 1 : 0));
    commands.push_back(std::move(command));
    if (commands.back().forNext && hasModuleDocBefore(file, end))
      commands.push_back(
          {.keyword = "/-!", .place = commands.back().place, .rest = Cursor(file, end, end)});
  }
  return commands;
}

}  // namespace advocate::reader
