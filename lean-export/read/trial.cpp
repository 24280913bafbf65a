#include "lean-export/read/trial.hpp"

#include <fmt/format.h>

#include "checker/engines/enumerate/enumerate.hpp"

namespace advocate::lean {

std::optional<std::string> faultOf(LeanReader& reader, const Stop& stop) {
  for (const LeanTheorem& known : reader.readOwn("Known.lean")) {
    try {
      const language::TermPtr term = known.decode([](const language::Builtin&) { return false; });
      if (engines::interpret(term, stop).number != 0) continue;
    } catch (const language::Unsupported&) {
      continue;
    }
    return fmt::format("its test of `{}` comes out wrong", known.theorem.name);
  }
  return std::nullopt;
}

}  // namespace advocate::lean
