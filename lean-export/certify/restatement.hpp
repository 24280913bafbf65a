// What it takes to state a theorem again in another file, in one form for both readers. Lean sends
// it with its reading. The built-in reader has only the source, from which it is put together here.
#pragma once

#include "checker/language/theorem.hpp"

namespace advocate::lean {

/// For a file whose `solution` is about `goal`, which may be the theorem itself. Imports can change
/// what the goal means, so a theorem of another file brings none. Throws `language::Unsupported`.
language::Restatement restatementOf(const language::Theorem& theorem,
                                    const language::Theorem& goal);

/// Whether the statement's term has the very shape of its text, so that any part of it can be
/// written back as Lean. A translation has not: it erases proofs and unfolds the library.
inline bool isVerbatim(const language::Theorem& theorem) { return !theorem.source.text.empty(); }

}  // namespace advocate::lean
