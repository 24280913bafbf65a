import NoReturn.Steps

/-!
# Freezing the obstacles

A nice Devil never burns a square that was outside one of the Angel's walls. So she would have made
the same walk if all his burns had been there from the start, and her steps can be retraced.
-/

namespace NoReturn
open AngelDevil

/-- The left half, and every square that is ever burned. -/
def frozen (D : DevilStrategy) : Set Point :=
  {v | v.1 < 0 ∨ ∃ n, some v ∈ (play wallAngel D n).burned}

theorem obstacle_frozen (D : DevilStrategy) (i : Nat) (v : Point) (full : v ∈ traceObstacles D i) :
    v ∈ frozen D := by
  rw [Proof.obstacles_at, Proof.obstacles_iff] at full
  exact full.imp_right fun burned => ⟨_, burned⟩

variable {D : DevilStrategy} {p : Nat} (nice : Nice p D) (wide : 2 ≤ p)
include nice wide

/-- Every wall of the walk stays on the boundary for ever. -/
theorem frozen_boundary (i : Nat) : IsBoundaryWall (frozen D) (wallTrace D i) := by
  obtain ⟨full, free⟩ := (Proof.boundary_iff ..).1 (Proof.stays_on_boundary D p nice wide i)
  refine (Proof.boundary_iff ..).2 ⟨obstacle_frozen D i _ full, ?_⟩
  rintro (left | ⟨n, burned⟩)
  · exact free ((Proof.obstacles_iff ..).2 (.inl left))
  · exact Proof.outside_is_spared D p nice wide i n burned

/-- The outside of a wall is never an obstacle. -/
theorem outside_free (i : Nat) : wallOutside (wallTrace D i) ∉ frozen D :=
  ((Proof.boundary_iff ..).1 (frozen_boundary nice wide i)).2

/-- Each wall determines the one before it, whatever the round. -/
theorem retrace (i : Nat) : previousWall (frozen D) (wallTrace D (i + 1)) = wallTrace D i := by
  rw [Proof.walk_steps, ← next_unchanged (obstacle_frozen D i) (outside_free nice wide (i + 1))]
  exact previous_next (frozen_boundary nice wide i)

end NoReturn
