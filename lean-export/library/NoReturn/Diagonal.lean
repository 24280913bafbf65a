import NoReturn.Count

/-!
# The walk never returns

The argument is the count of the perimeter in András Máthé's "The Angel of power 2 wins"
(Combinatorics, Probability and Computing 16, 2007). The definitions' names are Yuxuan Xu's.

Máthé closes the walk into a cycle round a tall column. We count only the west and south sides,
which needs no cycle. Along those, `y - x` falls by 1, and along the others it rises by 1. While the
walls are distinct, at most half of them are west or south sides, so she stays on or above the
diagonal `y = x`, and away from her start. And the first wall to be repeated could only be the
initial one, since steps can be retraced.
-/

namespace NoReturn
open AngelDevil

/-- `y - x` falls along each west or south side, and rises along each of the others. -/
theorem balance (D : DevilStrategy) (i : Nat) :
    (corner (wallTrace D i)).2 - (corner (wallTrace D i)).1 =
      i - 2 * ((walls D i).countP southOrWest : Nat) := by
  induction i with
  | zero => rfl
  | succ i earlier =>
    rw [Proof.walk_steps, corner_next, walls_succ, List.countP_append, List.countP_singleton]
    generalize wallTrace D i = w at earlier ⊢
    obtain ⟨v, _ | _, _ | _⟩ := w <;>
      simp [southOrWest, Proof.neighbor_eq, Proof.tangent_eq] <;> omega

/-- A wall that faces the right half, with neither end below the diagonal, ends above the axis. -/
theorem ends_above_axis {B : Set Point} {w : Wall} (right : ¬(wallOutside w).1 < 0)
    (start : (corner w).1 ≤ (corner w).2)
    (finish : (corner (nextWall B w)).1 ≤ (corner (nextWall B w)).2) :
    0 < (corner (nextWall B w)).2 := by
  rw [corner_next] at finish ⊢
  obtain ⟨⟨x, y⟩, _ | _, _ | _⟩ := w <;>
    simp [corner, Proof.outside_eq, Proof.neighbor_eq, Proof.tangent_eq] at right start finish ⊢ <;>
    omega

variable {D : DevilStrategy} {p : Nat} (nice : Nice p D) (wide : 2 ≤ p)
include nice wide

/-- While the walls are distinct, `y - x` has fallen at most as often as it has risen. -/
theorem above_diagonal_of_distinct {i : Nat} (distinct : Distinct D i) :
    (corner (wallTrace D i)).1 ≤ (corner (wallTrace D i)).2 := by
  have := balance D i
  have := few_southOrWest nice wide distinct
  omega

/-- The wall after one or more distinct walls starts above the axis. -/
theorem above_axis_of_distinct {i : Nat} (distinct : Distinct D (i + 1)) :
    0 < (corner (wallTrace D (i + 1))).2 :=
  ends_above_axis (fun left => outside_free nice wide i (.inl left))
    (above_diagonal_of_distinct nice wide fun j early => distinct j (Nat.lt_succ_of_lt early))
    (above_diagonal_of_distinct nice wide distinct)

/-- A first repeat would start above the axis, so it is not the initial wall. Any other wall has one
before it, which would have been repeated a step sooner. -/
theorem always_distinct (n : Nat) : Distinct D n := by
  induction n with
  | zero => exact nofun
  | succ n earlier =>
    intro j early i before same
    obtain sooner | rfl := Nat.lt_succ_iff_lt_or_eq.1 early
    · exact earlier j sooner i before same
    match i, j with
    | 0, j + 1 =>
      have above := above_axis_of_distinct nice wide earlier
      rw [← same, Proof.walk_starts] at above
      exact absurd above (by decide)
    | i + 1, j + 1 =>
      refine earlier j (Nat.lt_succ_self j) i (Nat.lt_of_succ_lt_succ before) ?_
      rw [← retrace nice wide i, same, retrace nice wide j]

/-- No wall starts below the diagonal. -/
theorem above_diagonal (i : Nat) : (corner (wallTrace D i)).1 ≤ (corner (wallTrace D i)).2 :=
  above_diagonal_of_distinct nice wide (always_distinct nice wide i)

/-- Every wall of positive index starts above the axis. -/
theorem above_axis {i : Nat} (later : 0 < i) : 0 < (corner (wallTrace D i)).2 :=
  match i with
  | i + 1 => above_axis_of_distinct nice wide (always_distinct nice wide (i + 1))

/-- No wall is walked twice. -/
theorem no_repeat {i j : Nat} (same : wallTrace D i = wallTrace D j) : i = j := by
  obtain before | equal | after := Nat.lt_trichotomy i j
  · exact absurd same (always_distinct nice wide _ j (Nat.lt_succ_self j) i before)
  · exact equal
  · exact absurd same.symm (always_distinct nice wide _ i (Nat.lt_succ_self i) j after)

end NoReturn
