import Laws

/-!
# One step along a wall

A wall is a unit edge, walked with the obstacle on the left. Each wall starts at the corner where
the last one ended, and a step along a boundary can be undone.
-/

namespace NoReturn
open AngelDevil

/-- Where a wall starts. The corner `(x, y)` is at the bottom left of the square `(x, y)`. -/
def corner (w : Wall) : Int × Int :=
  (w.1.1 + (if w.2.2 then 0 else 1), w.1.2 + (if w.2.1 = w.2.2 then 0 else 1))

/-- Whichever way the walk turns, the next wall starts where this one ends. -/
theorem corner_next (B : Set Point) (w : Wall) :
    corner (nextWall B w) = sideNeighbor (corner w) (tangentSide w.2) := by
  obtain ⟨-, eq⟩ | ⟨-, -, eq⟩ | ⟨-, -, eq⟩ := Proof.next_cases B w <;> rw [eq] <;>
    obtain ⟨⟨x, y⟩, _ | _, _ | _⟩ := w <;>
    simp [corner, Proof.neighbor_eq, Proof.tangent_eq, Proof.opposite_eq]

/-- Going out by one side and back by the facing side leads nowhere. -/
theorem neighbor_back (v : Point) (d : SquareSide) :
    sideNeighbor (sideNeighbor v d) (oppositeSide d) = v := by
  obtain ⟨_ | _, _ | _⟩ := d <;> simp [Proof.neighbor_eq, Proof.opposite_eq]

/-- On a boundary, `previousWall` undoes `nextWall`. -/
theorem previous_next {B : Set Point} {w : Wall} (on : IsBoundaryWall B w) :
    previousWall B (nextWall B w) = w := by
  obtain ⟨full, free⟩ := (Proof.boundary_iff B w).1 on
  have ⟨left, right⟩ : oppositeSide (tangentSide (tangentSide w.2)) = w.2 ∧
      tangentSide (oppositeSide (tangentSide w.2)) = w.2 := by
    obtain ⟨_, _ | _, _ | _⟩ := w <;> exact ⟨rfl, rfl⟩
  have back := Proof.previous_cases B (nextWall B w)
  obtain ⟨-, eq⟩ | ⟨-, -, eq⟩ | ⟨ahead, -, eq⟩ := Proof.next_cases B w <;> rw [eq] at back ⊢
  · simpa [Proof.Follows, left, free] using back
  · simpa [Proof.Follows, neighbor_back, full, free] using back
  · simpa [Proof.Follows, right, neighbor_back, ahead, full] using back

/-- More obstacles do not change a step, so long as they spare the square where it arrives. -/
theorem next_unchanged {B C : Set Point} {w : Wall} (more : ∀ v ∈ B, v ∈ C)
    (spared : wallOutside (nextWall B w) ∉ C) : nextWall C w = nextWall B w := by
  rw [Proof.next_eq C]
  obtain ⟨-, eq⟩ | ⟨ahead, -, eq⟩ | ⟨ahead, diagonal, eq⟩ := Proof.next_cases B w <;>
    rw [eq] at spared ⊢
  · exact if_pos spared
  · exact (if_neg (not_not_intro (more _ ahead))).trans (if_pos spared)
  · exact (if_neg (not_not_intro (more _ ahead))).trans (if_neg (not_not_intro (more _ diagonal)))

end NoReturn
