// The Lean modules that are built into the program, and the imports of any Lean text.
#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "checker/games/games.hpp"
#include "checker/support/embedded.hpp"

namespace advocate {

std::span<const EmbeddedFile> leanModuleFiles();
std::span<const EmbeddedFile> leanProofFiles();
std::span<const EmbeddedFile> leanReaderFiles();
std::span<const EmbeddedFile> leanKernelFiles();
std::span<const EmbeddedFile> leanSearchFiles();
std::span<const EmbeddedFile> leanMissionFiles();
std::span<const EmbeddedFile> leanTacticFiles();

}  // namespace advocate

namespace advocate::lean {

inline constexpr std::string_view gameModule = wall::gameModule.name;
inline constexpr std::string_view boundaryModule = wall::boundaryModule.name;
inline constexpr std::string_view wallModule = wall::walkModule.name;
inline constexpr std::string_view sigmaModule = sigma::sigmaModule.name;
inline constexpr std::string_view sidewaysModule = sigma::sidewaysModule.name;
inline constexpr std::string_view freeModule = sigma::freeModule.name;

/// What the published modules import of Mathlib, which is all that a statement we can read needs.
inline constexpr std::array publishedMathlib{"Mathlib.Algebra.Order.BigOperators.Group.Finset",
                                             "Mathlib.Data.Fintype.Prod"};

/// What takes Mathlib's place where there is none.
inline constexpr std::string_view standInModule = "Advocate.Mathlib";

/// What `advocate tactic` writes. To read a file that imports it, only its syntax is needed.
inline constexpr std::string_view tacticModule = "Advocate";

/// `A/B.lean` for the module `A.B` and the extension `.lean`.
std::filesystem::path pathOf(std::string_view module, std::string_view extension = ".lean");

/// The module's file below the first of these folders that has one. A broken link counts.
std::optional<std::filesystem::path> fileBelow(std::span<const std::filesystem::path> folders,
                                               std::string_view module);

std::optional<std::string_view> builtInModule(std::string_view module);

/// A file of crosscheck/laws/, such as `Walk`. Generated texts are put together from these.
std::string_view proofText(std::string_view name);

/// All of our modules and proofs as one text, for the fingerprint of what is made from them.
std::string ownTexts();

bool isGameModule(std::string_view module);

/// Whether the first part of the module's name is `root`.
bool isBelow(std::string_view module, std::string_view root);
bool comesWithLean(std::string_view module);

/// The modules that the header of this text imports.
std::vector<std::string> importsOf(std::string_view text);

/// One of our texts, from the line after its last import.
std::string_view afterImports(std::string_view text);

/// One of our texts, such that a file which begins `module` can import it and see all of it.
std::string inModuleSystem(std::string_view text);

}  // namespace advocate::lean
