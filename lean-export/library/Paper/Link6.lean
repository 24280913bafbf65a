import Paper.Link1
import Paper.Summary

/-!
# Theorem 4, link 6: every turn deletes a new square of the box

Σ_n wishes only for squares of the box: corners, and picks on its outer lines. When a wish is of no
use, it takes an undeleted square of the box instead.
-/

namespace SneakyAngel.PaperProofs

/-- A run of σ_n never picks a column twice. -/
theorem theorem4_new_square (n k : Nat) (x : Nat → Int) (hx : Columns x) :
    ¬Deleted n x k (sigma n x k) := by
  have step := step_summary hx n k
  rw [sigma_eq hx, deleted_iff hx]
  exact step.pick_new

section
variable {reentry : Reentry} {n k : Nat} {p : Nat → Square} {v : Square}

theorem mem_freeOrder (across : v.1.natAbs ≤ 10 * n) (up : v.2.natAbs ≤ 10 * n) :
    v ∈ freeOrder n := by
  obtain ⟨i, -, high, square⟩ :=
    rowByRow_onto (10 * n) (-(10 * n)) 0 (20 * n + 1) across (by omega) (by omega)
  rw [← Nat.mul_assoc] at high
  exact List.mem_map.mpr ⟨i, List.mem_range'_1.mpr ⟨Nat.zero_le i, Nat.zero_add _ ▸ high⟩, square⟩

theorem region_unit {side : Square} (beyond : region n v = some side) :
    side.1.natAbs ≤ 1 ∧ side.2.natAbs ≤ 1 := by
  have unit (a : Int) : a.sign.natAbs ≤ 1 := by rw [Int.natAbs_sign]; split <;> decide
  unfold region at beyond
  repeat' split at beyond
  all_goals cases beyond
  · exact ⟨Nat.zero_le 1, unit _⟩
  · exact ⟨unit _, Nat.zero_le 1⟩

/-- Every wish is in the box. -/
theorem wish_in_box (wished : freeWish reentry n p k = some v) : v ∈ freeOrder n := by
  unfold freeWish at wished
  split at wished
  · have ⟨across, up⟩ := Nat.max_le.mp (mem_corners.mp (List.mem_of_getElem? wished)).2
    exact mem_freeOrder across up
  obtain ⟨side, beyond, wished⟩ := Option.bind_eq_some_iff.mp wished
  have line {a : Int} (unit : a.natAbs ≤ 1) : (10 * n * a).natAbs ≤ 10 * n := by
    rw [Int.natAbs_mul]
    exact Nat.le_trans (Nat.mul_le_mul_left _ unit) (by omega)
  obtain ⟨inBox, wished⟩ := Option.ite_none_left_eq_some.mp wished
  split at wished <;> cases wished
  · exact mem_freeOrder (Nat.le_of_not_lt inBox) (line (region_unit beyond).2)
  · exact mem_freeOrder (line (region_unit beyond).1) (Nat.le_of_not_lt inBox)

/-- Each deletion of Σ_n is a square of the box that it has not deleted before. -/
theorem bigSigma_new (deletes : bigSigma reentry n p k = some v) :
    v ∈ freeOrder n ∧ ¬∃ j < k, bigSigma reentry n p j = some v :=
  have ⟨fresh, source⟩ := nextSquare_some deletes
  ⟨source.elim wish_in_box id, mt mem_deletions.mpr fresh⟩

end

end SneakyAngel.PaperProofs
