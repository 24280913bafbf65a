// The records by which a game adds its types and its names to the language.
#pragma once

#include <algorithm>
#include <span>
#include <string_view>

#include "checker/language/value.hpp"
#include "checker/rules/rules.hpp"

namespace advocate {

// One record says all about a name, including its gates and its game. The types for those belong to
// folders that this one may not include, so they are only declared here, and never used.
namespace circuit {
struct Symbolic;
struct SymbolicCall;
}  // namespace circuit
namespace engines {
class ClaimGame;
}

namespace language {

struct Module {
  std::string_view name;  ///< As it is imported.
  std::string_view space;

  friend bool operator==(const Module&, const Module&) = default;
};

/// An abbreviation or an opaque type. An opaque type with a game is a *player*: a function, whose
/// value is the list of its moves in one play. The value of any other opaque type is a number.
struct NamedType {
  Module module;
  std::string_view name;       ///< Empty for a function type that is written out.
  std::vector<Type> function;  ///< A player's argument and result.
  const engines::ClaimGame* game = nullptr;
  std::string_view noun;                      ///< What messages call a player.
  std::string (*show)(Int number) = nullptr;  ///< For the other opaque types.
};

inline bool isPlayer(const Type& type) {
  return type.kind == Kind::opaque && type.named->game != nullptr;
}
inline Type movesType(const Type& player) { return {Kind::list, {player.named->function[1]}}; }

/// What a term is evaluated in. Each game derives its own plays from this, which has no moves.
class Play {
 public:
  explicit Play(const Rules& rules) : rules(rules) {}
  virtual ~Play() = default;

  [[nodiscard]] virtual Int rounds() const { return 0; }

  const Rules rules;
};

/// A built-in name's arguments. A player among them has no value: its moves are in the play.
struct Call {
  Play& play;
  std::span<const Value> args;

  const Value& operator[](std::size_t i) const { return args[i]; }
};

/// ⌊(i + plus) / per⌋ + extra, where i is the argument of that index.
struct RoundsNeeded {
  std::size_t argument;
  Int plus = 0;
  Int per = 1;
  Int extra = 0;
};

/// How `crosscheck` ties a name's Lean definition to the C++.
enum class Law {
  theorem,  ///< By `NAME_law`, in lean-export/crosscheck/laws/.
  vectors,  ///< By running it.
  none,
};

/// A name with no `value` is known, and statements that use it are unsupported.
struct Builtin {
  Module module;
  std::string_view name;  ///< Without the module's namespace. Empty for applying a player.
  std::vector<Type> parameters;
  Type result;
  Value (*value)(const Call&) = nullptr;
  circuit::Symbolic (*lower)(const circuit::SymbolicCall&) = nullptr;
  RoundsNeeded (*rounds)(const Rules&) = nullptr;  ///< Null if it needs none.
  /// In place of those three: the name stands for a quantifier, which this writes out.
  TermPtr (*spelledOut)(const Term&) = nullptr;
  /// It can only be a hypothesis on the player, and limits the plays that an engine looks at.
  bool isAssumption = false;
  bool isShown = false;  ///< Its value is listed under a clause that has it inside.
  Law law = Law::theorem;

  [[nodiscard]] bool isCovered() const { return value != nullptr || spelledOut != nullptr; }
};

/// A game's records, as they are written down.
struct Records {
  Module module;
  std::vector<Builtin> all;

  void add(std::string_view name, std::vector<Type> parameters = {}, Type result = {},
           decltype(Builtin::value) value = nullptr, decltype(Builtin::lower) lower = nullptr) {
    all.push_back({module, name, std::move(parameters), std::move(result), value, lower});
  }
  Builtin& last() { return all.back(); }
  /// Names that are neither covered nor compared.
  void know(std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names)
      all.push_back({.module = module, .name = name, .law = Law::none});
  }
};

template <class Record>
std::string fullNameOf(const Record& record) {
  return std::string(record.module.space).append(".").append(record.name);
}

inline bool isAssumption(const Term& term) {
  return term.op == Op::builtin && term.builtin->isAssumption;
}

inline bool isNamed(const Term& term, std::string_view name) {
  return term.builtin != nullptr && term.builtin->name == name;
}

}  // namespace language
}  // namespace advocate
