import Paper.Lemma10
import Paper.Link4

/-!
# Theorem 4, link 5: the outer line is guarded

From the first line of a region she needs n - 1 moves or more to reach its outer line. That is one
fewer than in Lemma 11, which is why Σ_n needs n ≥ 4s + 6 where σ̂_n needs n ≥ 4s + 5.
-/

namespace SneakyAngel.PaperProofs

/-- For n ≥ 4s + 6, her column is among the picks on every move from the (n - 1)-th on. -/
theorem theorem4_side_guarded (n s t : Nat) (x : Nat → Int) (hx : Columns x) (h : 4 * s + 6 ≤ n)
    (late : n - 1 ≤ t) : Deleted n x (t - s) (x t) :=
  column_deleted hx (by omega) (by omega)

/-- If she keeps to the cross and lands on an outer line, she is caught. -/
theorem caught_on_outer_line {n s t : Nat} {p : Nat → Int × Int} (h : 4 * s + 6 ≤ n) (king : King p)
    (cross : ∀ u ≤ t, InCross n (p u)) (side : Side) (outer : side.depth (p t) = 10 * n) :
    Caught n s p t := by
  have inBox : (side.along (p t)).natAbs ≤ 10 * n := by
    have now := cross t (Nat.le_refl t)
    cases side <;> simp only [InCross, Side.depth, Side.along] at now outer ⊢ <;> omega
  obtain ⟨entry, length, rfl, visit⟩ := last_entry king side cross (by omega)
  have ⟨late, slow⟩ := visit.slow king
  obtain ⟨k, inTime, picked⟩ := deleted_iff_picked.mp
    (theorem4_side_guarded n s length _ (king.sinceEntry side entry) h (by omega))
  obtain ⟨j, earlier, deleted⟩ := visit.pick_deleted (k := k) (by omega) (by omega) outer inBox
    (by rw [picked]; exact (Int.sub_add_cancel ..).symm)
  exact ⟨j, by omega, deleted⟩

end SneakyAngel.PaperProofs
