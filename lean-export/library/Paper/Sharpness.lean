import Paper.Route

/-!
# Bounds that cannot be improved

The radius of the sharp Lemma 8, the bound 4s + 5 of Lemma 10 and the bound 4s + 6 of link 5 each
fail if they are changed by 1.
-/

namespace SneakyAngel.PaperProofs

/-- σ_9 deletes 0, -2, 2, -4, 4, -1, 1. It last saw her at 1, and 3 is open. -/
theorem lemma8_wider_fails :
    ¬∀ (n k : Nat) (x : Nat → Int) (b : Int), Columns x → 1 ≤ k → k < ((n + 1) / 2 - 1) / 2 →
      (b - x ((n + 1) / 2 + k)).natAbs ≤ k + 1 → Deleted n x ((n + 1) / 2 + k + 1) b := fun claim =>
  absurd (claim 9 1 _ 3 (route_columns [0, 0, 0, 0, 0, 0, 1]) (by decide) (by decide)
    (by decide +kernel)) (by decide +kernel)

/-- σ_5 deletes 0, -2, 2, -1, 1, 3. It last saw her at 2, and 4 is open. -/
theorem remark9_wider_fails :
    ¬∀ (n k : Nat) (x : Nat → Int) (b : Int), Columns x → 5 ≤ n → ((n + 1) / 2 - 1) / 2 < k →
      (b - x ((n + 1) / 2 + k)).natAbs ≤ ((n + 1) / 2 - 1) / 2 + 1 →
      Deleted n x ((n + 1) / 2 + k + 1) b := fun claim =>
  absurd (claim 5 2 _ 4 (route_columns [0, 0, 0, 0, 1, 2]) (by decide) (by decide)
    (by decide +kernel)) (by decide +kernel)

/-- σ_4 deletes 0, -2, 1, 2, and she lands on 3. -/
theorem lemma10_one_less_fails :
    ¬∀ (n s : Nat) (x : Nat → Int), Columns x → 4 * s + 4 ≤ n →
      Deleted n x (n - s) (x n) := fun claim =>
  absurd (claim 4 0 _ (route_columns [0, 0, 1, 2, 3]) (by decide)) (by decide +kernel)

/-- σ_5 deletes 0, -2, 2, -1, and after four moves she is at 1. -/
theorem theorem4_one_less_fails :
    ¬∀ (n s : Nat) (x : Nat → Int), Columns x → 4 * s + 5 ≤ n →
      Deleted n x (n - 1 - s) (x (n - 1)) := fun claim =>
  absurd (claim 5 0 _ (route_columns [0, 0, 0, 0, 1]) (by decide)) (by decide +kernel)

end SneakyAngel.PaperProofs
