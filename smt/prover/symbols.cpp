#include "smt/prover/symbols.hpp"

#include <fmt/format.h>

#include "checker/language/validate.hpp"

namespace advocate::smt {
namespace {

std::string textOf(const Type& type) {
  std::string text = std::to_string(static_cast<int>(type.kind));
  if (type.kind == Kind::opaque) text += fullNameOf(*type.named);
  if (type.kind == Kind::data) text += fmt::format("{}", fmt::ptr(type.declared.get()));
  for (const Type& part : type.parts) text += "<" + textOf(part) + ">";
  return text;
}

}  // namespace

// Writes out a term without its places, and with de Bruijn indices for names, so that terms which
// differ only in those get one text.
struct Symbols::Writer {
  Symbols& symbols;
  const Helper* within;  ///< Null while that helper itself is being written.
  std::vector<const Variable*> bound;
  std::vector<VariablePtr> free;
  std::string text;

  void bind(const VariablePtr& variable) {
    if (!variable) return;
    bound.push_back(variable.get());
    text += "λ" + textOf(variable->type) + ".";
  }

  void mention(const VariablePtr& variable) {
    const auto binder = std::find(bound.rbegin(), bound.rend(), variable.get());
    if (binder != bound.rend()) {
      text += fmt::format("b{}", binder - bound.rbegin());
      return;
    }
    if (std::ranges::count(free, variable) == 0) free.push_back(variable);
    text += fmt::format("f{}", std::ranges::find(free, variable) - free.begin());
  }

  void write(const Pattern& pattern) {
    text += fmt::format("[{} {}", static_cast<int>(pattern.shape), pattern.value);
    bind(pattern.variable);
    for (const Pattern& part : pattern.parts) write(part);
    text += "]";
  }

  void write(const Term& term) {
    text += fmt::format("({} {} {} {} ", static_cast<int>(term.op), static_cast<int>(term.general),
                        term.value, textOf(term.type));
    if (term.op == Op::variable) mention(term.variable);
    if (term.op == Op::builtin) text += fullNameOf(*term.builtin);
    if (term.op == Op::call) text += std::to_string(symbols.of(*term.helper));
    if (term.op == Op::recurse && within != nullptr) text += std::to_string(symbols.of(*within));
    for (std::size_t i = 0; i < term.args.size(); ++i) {
      const std::size_t outer = bound.size();
      if (i + 1 == term.args.size()) bind(term.variable);
      if (term.op == Op::match && i > 0) write(term.patterns[i - 1]);
      write(*term.args[i]);
      bound.resize(outer);
    }
    text += ")";
  }
};

Int Symbols::named(const std::string& name) {
  return numbers_.try_emplace(name, std::ssize(numbers_)).first->second;
}

Int Symbols::named(std::string_view name, const Type& type) {
  return named(fmt::format("{} {}", name, textOf(type)));
}

Int Symbols::of(const Helper& helper) {
  if (const auto known = helpers_.find(&helper); known != helpers_.end()) return known->second;
  // Helpers that call each other have no finite text, so each is known by its address.
  if (const auto again = std::ranges::find(open_, &helper); again != open_.end()) {
    mutual_.insert(again, open_.end());
    return named(fmt::format("{}", fmt::ptr(&helper)));
  }
  Writer writer{*this, nullptr};
  for (const VariablePtr& parameter : helper.parameters) writer.bind(parameter);
  open_.push_back(&helper);
  try {
    writer.write(*helper.body);
  } catch (...) {
    open_.pop_back();
    throw;
  }
  open_.pop_back();
  const char* meaning = helper.builtin != nullptr ? "built in" : "as written";
  return helpers_[&helper] = named(fmt::format("{} {} {}", helper.name, meaning, writer.text));
}

const Symbols::Shape& Symbols::of(const TermPtr& term, const Helper* within) {
  if (const auto known = shapes_.find(term); known != shapes_.end()) return known->second;
  Writer writer{*this, within};
  writer.write(*term);
  return shapes_[term] = {named(writer.text), std::move(writer.free)};
}

bool Symbols::isStructural(const Helper& helper) {
  of(helper);
  try {
    checkStructural(helper, {});
  } catch (const Unsupported&) {
    return false;
  }
  return !mutual_.contains(&helper);
}

}  // namespace advocate::smt
