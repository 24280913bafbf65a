import Advocate.Mathlib
import Definitions.Def_AngelDevil_Game

/-!
The four sides of a square, and the outline of a set of squares, under the names of Yuxuan Xu's
formalisation on Prove2Me.
-/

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

/-- The sides of `v` that face no square of `s`. It need not be in `s` itself. -/
def exposedSides (s : Finset Point) (v : Point) : Finset SquareSide :=
  Finset.filter (sideNeighbor v · ∉ s) Finset.univ

/-- Each square of `s`, paired with each of its exposed sides. -/
def boundaryWalls (s : Finset Point) : Finset (Point × SquareSide) :=
  (s ×ˢ Finset.univ).filter fun wall => sideNeighbor wall.1 wall.2 ∉ s

/-- The length of the outline, which also runs round each hole. -/
def squarePerimeter (s : Finset Point) : Nat := s.sum fun square => (exposedSides s square).card

/-- `s` is in one piece. Squares that touch only at a corner are not joined. -/
def SquaresConnected (s : Finset Point) : Prop :=
  let joined (u v : Point) := u ∈ s ∧ v ∈ s ∧ SquareAdjacent u v
  s.Nonempty ∧ ∀ start ∈ s, ∀ finish ∈ s, Relation.ReflTransGen joined start finish

end AngelDevil
