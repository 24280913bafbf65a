import Paper.Lemma8

/-!
# Lemma 10

σ_n captures the upward Angel. She lands `s + 1` moves after the position that the last deletion
saw, so a deleted radius of `s + 1` catches her. By the sharp Lemma 8, that takes `2s + 3` deletions
in stage one and `s + 2` in stage two.
-/

namespace SneakyAngel.PaperProofs

/-- If stage one is long enough, then from move `h + 2s + 2` on her column is always deleted. -/
theorem column_deleted {n s t : Nat} {x : Nat → Int} (hx : Columns x) (wide : 4 * s + 5 ≤ n)
    (late : (n + 1) / 2 + 2 * s + 2 ≤ t) : Deleted n x (t - s) (x t) := by
  obtain ⟨k, rfl⟩ : ∃ k, t = (n + 1) / 2 + k + 1 + s := ⟨t - ((n + 1) / 2 + 1 + s), by omega⟩
  have hidden : (x ((n + 1) / 2 + k + 1 + s) - x ((n + 1) / 2 + k)).natAbs ≤ s + 1 := by
    have := drift hx (k := (n + 1) / 2 + k) (m := (n + 1) / 2 + k + 1 + s) (by omega)
    omega
  rw [Nat.add_sub_cancel]
  refine lemma8_sharp n k x hx ?_ _ (Nat.le_trans hidden ?_) <;> clear hidden <;> omega

/-- For n ≥ 4s + 5, the square on which she reaches row `n` is deleted. -/
theorem lemma10_sharp (n s : Nat) (x : Nat → Int) (hx : Columns x) (h : 4 * s + 5 ≤ n) :
    Deleted n x (n - s) (x n) :=
  column_deleted hx h (by omega)

/-- The paper's bound is n ≥ 4s + 8. -/
theorem lemma10 (n s : Nat) (x : Nat → Int) (hx : Columns x) (h : s + 2 ≤ n / 2 / 2) :
    Deleted n x (n - s) (x n) :=
  lemma10_sharp n s x hx (by omega)

/-- σ_5 captures the upward Angel who hides nothing. -/
theorem sigma5_captures (x : Nat → Int) (hx : Columns x) : Deleted 5 x 5 (x 5) :=
  lemma10_sharp 5 0 x hx (by decide)

end SneakyAngel.PaperProofs
