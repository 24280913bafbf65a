/-
"Sneaky Angel and Devil Game": stage one of σ_n, which has ⌈n/2⌉ = (n + 1) / 2 deletions.
Deletion k + 1 sees the Angel's columns `x 0` to `x k`.
-/
import Definitions.Def_SneakyAngel_Sigma

namespace SneakyAngel

/-- Lemma 5: stage one deletes a block
For 1 ≤ k ≤ ⌈n/2⌉, the first k deletions of σ_n are k columns in steps of two, starting from the
least of them. -/
theorem lemma5 (n k : Nat) (x : Nat → Int) (hx : Columns x) (h1 : 1 ≤ k) (h2 : k ≤ (n + 1) / 2)
    (b : Int) : Deleted n x k b ↔ ∃ i < k, b = rowMin n x k + 2 * i := by sorry

/-- Lemma 5: the next move
After k ≥ 1 deletions, a further deletion of stage one lies two columns left of the block if the
Angel is seen at or left of its centre, and two columns right of it otherwise. -/
theorem lemma5_next_move (n k : Nat) (x : Nat → Int) (hx : Columns x) (h1 : 1 ≤ k)
    (h2 : k + 1 ≤ (n + 1) / 2) :
    sigma n x k =
      if 2 * x k ≤ rowMin n x k + rowMax n x k then rowMin n x k - 2 else rowMax n x k + 2 := by sorry

/-- Claim 6: the Angel stays under the block
For 1 ≤ k ≤ ⌈n/2⌉, the Angel's column after k moves is at most one column outside the span of the
first k deletions of σ_n. -/
theorem claim6 (n k : Nat) (x : Nat → Int) (hx : Columns x) (h1 : 1 ≤ k) (h2 : k ≤ (n + 1) / 2) :
    rowMin n x k - 1 ≤ x k ∧ x k ≤ rowMax n x k + 1 := by sorry

/-- Lemma 7: the block is centred on the last seen column
For 1 ≤ k ≤ ⌈n/2⌉, the midpoint of the first k deletions of σ_n is within 1 of the column that the
last of them saw. Both sides are doubled, to stay in the integers. -/
theorem lemma7 (n k : Nat) (x : Nat → Int) (hx : Columns x) (h1 : 1 ≤ k) (h2 : k ≤ (n + 1) / 2) :
    (rowMin n x k + rowMax n x k - 2 * x (k - 1)).natAbs ≤ 2 := by sorry

/-- Lemma 7: how a deletion moves the centre
After k ≥ 1 deletions, a further deletion of stage one moves the midpoint c of the block so that its
distance from the column x that this deletion saw is ||c - x| - 1|. All distances are doubled. -/
theorem lemma7_distance_sharp (n k : Nat) (x : Nat → Int) (hx : Columns x) (h1 : 1 ≤ k)
    (h2 : k + 1 ≤ (n + 1) / 2) :
    (rowMin n x (k + 1) + rowMax n x (k + 1) - 2 * x k).natAbs =
      (((rowMin n x k + rowMax n x k - 2 * x k).natAbs : Int) - 2).natAbs := by sorry

/-- Lemma 7: the block is near the hidden Angel
For 1 ≤ k ≤ ⌈n/2⌉, the midpoint of the first k deletions of σ_n is within s + 1 of the column on
which an s-sneaky Angel then stands. Both sides are doubled, to stay in the integers. -/
theorem lemma7_hidden (n k s : Nat) (x : Nat → Int) (hx : Columns x) (h1 : 1 ≤ k)
    (h2 : k ≤ (n + 1) / 2) :
    (rowMin n x k + rowMax n x k - 2 * x (k - 1 + s)).natAbs ≤ 2 * (s + 1) := by sorry

end SneakyAngel
