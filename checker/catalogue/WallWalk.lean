import Definitions.Def_AngelDevil_WallWalk

/-! Claims about the wall walk of Máthé's power-two Angel, in the names of Yuxuan Xu's
formalisation on Prove2Me. -/

namespace AngelDevil

/-- The walk never returns to its first wall

Against a Devil that is nice for power two, no wall after the first is the initial wall. -/
theorem no_return (D : DevilStrategy) (nice : Nice 2 D) (i : Nat) (later : 0 < i) :
    wallTrace D i ≠ initialWall := by sorry

/-- A step back undoes a step forward

From a boundary wall of any set of obstacles, one step forward and one step back lead to the same
wall. -/
theorem previous_undoes_next (B : Set Point) (w : Wall) (h : IsBoundaryWall B w) :
    previousWall B (nextWall B w) = w := by sorry

/-- A step forward undoes a step back

From a boundary wall of any set of obstacles, one step back and one step forward lead to the same
wall. -/
theorem next_undoes_previous (B : Set Point) (w : Wall) (h : IsBoundaryWall B w) :
    nextWall B (previousWall B w) = w := by sorry

/-- A step forward stays on the boundary

The wall after a boundary wall is a boundary wall of the same obstacles. -/
theorem next_is_boundary (B : Set Point) (w : Wall) (h : IsBoundaryWall B w) :
    IsBoundaryWall B (nextWall B w) := by sorry

/-- A step back stays on the boundary

The wall before a boundary wall is a boundary wall of the same obstacles. -/
theorem previous_is_boundary (B : Set Point) (w : Wall) (h : IsBoundaryWall B w) :
    IsBoundaryWall B (previousWall B w) := by sorry

/-- A step moves the outside square by at most one

Whatever the obstacles and the wall, one transition changes each coordinate of the outside square by
at most one. -/
theorem outside_moves_by_one (B : Set Point) (w : Wall) :
    Jump 1 (wallOutside w) (wallOutside (nextWall B w)) := by sorry

end AngelDevil
