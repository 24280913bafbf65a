// What an instance, or an instance binder, can do to the meaning of a statement.

#include "checker/reader/keywords.hpp"
#include "checker/reader/syntax.hpp"

namespace advocate::reader {
namespace {

Cursor pastInstanceName(Cursor type) {
  if ((type.peek().isName() || type.peek().is("_")) && type.peek(1).is(":")) {
    type.next();
    type.next();
  }
  return type;
}

std::string firstPart(const Token& name) { return name.text.substr(0, name.text.find('.')); }

}  // namespace

std::string classAt(Cursor type) {
  type = pastInstanceName(type);
  while (type.accept("∀")) {
    while (!type.done() && !type.accept(",")) type.skipGroup();
  }
  const Token head = type.next();
  for (; !type.done() && !type.peek().isAny({":=", "where", "|"}); type.skipGroup())
    if (type.peek().is("→")) return "";
  return head.isName() ? head.text : "";
}

bool assumesNothing(const std::string& className) {
  return listed(" Decidable DecidableEq DecidablePred DecidableRel DecidableLT DecidableLE ",
                className);
}

bool definesNoOperation(const std::string& className) {
  return assumesNothing(className) ||
         listed(" Inhabited Nonempty Repr ToString Hashable Fintype Finite Countable Infinite ",
                className);
}

std::set<std::string> certainlyFreeNames(Cursor type) {
  std::set<std::string> names;
  std::set<std::string> run;  // Before a `:` or a `:=`, these are not mentions.
  for (type = pastInstanceName(type); !type.done();) {
    const Token& token = type.next();
    if (token.isName()) {
      run.insert(firstPart(token));
    } else if (token.kind == Token::Class::number ||
               token.isAny({"(", ")", "]", "+", "-", "*", "/", "%", "^", "=", "≠",
                            "<", "≤", ">", "≥", "∈", "∉", "∧", "∨", "¬", "×", "→"})) {
      names.merge(run);
    } else {
      break;
    }
  }
  return names;
}

std::set<std::string> possiblyFreeNames(Cursor type) {
  std::set<std::string> names;
  std::set<std::string> bound;
  type = pastInstanceName(type);
  // Only the leading binders reach to the end.
  while (type.accept("∀")) {
    while (type.peek().isName()) bound.insert(type.next().text);
    if (!type.accept(",")) break;
  }
  while (!type.done()) {
    const Token& token = type.next();
    if (token.isName() && !bound.contains(firstPart(token))) names.insert(firstPart(token));
  }
  return names;
}

}  // namespace advocate::reader
