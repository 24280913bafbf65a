// What Prove2Me has, and what it refuses as far as that can be seen without running Lean.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace advocate::lean {

/// The name that a proof or a disproof must have.
inline constexpr const char* solutionName = "solution";

inline constexpr std::string_view noReturnOnProve2Me = "AngelDevil.wallTrace_never_returns";

inline constexpr std::size_t longestTitle = 200;  ///< In characters.
inline constexpr double secondsToCompile = 300;

/// Whether Prove2Me has this module of the Angel and Devil game already.
bool isPublished(std::string_view module);

/// The text without its comments, spacing and theorems.
std::string definingWords(std::string_view text);

/// Whether the text has the defining words of this published module, or of our model of it.
bool isPublishedText(std::string_view module, std::string_view text);

/// `NAME` for `Definitions.Def_NAME`.
std::string definitionNameOf(std::string_view module);

/// Whether each part of this dotted name is an identifier in ASCII, without primes.
bool isPlainName(std::string_view name);
/// The text as one such identifier, with `_` for what it cannot hold.
std::string plainName(std::string text);

bool isTitle(std::string_view text);
/// Whether JSON can hold the text, which takes UTF-8.
bool fitsInBody(const std::string& text);

/// Prove2Me names an environment by its commit of Mathlib, in full.
bool isRevision(std::string_view text);
/// The commit of Mathlib that this Lake project has pinned, if any.
std::optional<std::string> mathlibRevisionOf(const std::filesystem::path& project);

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
