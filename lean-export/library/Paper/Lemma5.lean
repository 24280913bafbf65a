import Paper.Summary

/-!
# Lemma 5

Stage one deletes a block of consecutive even columns. The block and its neighbours are closed, and
the Angel is always seen near its centre, so each deletion adds a column at one end of it.
-/

namespace SneakyAngel.PaperProofs

/-- The centre of the block after `k` deletions. -/
def blockCentre (n : Nat) (x : Nat → Int) (k : Nat) : Int := centre (summary n x k)

section
variable {n k : Nat} {x : Nat → Int}

/-- A block of `k` columns reaches `k - 1` to each side of its centre. -/
theorem block_ends (hx : Columns x) (h1 : 1 ≤ k) (h2 : k ≤ (n + 1) / 2) :
    rowMin n x k = blockCentre n x k - k + 1 ∧ rowMax n x k = blockCentre n x k + k - 1 := by
  have early : k ≤ half n := Int.ofNat_le.mpr h2
  have started : (k : Int) ≠ 0 := by omega
  simp only [rowMin_eq hx, rowMax_eq hx, least, greatest, if_neg started, if_pos early]
  exact block_early early

/-- The block grows towards her, and leftwards if she is at its centre. -/
theorem block_grows (hx : Columns x) (h1 : 1 ≤ k) (h2 : k + 1 ≤ (n + 1) / 2) :
    (x k ≤ blockCentre n x k ∧ sigma n x k = blockCentre n x k - k - 1 ∧
      blockCentre n x (k + 1) = blockCentre n x k - 1) ∨
    (blockCentre n x k < x k ∧ sigma n x k = blockCentre n x k + k + 1 ∧
      blockCentre n x (k + 1) = blockCentre n x k + 1) := by
  rw [sigma_eq hx]
  have early : k < half n := Int.ofNat_lt.mpr h2
  rcases pick_early (s := summary n x k) (x := x k) early with first | leftwards | rightwards
  · omega
  · exact .inl leftwards.2
  · exact .inr rightwards.2

end

/-- The first `k` deletions of stage one are `k` columns in steps of two. -/
theorem lemma5 (n k : Nat) (x : Nat → Int) (hx : Columns x) (h1 : 1 ≤ k) (h2 : k ≤ (n + 1) / 2)
    (b : Int) : Deleted n x k b ↔ ∃ i < k, b = rowMin n x k + 2 * i := by
  have early : k ≤ half n := Int.ofNat_le.mpr h2
  have holds := invariant_summary hx n k
  have even := ((holds.even_early early).resolve_left (by omega)).2
  rw [deleted_iff hx, holds.isDeleted_early early, (block_ends hx h1 h2).1, blockCentre]
  generalize centre (summary n x k) = c at even ⊢
  constructor
  · rintro ⟨above, below, parity⟩
    obtain ⟨i, place⟩ := Int.eq_ofNat_of_zero_le (a := (b - (c - k + 1)) / 2) (by omega)
    exact ⟨i, by omega, by omega⟩
  · rintro ⟨i, less, place⟩
    exact ⟨by omega, by omega, by omega⟩

/-- The formula for the next deletion. -/
theorem lemma5_next_move (n k : Nat) (x : Nat → Int) (hx : Columns x) (h1 : 1 ≤ k)
    (h2 : k + 1 ≤ (n + 1) / 2) :
    sigma n x k =
      if 2 * x k ≤ rowMin n x k + rowMax n x k then rowMin n x k - 2 else rowMax n x k + 2 := by
  have ends := block_ends hx h1 (Nat.le_of_succ_le h2)
  have grows := block_grows hx h1 h2
  split <;> omega

end SneakyAngel.PaperProofs
