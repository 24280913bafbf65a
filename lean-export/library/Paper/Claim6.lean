import Paper.Lemma5

/-!
# Claim 6

The Angel is never more than one column outside the block. She is within 2 of its centre, which is
enough once it has two columns; and the block of one column is where she started.
-/

namespace SneakyAngel.PaperProofs

/-- The centre is within 1 of the column last seen. This is part of the invariant. -/
theorem centre_near {n k : Nat} {x : Nat → Int} (hx : Columns x) (h2 : k ≤ (n + 1) / 2) :
    x (k - 1) - 1 ≤ blockCentre n x k ∧ blockCentre n x k ≤ x (k - 1) + 1 := by
  rw [← seen_summary (n := n) hx]
  exact (invariant_summary hx n k).centred (Int.ofNat_le.mpr h2)

/-- After `k` moves she is at most one column outside the first `k` deletions. -/
theorem claim6 (n k : Nat) (x : Nat → Int) (hx : Columns x) (h1 : 1 ≤ k) (h2 : k ≤ (n + 1) / 2) :
    rowMin n x k - 1 ≤ x k ∧ x k ≤ rowMax n x k + 1 := by
  have move := drift hx (Nat.sub_le k 1)
  have ends := block_ends hx h1 h2
  by_cases single : k = 1
  · have first : blockCentre n x 1 = x 0 :=
      ((pick_early (h := half n) (k := 0) (by rw [half_eq]; omega)).resolve_right
        fun later => later.elim (·.1 rfl) (·.1 rfl)).2.2
    subst single
    rw [Nat.sub_self] at move
    omega
  · have near := centre_near hx h2
    omega

end SneakyAngel.PaperProofs
