#include "checker/reader/inference.hpp"

#include <fmt/format.h>

#include "checker/games/games.hpp"
#include "checker/language/print.hpp"
#include "checker/reader/limits.hpp"

namespace advocate::reader {

Type plainType(const WrittenType& written) {
  if (written.kind == Kind::set) return wall::setType();
  Type type{*written.kind, {}, written.opaque};
  for (const WrittenType& part : written.parts) type.parts.push_back(plainType(part));
  const auto abbreviated = std::ranges::find(games::types(), type);
  return abbreviated != games::types().end() ? *abbreviated : type;
}

WrittenType writtenType(const Type& type) {
  WrittenType written{.kind = type.kind,
                      .opaque = type.kind == Kind::opaque ? type.named : nullptr};
  if (type.named != nullptr && !type.named->name.empty()) written.names = {fullNameOf(*type.named)};
  for (const Type& part : type.parts) written.parts.push_back(writtenType(part));
  if (type.kind == Kind::set) written.elementNames = std::exchange(written.parts, {}).front().names;
  return written;
}

std::vector<std::string> namespacesOf(std::optional<Kind> kind, std::vector<std::string> names) {
  static const std::map<Kind, std::string> spaces{
      {Kind::boolean, "Bool"},  {Kind::nat, "Nat"},   {Kind::integer, "Int"}, {Kind::pair, "Prod"},
      {Kind::option, "Option"}, {Kind::list, "List"}, {Kind::set, "Set"}};
  if (kind && spaces.contains(*kind)) names.push_back(spaces.at(*kind));
  return names;
}

OpenType* Inference::make(Kind kind, std::vector<OpenType*> parts) {
  spend();
  return &types_.emplace_back(OpenType{kind, std::move(parts)});
}

OpenType* Inference::instantiate(const WrittenType& type,
                                 const std::vector<OpenType*>& parameters) {
  if (!type.kind) return parameters[type.parameter];
  OpenType* made = make(*type.kind);
  made->names = type.names;
  made->elementNames = type.elementNames;
  made->opaque = type.opaque;
  for (const WrittenType& part : type.parts) made->parts.push_back(instantiate(part, parameters));
  return made;
}

OpenType* Inference::head(OpenType* type) {
  for (; type->solution != nullptr; type = type->solution) spend();
  return type;
}

WrittenType Inference::snapshot(OpenType* type, int& room, bool& complete) {
  take(room);
  type = head(type);
  complete = complete && type->kind;
  WrittenType written{type->kind, {}, type->names, 0, type->elementNames, type->opaque};
  for (OpenType* part : type->parts) written.parts.push_back(snapshot(part, room, complete));
  return written;
}

std::optional<WrittenType> Inference::settled(OpenType* type) {
  int room = limits::typeSize;
  bool complete = true;
  WrittenType written = snapshot(type, room, complete);
  return complete ? std::optional(std::move(written)) : std::nullopt;
}

std::string Inference::describe(OpenType* type) {
  if (const auto written = settled(type)) return fmt::format("`{}`", show(plainType(*written)));
  const std::optional<Kind> kind = kindOf(type);
  if (!kind) return "an unknown type";
  return kind == Kind::pair ? "a pair" : kind == Kind::list ? "a list" : "an option";
}

bool Inference::occurs(const OpenType* unknown, OpenType* type, int& room) {
  take(room);
  type = head(type);
  for (OpenType* part : type->parts)
    if (occurs(unknown, part, room)) return true;
  return type == unknown;
}

bool Inference::unifyWithin(OpenType* a, OpenType* b, int& room) {
  a = head(a);
  b = head(b);
  if (a == b) return true;
  if (a->kind && (!b->kind || b->anySort)) std::swap(a, b);
  if (!a->kind || (a->anySort && b->kind == Kind::prop)) {
    if (occurs(a, b, room)) return false;
    a->solution = b;
    solved_.push_back(a);
    return true;
  }
  take(room);
  if (a->kind != b->kind || a->opaque != b->opaque) return false;
  for (std::size_t i = 0; i < a->parts.size(); ++i)
    if (!unifyWithin(a->parts[i], b->parts[i], room)) return false;
  return true;
}

bool Inference::unify(OpenType* a, OpenType* b) {
  const std::size_t before = mark();
  int room = limits::typeSize;
  if (unifyWithin(a, b, room)) return true;
  undo(before);
  return false;
}

bool Inference::same(OpenType* a, OpenType* b) {
  const std::size_t before = mark();
  const bool equal = unify(a, b) && mark() == before;
  undo(before);
  return equal;
}

void Inference::undo(std::size_t mark) {
  for (; solved_.size() > mark; solved_.pop_back()) solved_.back()->solution = nullptr;
}

void Inference::take(int& room) {
  spend();
  if (--room < 0)
    throw Unsupported(place_,
                      fmt::format("a type has more than the limit of {} parts", limits::typeSize));
}

void Inference::spend(std::size_t steps) {
  poller_.step(static_cast<Int>(steps));
  steps_ += steps;
  if (steps_ > limits::steps)
    throw Unsupported(
        place_,
        fmt::format("working out the types takes more than the limit of {} steps", limits::steps));
}

}  // namespace advocate::reader
