
set_option linter.unusedSimpArgs false

open AngelDevil in
local macro "by_definition " name:ident : tactic => `(tactic| first
  | ((rw [$name:ident] <;> simp [initialWall, start]); done)
  | (simp [$name:ident, sideNeighbor, tangentSide, oppositeSide, origin, initial, step, neighbor,
      outside, next, previous, start] <;> grind)
  | rfl)
