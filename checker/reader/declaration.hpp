// What a global name stands for, and the names that are built in.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "checker/language/theorem.hpp"
#include "checker/reader/inference.hpp"

namespace advocate::claims {

/// Of a term with its helpers unfolded.
struct Extent {
  int depth = 0;
  std::size_t size = 0;
  int chain = 0;  ///< The longest run of declarations that each name the next.
};

/// The modules that are built in. Within a game, each imports the one before it. Users' modules
/// take the numbers after these.
enum BuiltinModule : std::size_t {
  leanModule,
  gameModule,
  boundaryModule,
  wallModule,
  sigmaModule,
  sidewaysModule,
  freeModule,
  builtinModules
};

struct Declaration {
  enum class Role {
    function,    ///< `op` with `value`, or `helper`. It may have no parameters.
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
  std::shared_ptr<const Helper> helper;
  Extent extent;
  std::shared_ptr<const Source> source;
  std::vector<Warning> warnings;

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

/// The name by which a module other than `leanModule` is imported.
std::string importName(std::size_t builtinModule);

}  // namespace advocate::claims
