// Lists and finsets whose entries each have a condition under which they are there. A finset may
// have an element more than once.
#pragma once

#include "checker/circuit/symbolic.hpp"

namespace advocate::circuit {

/// The value as an entry with this condition. With the default, an entry as a value.
inline Symbolic entryOf(Symbolic value, Node there = Node::yes) {
  value.there = there;
  return value;
}

/// The same list, in which no entry is there unless those before it are.
Symbolic packed(Circuit& circuit, Symbolic list, const Chooser& ofFunctions = {});

/// The same finset, in which no two equal entries are both there.
Symbolic withoutRepeats(Circuit& circuit, Symbolic finset, const Type& element);

Node countOf(Circuit& circuit, const Symbolic& sequence);
Node isAmong(Circuit& circuit, const Symbolic& value, const Symbolic& sequence, const Type& entry);

/// Drops the entries that are never there.
Symbolic sequenceOf(std::vector<Symbolic> entries);

}  // namespace advocate::circuit
