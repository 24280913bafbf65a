/-
"Sneaky Angel and Devil Game": stage two of σ_n, and the capture of the upward Angel.
The paper's bound ⌊⌊n/2⌋/2⌋ - 2 ≥ s is written `s + 2 ≤ n / 2 / 2`, which is n ≥ 4s + 8.
-/
import Definitions.Def_SneakyAngel_Sigma

namespace SneakyAngel

/-- Lemma 8: a solid run grows above the Angel
Let h = ⌈n/2⌉ and 2 ≤ k ≤ ⌊⌊n/2⌋/2⌋. After h + k + 1 deletions, σ_n has deleted every column within
k - 2 of the Angel's column after h + k moves. -/
theorem lemma8 (n k : Nat) (x : Nat → Int) (hx : Columns x) (h1 : 2 ≤ k) (h2 : k ≤ n / 2 / 2)
    (b : Int) (near : (b - x ((n + 1) / 2 + k)).natAbs ≤ k - 2) :
    Deleted n x ((n + 1) / 2 + k + 1) b := by sorry

/-- Lemma 8 and Remark 9 with the best radius
Let n ≥ 1 and h = ⌈n/2⌉. For every k, after h + k + 1 deletions σ_n has deleted every column within
min(k, ⌊(h - 1)/2⌋) of the Angel's column after h + k moves. -/
theorem lemma8_sharp (n k : Nat) (x : Nat → Int) (hx : Columns x) (hn : 1 ≤ n) (b : Int)
    (near : (b - x ((n + 1) / 2 + k)).natAbs ≤ min k (((n + 1) / 2 - 1) / 2)) :
    Deleted n x ((n + 1) / 2 + k + 1) b := by sorry

/-- Lemma 8: stage two starts within 2 of the centre
For n ≥ 1, the Angel's column after ⌈n/2⌉ moves is within 2 of the midpoint of the first ⌈n/2⌉
deletions of σ_n. Both sides are doubled, to stay in the integers. -/
theorem lemma8_centres_sharp (n : Nat) (x : Nat → Int) (hx : Columns x) (hn : 1 ≤ n) :
    (rowMin n x ((n + 1) / 2) + rowMax n x ((n + 1) / 2) - 2 * x ((n + 1) / 2)).natAbs ≤ 4 := by sorry

/-- Remark 9: the run keeps up with the Angel
Let h = ⌈n/2⌉ and k > ⌊⌊n/2⌋/2⌋. After h + k + 1 deletions, σ_n has deleted every column within
⌊⌊n/2⌋/2⌋ - 2 of the Angel's column after h + k moves. -/
theorem remark9 (n k : Nat) (x : Nat → Int) (hx : Columns x) (h : n / 2 / 2 < k) (b : Int)
    (near : (b - x ((n + 1) / 2 + k)).natAbs + 2 ≤ n / 2 / 2) :
    Deleted n x ((n + 1) / 2 + k + 1) b := by sorry

/-- Lemma 10: σ_n captures the upward Angel
If ⌊⌊n/2⌋/2⌋ - 2 ≥ s, then wherever an s-sneaky upward Angel lands on row n, that square is among
the n - s that σ_n has deleted by then. -/
theorem lemma10 (n s : Nat) (x : Nat → Int) (hx : Columns x) (h : s + 2 ≤ n / 2 / 2) :
    Deleted n x (n - s) (x n) := by sorry

/-- Lemma 10 with the best bound
If n ≥ 4s + 5, then wherever an s-sneaky upward Angel lands on row n, that square is among the
n - s that σ_n has deleted by then. -/
theorem lemma10_sharp (n s : Nat) (x : Nat → Int) (hx : Columns x) (h : 4 * s + 5 ≤ n) :
    Deleted n x (n - s) (x n) := by sorry

/-- σ_5 captures the upward Angel who hides nothing
Wherever an upward Angel with no hidden moves lands on row 5, that square is among the first five
deletions of σ_5. -/
theorem sigma5_captures (x : Nat → Int) (hx : Columns x) : Deleted 5 x 5 (x 5) := by sorry

end SneakyAngel
