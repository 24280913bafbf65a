#include "checker/claims/read/commands.hpp"

namespace advocate::claims {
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

}  // namespace

std::vector<LeanCommand> splitCommands(const TokenFile& file) {
  std::vector<LeanCommand> commands;
  Cursor in(file, 0, file.tokens.size() - 1);
  skipToCommand(in);
  while (!in.done() && !in.peek().is("#exit")) {
    LeanCommand command{.rest = in, .firstLine = in.peek().line};
    readPreamble(in, command);
    command.place = in.place();
    command.keyword = in.peek().text;
    const std::size_t begin = in.index();
    command.forNext = skipLocalSetting(in);
    if (!command.forNext) {
      in.next();
      if (command.keyword == "class") in.accept("inductive");
      if (command.keyword == "open") in.accept("scoped");
      skipToCommand(in);
      command.forNext = file.tokens[in.index() - 1].is("in");
    }
    command.lastLine = file.tokens[in.index() - 1].lastLine;
    command.rest = Cursor(file, begin, in.index() - (command.forNext ? 1 : 0));
    commands.push_back(std::move(command));
  }
  return commands;
}

}  // namespace advocate::claims
