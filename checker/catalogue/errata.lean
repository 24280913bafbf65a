/-
"Sneaky Angel and Devil Game": steps of its proofs that are false as written, and bounds that cannot
be improved. Each is stated negatively, so that a check must find its witness.
-/
import Definitions.Def_SneakyAngel_Sigma

namespace SneakyAngel

/-- Twice the midpoint of the first k deletions. -/
def twiceCentre (n : Nat) (x : Nat → Int) (k : Nat) : Int := rowMin n x k + rowMax n x k

def signum (a : Int) : Int := if a < 0 then -1 else if a = 0 then 0 else 1

/-- Proof of Lemma 7: the sign identity fails
In stage one, a deletion does not always move the centre of the block in the direction of the column
that it saw: the centre also moves when that column is the centre. -/
theorem lemma7_sign_fails :
    ¬∀ (n k : Nat) (x : Nat → Int), Columns x → 1 ≤ k → k + 1 ≤ (n + 1) / 2 →
      signum (twiceCentre n x (k + 1) - twiceCentre n x k) =
        -signum (twiceCentre n x k - 2 * x k) := by sorry

/-- Proof of Lemma 7: the equation for the new distance fails
In stage one, the distance from the centre of the block to the column just seen does not always fall
by as much as the centre moves. -/
theorem lemma7_distance_fails :
    ¬∀ (n k : Nat) (x : Nat → Int), Columns x → 1 ≤ k → k + 1 ≤ (n + 1) / 2 →
      ((twiceCentre n x (k + 1) - 2 * x k).natAbs : Int) =
        (twiceCentre n x k - 2 * x k).natAbs -
          (twiceCentre n x (k + 1) - twiceCentre n x k).natAbs := by sorry

/-- Proof of Lemma 8: the two centres can be 2 apart
For the n that Lemma 8 is about, the Angel's column after ⌈n/2⌉ moves is not always within 1 of the
centre of the block. -/
theorem lemma8_centres_fails :
    ¬∀ (n : Nat) (x : Nat → Int), Columns x → 2 ≤ n / 2 / 2 →
      (twiceCentre n x ((n + 1) / 2) - 2 * x ((n + 1) / 2)).natAbs ≤ 2 := by sorry

/-- Proof of Lemma 8: the deletions of stage two need not span 2k
Already for k = 2, the least and the greatest of the first k + 1 deletions of stage two are not
always 2k apart. -/
theorem lemma8_span_fails :
    ¬∀ (n : Nat) (x : Nat → Int), Columns x → 2 ≤ n / 2 / 2 →
      let a := sigma n x ((n + 1) / 2)
      let b := sigma n x ((n + 1) / 2 + 1)
      let c := sigma n x ((n + 1) / 2 + 2)
      max a (max b c) - min a (min b c) = 4 := by sorry

/-- Proof of Lemma 10: a radius of s is not enough
Already for s = 0, and with n as great as 4, σ_n can have deleted every column within s of the last
one that it saw, and the Angel still lands on an undeleted square of row n. -/
theorem lemma10_radius_fails :
    ¬∀ (n : Nat) (x : Nat → Int), Columns x → 4 ≤ n → Deleted n x n (x (n - 1)) →
      Deleted n x n (x n) := by sorry

/-- Lemma 8: the radius k cannot be raised
Let h = ⌈n/2⌉ and 1 ≤ k < ⌊(h - 1)/2⌋. After h + k + 1 deletions, σ_n has not always deleted every
column within k + 1 of the Angel's column after h + k moves. -/
theorem lemma8_wider_fails :
    ¬∀ (n k : Nat) (x : Nat → Int) (b : Int), Columns x → 1 ≤ k → k < ((n + 1) / 2 - 1) / 2 →
      (b - x ((n + 1) / 2 + k)).natAbs ≤ k + 1 → Deleted n x ((n + 1) / 2 + k + 1) b := by sorry

/-- Remark 9: the radius ⌊(h - 1)/2⌋ cannot be raised
Let h = ⌈n/2⌉ ≥ 3 and k > ⌊(h - 1)/2⌋. After h + k + 1 deletions, σ_n has not always deleted every
column within ⌊(h - 1)/2⌋ + 1 of the Angel's column after h + k moves. -/
theorem remark9_wider_fails :
    ¬∀ (n k : Nat) (x : Nat → Int) (b : Int), Columns x → 5 ≤ n → ((n + 1) / 2 - 1) / 2 < k →
      (b - x ((n + 1) / 2 + k)).natAbs ≤ ((n + 1) / 2 - 1) / 2 + 1 →
      Deleted n x ((n + 1) / 2 + k + 1) b := by sorry

/-- Lemma 10: n = 4s + 4 is not enough
For some s and n ≥ 4s + 4, an s-sneaky upward Angel lands on a square of row n that σ_n has not
deleted. -/
theorem lemma10_one_less_fails :
    ¬∀ (n s : Nat) (x : Nat → Int), Columns x → 4 * s + 4 ≤ n →
      Deleted n x (n - s) (x n) := by sorry

/-- Theorem 4: n = 4s + 5 does not guard a side
For some s and n ≥ 4s + 5, an s-sneaky Angel with n - 1 rows to go lands on a column that a fresh run
of σ_n has not picked. -/
theorem theorem4_one_less_fails :
    ¬∀ (n s : Nat) (x : Nat → Int), Columns x → 4 * s + 5 ≤ n →
      Deleted n x (n - 1 - s) (x (n - 1)) := by sorry

end SneakyAngel
