// Types with unknown parts, and their unification.
#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "checker/language/term.hpp"
#include "checker/support/stop.hpp"

namespace advocate::reader {

using language::Kind, language::NamedType, language::Type, language::Unsupported;

/// A type with the abbreviations by which it was written, which dot notation looks at.
struct WrittenType {
  std::optional<Kind> kind;  ///< Without one, it is a signature's type parameter.
  std::vector<WrittenType> parts;
  std::vector<std::string> names;
  std::size_t parameter = 0;
  std::vector<std::string> elementNames;  ///< For a set, those of its points.
  const NamedType* opaque = nullptr;
};

struct Signature {
  std::vector<WrittenType> parameters;
  WrittenType result;
};

Type plainType(const WrittenType& written);
WrittenType writtenType(const Type& type);

/// The names that `x.f` tries, in order, where `x` has a type of this kind and these abbreviations.
std::vector<std::string> namespacesOf(std::optional<Kind> kind, std::vector<std::string> names);

struct OpenType {
  std::optional<Kind> kind;  ///< Without one, it is unknown or stands for `solution`.
  std::vector<OpenType*> parts;
  std::vector<std::string> names;
  OpenType* solution = nullptr;
  bool anySort = false;  ///< A `prop` that could as well be `Type`, for all that is known so far.
  std::vector<std::string> elementNames;
  const NamedType* opaque = nullptr;
};

/// Owns the open types of one statement. Past a limit, it throws `Unsupported` at `place`.
class Inference {
 public:
  Inference(Place place, const Stop& stop) : place_(std::move(place)), poller_(stop) {}

  OpenType* unknown() { return &types_.emplace_back(); }
  /// What Lean expects of the type of a binder, and of the body of a `∀`.
  OpenType* sort() { return &types_.emplace_back(OpenType{.kind = Kind::prop, .anySort = true}); }
  OpenType* make(Kind kind, std::vector<OpenType*> parts = {});
  OpenType* instantiate(const WrittenType& type, const std::vector<OpenType*>& parameters = {});

  OpenType* head(OpenType* type);
  std::optional<Kind> kindOf(OpenType* type) { return head(type)->kind; }
  bool is(OpenType* type, const Type& opaque) { return head(type)->opaque == opaque.named; }
  /// Nothing, while a part is unknown.
  std::optional<WrittenType> settled(OpenType* type);
  std::string describe(OpenType* type);

  /// Changes nothing if it fails.
  bool unify(OpenType* a, OpenType* b);
  /// Whether they are equal as they stand.
  bool same(OpenType* a, OpenType* b);

  [[nodiscard]] std::size_t mark() const { return solved_.size(); }
  void undo(std::size_t mark);
  /// Puts what was solved since the mark beyond the reach of `undo`.
  void commit(std::size_t mark) { solved_.resize(mark); }

  /// Counts work against the limit, and polls.
  void spend(std::size_t steps = 1);

 private:
  WrittenType snapshot(OpenType* type, int& room, bool& complete);
  bool unifyWithin(OpenType* a, OpenType* b, int& room);
  bool occurs(const OpenType* unknown, OpenType* type, int& room);
  void take(int& room);

  Place place_;
  Poller poller_;
  std::deque<OpenType> types_;
  std::vector<OpenType*> solved_;
  std::size_t steps_ = 0;
};

}  // namespace advocate::reader
