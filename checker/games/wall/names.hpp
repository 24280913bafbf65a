// The wall game in the claim language, under the names of Yuxuan Xu's formalisation on Prove2Me.
#pragma once

#include "checker/language/builtin.hpp"
#include "checker/rules/wall.hpp"

namespace advocate::wall {

using language::Builtin, language::Kind, language::Module, language::truthValue, language::Type,
    language::Value, language::valueOf;

inline constexpr Module gameModule{"Definitions.Def_AngelDevil_Game", "AngelDevil"};
inline constexpr Module boundaryModule{"Definitions.Def_AngelDevil_SquareBoundary", "AngelDevil"};
inline constexpr Module walkModule{"Definitions.Def_AngelDevil_WallWalk", "AngelDevil"};

Type pointType();
Type sideType();
Type wallType();
inline Type burnType() { return {Kind::option, {pointType()}}; }
inline Type setType() { return {Kind::set, {pointType()}}; }
Type devilType();
Type angelType();  ///< Its one value is `wallAngel`.
Type stateType();  ///< A state is the number of rounds that lead to it.

inline Value valueOf(Side d) {
  return pairValue(truthValue(isVertical(d)), truthValue(isNegative(d)));
}
inline Value valueOf(Wall w) { return pairValue(valueOf(w.square), valueOf(w.side)); }
inline Side sideOf(const Value& d) {
  return advocate::sideOf(d.parts[0].number != 0, d.parts[1].number != 0);
}
inline Wall wallOf(const Value& w) { return {pointOf(w.parts[0]), sideOf(w.parts[1])}; }
std::vector<Burn> burnsOf(const Value& list);

const std::vector<Builtin>& builtins();

inline const Builtin& named(std::string_view name) {
  return *std::ranges::find(builtins(), name, &Builtin::name);
}

/// The wall game's rules and invariants as Lean text, which Z3 and Lean's kernel both work from.
/// Neither has a header. They need the walk's module imported, and its namespace open.
std::string_view rulesText();
std::string_view invariantsText();
std::string_view theoremsText();

}  // namespace advocate::wall
