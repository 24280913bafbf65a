// The column path and σ_n in the claim language.
#pragma once

#include "checker/language/builtin.hpp"

namespace advocate::sigma {

using language::Builtin, language::Kind, language::Module, language::Type, language::Value,
    language::valueOf;

inline constexpr Module sigmaModule{"Definitions.Def_SneakyAngel_Sigma", "SneakyAngel"};
inline constexpr Module sidewaysModule{"Definitions.Def_SneakyAngel_Sideways", "SneakyAngel"};
inline constexpr Module freeModule{"Definitions.Def_SneakyAngel_Free", "SneakyAngel"};

Type pathType();
Type squareType();

/// The first is `x k`, the column of a path.
const std::vector<Builtin>& builtins();

}  // namespace advocate::sigma
