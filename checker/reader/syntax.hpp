// Lean terms as written, before names and types are worked out. Types and patterns are terms too.
#pragma once

#include <memory>
#include <set>
#include <string>
#include <vector>

#include "checker/reader/tokens.hpp"

namespace advocate::reader {

enum class Form {
  name,         ///< `text`.
  constructor,  ///< `.text`.
  number,       ///< `value`.
  hole,         ///< `_`, or a type that is left out.
  apply,        ///< The function, which is not an application, then its arguments.
  field,        ///< `part.text`.
  ascription,   ///< The term, then its type.
  coercion,     ///< `↑part`.
  operation,    ///< `op` on its parts. A tuple, a list, `¬`, `-` and `|x|` are among these.
  product,      ///< `×`.
  anonymous,    ///< `⟨parts⟩`.
  quantifier,   ///< `op` binds `text`. The type, then the body.
  function,     ///< `fun text : type => body`, likewise.
  let,          ///< Binds `text`. The type, the value, then the body.
  condition,    ///< `if text : part then part else part`.
  match,        ///< The subjects are its parts. Without any it is a function, by equations.
  decidable,  ///< The binder `[text …]`, with the names in it as parts. In a `∀`, it is the type.
};

struct Syntax;
using SyntaxPtr = std::shared_ptr<const Syntax>;

struct Alternative {
  std::vector<SyntaxPtr> patterns;
  SyntaxPtr body;
};

struct Syntax {
  Form form = Form::hole;
  Place place;
  std::vector<SyntaxPtr> parts;
  std::string text;
  Op op = Op::literal;
  /// The operation is `&&`, `||`, `!`, `==` or `!=`; or the `Decidable` binder binds names itself.
  bool boolean = false;
  Int value = 0;
  std::vector<Alternative> alternatives;
  int depth = 1;

  [[nodiscard]] bool is(Op operation) const { return form == Form::operation && op == operation; }
};

struct Binder {
  std::string name;
  SyntaxPtr type;
  Place place;
  bool implicit = false;
};

/// Throws `Unsupported` if `depth` is past the limit on nesting.
void checkNesting(int depth, const Place& place);

/// The node with its depth set and checked.
SyntaxPtr makeSyntax(Syntax syntax);
SyntaxPtr quantified(Op quantifier, const std::vector<Binder>& binders, SyntaxPtr body);

// These throw `Unsupported`, and stop at the first token that cannot continue what they read.
SyntaxPtr parseTerm(Cursor& cursor);
SyntaxPtr parseEquations(Cursor& cursor);
/// Names and bracketed binders. Of instance binders, only those of the `Decidable` family.
std::vector<Binder> parseBinders(Cursor& cursor);

// classes.cpp

/// The class of the type at the cursor, past any `name :` and `∀ …,`. Empty if it is not plain to
/// see.
std::string classAt(Cursor type);

/// The `Decidable` family. Every proposition has such an instance and all of them agree, so these
/// are the only classes whose binders assume nothing.
bool assumesNothing(const std::string& className);

/// Whether an instance of this class gives no meaning to any term that we read. As a binder, one
/// such as `[Nonempty (Fin n)]` is still a hypothesis.
bool definesNoOperation(const std::string& className);

/// The first parts of the names in a type that is not parsed, up to the first token that may bind
/// one. So each is certainly free, though there may be more.
std::set<std::string> certainlyFreeNames(Cursor type);

/// Likewise of all its names but those that plainly are bound, so that no free one is missing.
std::set<std::string> possiblyFreeNames(Cursor type);

}  // namespace advocate::reader
