import Paper.Claim6

/-!
# Lemma 7

The centre of the block follows the Angel. A move takes her at most 2 from it, and the next deletion
brings it 1 nearer, unless she is exactly at the centre: then it goes 1 away. Either way it ends
within 1 of her. Distances are doubled here, so that `rowMin + rowMax` can stand for the centre.
-/

namespace SneakyAngel.PaperProofs

theorem twice_blockCentre {n k : Nat} {x : Nat → Int} (hx : Columns x) (h1 : 1 ≤ k)
    (h2 : k ≤ (n + 1) / 2) : rowMin n x k + rowMax n x k = 2 * blockCentre n x k := by
  have ends := block_ends hx h1 h2
  omega

/-- The centre is within 1 of the column last seen. -/
theorem lemma7 (n k : Nat) (x : Nat → Int) (hx : Columns x) (h1 : 1 ≤ k) (h2 : k ≤ (n + 1) / 2) :
    (rowMin n x k + rowMax n x k - 2 * x (k - 1)).natAbs ≤ 2 := by
  have near := centre_near hx h2
  rw [twice_blockCentre hx h1 h2]
  omega

/-- A deletion changes the distance `d` from the centre to the column that it sees to `|d - 1|`. -/
theorem lemma7_distance_sharp (n k : Nat) (x : Nat → Int) (hx : Columns x) (h1 : 1 ≤ k)
    (h2 : k + 1 ≤ (n + 1) / 2) :
    (rowMin n x (k + 1) + rowMax n x (k + 1) - 2 * x k).natAbs =
      (((rowMin n x k + rowMax n x k - 2 * x k).natAbs : Int) - 2).natAbs := by
  rw [twice_blockCentre hx h1 (Nat.le_of_succ_le h2),
    twice_blockCentre hx (Nat.le_add_left 1 k) h2]
  rcases block_grows hx h1 h2 with ⟨side, -, moved⟩ | ⟨side, -, moved⟩ <;> omega

/-- She has made `s` more moves than the Devil has seen, so the centre is within `s + 1` of her. -/
theorem lemma7_hidden (n k s : Nat) (x : Nat → Int) (hx : Columns x) (h1 : 1 ≤ k)
    (h2 : k ≤ (n + 1) / 2) :
    (rowMin n x k + rowMax n x k - 2 * x (k - 1 + s)).natAbs ≤ 2 * (s + 1) := by
  have near := centre_near hx h2
  have hidden := drift hx (Nat.le_add_right (k - 1) s)
  rw [twice_blockCentre hx h1 h2]
  omega

end SneakyAngel.PaperProofs
