import Paper.Filling
import Paper.King
import Paper.Lemma10

/-!
# Lemma 11

σ̂_n catches the sideways Angel. She needs `n` moves or more to reach row `n`, and by then σ_n has
always picked her column. If she stays below that row instead, σ̂_n fills the rectangle around her.
-/

namespace SneakyAngel.PaperProofs

/-- For n ≥ 4s + 5, her column is among the picks on every move from the `n`-th on. -/
theorem lemma11_sharp (n s t : Nat) (x : Nat → Int) (hx : Columns x) (h : 4 * s + 5 ≤ n)
    (late : n ≤ t) : Deleted n x (t - s) (x t) :=
  column_deleted hx h (by omega)

/-- The paper's bound is n ≥ 4s + 8. -/
theorem lemma11 (n s t : Nat) (x : Nat → Int) (hx : Columns x) (h : s + 2 ≤ n / 2 / 2)
    (late : n ≤ t) : Deleted n x (t - s) (x t) :=
  lemma11_sharp n s t x hx (by omega) late

section
variable {n m s t : Nat} {p : Nat → Int × Int}

/-- Whenever she lands on row `n` between the walls, that square is deleted. -/
theorem top_row_deleted (h : 4 * s + 5 ≤ n) (king : King p) (between : (p t).1.natAbs < m)
    (top : (p t).2 = n) : ∃ j, j + s < t ∧ sigmaHat n m (fun i => (p i).1) j = some (p t) := by
  have late : n ≤ t := by
    have climb := drift king.rows (Nat.zero_le t)
    have origin : (p 0).2 = 0 := king.rows.1
    omega
  obtain ⟨k, inTime, picked⟩ := deleted_iff_picked.mp (lemma11_sharp n s t _ king.columns h late)
  have wished : sidewaysWish n m (fun i => (p i).1) k = some (p t) := by
    rw [sidewaysWish, picked, if_pos between, ← top]
  obtain ⟨j, earlier, deleted⟩ := wish_granted (sidewaysOrder n m) wished
  exact ⟨j, by omega, deleted⟩

theorem mem_sidewaysOrder {v : Square} (between : v.1.natAbs < m) (rows : 0 ≤ v.2 ∧ v.2 ≤ n) :
    v ∈ sidewaysOrder n m := by
  have width : 2 * m - 1 = 2 * (m - 1) + 1 := by omega
  simp only [sidewaysOrder, List.mem_map, List.mem_range'_1, width, Nat.zero_le, true_and,
    Nat.zero_add]
  by_cases top : v.2 = n
  · obtain ⟨i, -, high, square⟩ :=
      rowByRow_onto (m - 1) n 0 1 (v := v) (by omega) (by omega) (by omega)
    exact ⟨i, Nat.lt_of_lt_of_le high (Nat.mul_le_mul_left _ (Nat.succ_pos n)),
      (if_pos (by omega)).trans square⟩
  · obtain ⟨i, low, high, square⟩ :=
      rowByRow_onto (m - 1) (-1) 1 (n + 1) (v := v) (by omega) (by omega) (by omega)
    exact ⟨i, high, (if_neg (by omega)).trans square⟩

/-- The first (2m - 1)(n + 1) deletions fill the rectangle. -/
theorem rectangle_deleted (x : Nat → Int) {v : Square} (between : v.1.natAbs < m)
    (rows : 0 ≤ v.2 ∧ v.2 ≤ n) : ∃ j < (2 * m - 1) * (n + 1), sigmaHat n m x j = some v := by
  have within (k : Nat) (w : Square) (wished : sidewaysWish n m x k = some w) :
      w ∈ sidewaysOrder n m := by
    obtain ⟨between, same⟩ := Option.ite_none_right_eq_some.mp wished
    cases same
    exact mem_sidewaysOrder between ⟨Int.natCast_nonneg n, Int.le_refl _⟩
  have size : (sidewaysOrder n m).length = (2 * m - 1) * (n + 1) := by
    rw [sidewaysOrder, List.length_map, List.length_range']
  exact size ▸ order_deleted within (mem_sidewaysOrder between rows)

/-- She is caught within (2m - 1)(n + 1) + s moves, and before she has passed row `n`. -/
theorem sideways_caught_in_time (h : 4 * s + 5 ≤ n) (king : King p)
    (above : ∀ t, 0 ≤ (p t).2) (between : ∀ t, (∀ u ≤ t, (p u).2 ≤ n) → (p t).1.natAbs < m) :
    ∃ t ≤ (2 * m - 1) * (n + 1) + s, (∀ u ≤ t, (p u).2 ≤ n) ∧
      ∃ j, j + s < t ∧ sigmaHat n m (fun i => (p i).1) j = some (p t) := by
  have reaches (last : Nat) :
      (∀ u ≤ last, (p u).2 ≤ n) ∨ ∃ t ≤ last, (∀ u ≤ t, (p u).2 ≤ n) ∧ (p t).2 = n := by
    induction last with
    | zero => exact .inl fun u first => Nat.le_zero.mp first ▸ king.1 ▸ Int.natCast_nonneg n
    | succ last ih =>
      obtain below | ⟨t, early, reached⟩ := ih
      · by_cases top : (p last).2 = n
        · exact .inr ⟨last, Nat.le_succ _, below, top⟩
        have move := (king.2 last).2.2
        have before := below last (Nat.le_refl _)
        exact .inl fun u le => (Nat.le_add_one_iff.mp le).elim (below u) (by rintro rfl; omega)
      · exact .inr ⟨t, Nat.le_succ_of_le early, reached⟩
  obtain below | ⟨t, early, below, top⟩ := reaches ((2 * m - 1) * (n + 1) + s)
  · obtain ⟨j, inTime, deleted⟩ := rectangle_deleted (fun i => (p i).1) (between _ below)
      ⟨above _, below _ (Nat.le_refl _)⟩
    exact ⟨_, Nat.le_refl _, below, j, Nat.add_lt_add_right inTime s, deleted⟩
  · exact ⟨t, early, below, top_row_deleted h king (between t below) top⟩

end

/-- Lemma 11 as a game: for n ≥ 4s + 5, a sideways Angel lands on a square that σ̂_n has deleted. -/
theorem sideways_caught (n m s : Nat) (h : 4 * s + 5 ≤ n) (p : Nat → Int × Int) (king : King p)
    (rises : ∀ t, (p t).2 ≤ (p (t + 1)).2) (between : ∀ t, (p t).1.natAbs < m) :
    ∃ t j, j + s < t ∧ sigmaHat n m (fun i => (p i).1) j = some (p t) := by
  have above (t : Nat) : 0 ≤ (p t).2 := by
    induction t with
    | zero => exact Int.le_of_eq king.rows.1.symm
    | succ t ih => exact Int.le_trans ih (rises t)
  obtain ⟨t, -, -, caught⟩ := sideways_caught_in_time h king above fun t _ => between t
  exact ⟨t, caught⟩

end SneakyAngel.PaperProofs
