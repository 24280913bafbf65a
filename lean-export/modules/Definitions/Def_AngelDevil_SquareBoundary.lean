import Advocate.Mathlib
import Definitions.Def_AngelDevil_Game

/-! The four sides of a square, under the names of Yuxuan Xu's formalisation on Prove2Me. -/

namespace AngelDevil

/-- Whether the side faces along the y axis, and whether it faces the negative way. -/
abbrev SquareSide := Bool × Bool

def sideNeighbor (v : Point) (d : SquareSide) : Point :=
  match d with
  | (false, false) => (v.1 + 1, v.2)
  | (false, true) => (v.1 - 1, v.2)
  | (true, false) => (v.1, v.2 + 1)
  | (true, true) => (v.1, v.2 - 1)

def oppositeSide (d : SquareSide) : SquareSide :=
  match d with
  | (vertical, negative) => (vertical, !negative)

def SquareAdjacent (u v : Point) : Prop := (v.1 - u.1).natAbs + (v.2 - u.2).natAbs = 1

end AngelDevil
