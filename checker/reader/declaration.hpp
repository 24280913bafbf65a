// What a global name stands for, and the names that are built in.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "checker/games/games.hpp"
#include "checker/language/theorem.hpp"
#include "checker/reader/inference.hpp"

namespace advocate::reader {

using language::Builtin, language::Helper, language::Op, language::Pattern, language::Source,
    language::Term, language::TermPtr, language::Theorem, language::VariablePtr, language::Warning;

/// Of a term with its helpers unfolded.
struct Extent {
  int depth = 0;
  std::size_t size = 0;
  int chain = 0;  ///< The longest run of declarations that each name the next.
};

/// Modules are numbered: Lean's own, then those of the games, then the user's.
inline constexpr std::size_t leanModule = 0;
inline constexpr std::size_t builtinModules = 1 + games::modules.size();

inline std::size_t numberOf(language::Module module) {
  return static_cast<std::size_t>(1 + std::ranges::find(games::modules, module) -
                                  games::modules.begin());
}

struct Declaration {
  enum class Role {
    function,    ///< `op` with `value`, `builtin` or `helper`. It may have no parameters.
    type,        ///< The result of `signature`.
    typeFormer,  ///< `List`, `Option`, `Prod` or `Set`, by the kind of that result.
    property,    ///< `Monotone` if `op` is `lessEqual`, else `Function.Injective`.
    unreadable,  ///< These three are outside the language.
    proof,
    dataType,
  };

  std::string name;
  Role role = Role::unreadable;
  Op op = Op::call;
  Signature signature;
  Int value = 0;
  std::size_t module = leanModule;
  bool isProtected = false;
  bool isPrivate = false;
  bool needsMathlib = false;
  bool inPatterns = false;  ///< A pattern that names it does not bind a variable.
  std::string cause;        ///< Why it cannot be read, if there is more to say.
  const Builtin* builtin = nullptr;
  std::shared_ptr<const Helper> helper;
  Extent extent;
  std::shared_ptr<const Source> source;
  std::vector<Warning> warnings;

  [[nodiscard]] bool isType() const { return role == Role::type || role == Role::typeFormer; }
  [[nodiscard]] bool readable() const {
    return role != Role::unreadable && role != Role::proof && role != Role::dataType;
  }
};
using DeclarationPtr = std::shared_ptr<const Declaration>;

/// A term names a declaration that cannot be read.
struct UnreadableName : Unsupported {
  UnreadableName(const Place& where, const Declaration& declaration);

  std::string cause;
};

/// For a word or a notation that is used where no import brings Mathlib.
Warning withoutMathlib(const std::string& written, const Place& place);

/// Where several have one `op`, the first is the usual one.
const std::vector<DeclarationPtr>& builtins();

/// The usual function for `op`, among those that give a `Bool` or those that do not.
const Declaration& builtinFor(Op op, bool boolean = false);
const Declaration& builtinFor(const Builtin& record);

/// The name by which a module other than `leanModule` is imported.
inline std::string_view importName(std::size_t builtinModule) {
  return games::modules.at(builtinModule - 1).name;
}

}  // namespace advocate::reader
