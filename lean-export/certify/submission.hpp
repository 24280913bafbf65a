// What Prove2Me refuses in a Lean text, as far as that can be seen without running Lean.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace advocate::lean {

/// The name that a proof or a disproof must have.
inline constexpr const char* solutionName = "solution";

inline constexpr double secondsToCompile = 300;

/// Whether each part of this dotted name is an identifier in ASCII, without primes.
bool isPlainName(std::string_view name);
/// The text as one such identifier, with `_` for what it cannot hold.
std::string plainName(std::string text);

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
