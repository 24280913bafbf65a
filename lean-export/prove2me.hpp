// What Prove2Me refuses, as far as that can be seen without running Lean.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace advocate::lean {

/// The name that a proof or a disproof must have.
inline constexpr const char* solutionName = "solution";

enum class Submission {
  lemmas,  ///< A definition module, or theorems to be pasted into a proof.
  proof,
  disproof,
  preamble,
};

/// Each reason, in words, for which this Lean text would be refused. `target` is the full name of
/// the theorem that a proof proves.
std::vector<std::string> refusalsOf(std::string_view text, Submission kind,
                                    const std::string& target = "");

}  // namespace advocate::lean
