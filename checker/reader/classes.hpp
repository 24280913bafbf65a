// What an instance, or an instance binder, can do to the meaning of a statement.
#pragma once

#include <set>
#include <string>

#include "checker/reader/tokens.hpp"

namespace advocate::reader {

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
